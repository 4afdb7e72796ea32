import { availableParallelism } from 'node:os';
import { mergeConfig } from 'vitest/config';
import { fromSource } from './vitest.base.ts';

// Files share their workers' modules, since loading the packages costs more than most files' tests. Many tests wait for
// sockets and disks, so there is a worker for every core.
export default mergeConfig(fromSource, {
  test: { isolate: false, restoreMocks: true, maxWorkers: availableParallelism() },
});
