import { availableParallelism } from 'node:os';
import { defaultExclude } from 'vitest/config';
import { fromSource } from './vitest.base.ts';

/** It has the debugger unwind its process, and so gets one of its own. */
const ALONE = ['packages/server/test/runaways.test.ts'];

const project = (test: object): object => ({
  ...fromSource,
  test: { ...fromSource.test, restoreMocks: true, ...test },
});

// Files share their workers' modules, since loading the packages costs more than most files' tests. Many tests wait for
// sockets and disks, so there is a worker for every core.
export default {
  test: {
    maxWorkers: availableParallelism(),
    projects: [
      project({ name: 'shared', isolate: false, exclude: [...defaultExclude, ...ALONE] }),
      project({ name: 'alone', include: ALONE }),
    ],
  },
};
