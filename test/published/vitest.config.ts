import { fromSource } from '../../vitest.base.ts';

export default {
  ...fromSource,
  test: {
    include: ['test/published/*.spec.ts'],
    globalSetup: 'test/published/install.ts',
    testTimeout: 180_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    maxConcurrency: 2,
  },
};
