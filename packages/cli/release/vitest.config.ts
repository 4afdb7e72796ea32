import { fileURLToPath } from 'node:url';
import { fromSource } from '../../../vitest.base.ts';

/** These tests use the packed command line, outside the checkout, as a user does. */
export default {
  ...fromSource,
  test: {
    include: ['packages/cli/release/**/*.test.ts'],
    globalSetup: fileURLToPath(new URL('install.ts', import.meta.url)),
    testTimeout: 300_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    expect: { poll: { timeout: 60_000 } },
  },
};
