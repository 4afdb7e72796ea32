import { fromSource } from './vitest.base.ts';

export default {
  ...fromSource,
  test: { include: ['apps/*/browser/*.test.ts'], testTimeout: 240_000, hookTimeout: 60_000, maxWorkers: 2 },
};
