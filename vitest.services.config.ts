import { fromSource } from './vitest.base.ts';

/** The tests that need a program other than Node or Chromium. */
export default { ...fromSource, test: { ...fromSource.test, include: ['packages/*/services/*.test.ts'] } };
