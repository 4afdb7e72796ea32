import cluster from 'node:cluster';
import type { Logger } from '../services.ts';

const READY = '@game/server:ready';
const RESTART_MS = 1000;

/** A node that is one of several workers says that it has started. */
export function reportReady(): void {
  cluster.worker?.send(READY);
}

/**
 * Runs this program again in each of `count` processes, which share its port, and replaces any that dies. It never
 * returns: this process only watches, and exits when they have all stopped.
 */
export function superviseWorkers(count: number, log: Logger): Promise<never> {
  let stopping = false;
  let ready = 0;
  const alive = (): number => Object.keys(cluster.workers!).length;
  const stop = (): void => {
    stopping = true;
    for (const worker of Object.values(cluster.workers!)) worker!.process.kill('SIGTERM');
    if (!alive()) process.exit();
  };
  cluster.on('message', (_worker, message) => (ready += Number(message === READY)));
  cluster.on('exit', (worker, code, signal) => {
    // What keeps one from starting, such as a wrong setting, would keep the next from it too.
    if (stopping || ready < count) {
      if (code || !stopping) process.exitCode = 1;
      return stopping && alive() ? undefined : stop();
    }
    log.error({ pid: worker.process.pid, code, signal }, 'A worker has died, and will be replaced');
    setTimeout(() => stopping || cluster.fork(), RESTART_MS);
  });
  process.on('SIGTERM', stop).on('SIGINT', stop);
  for (let started = 0; started < count; started++) cluster.fork();
  return new Promise(() => {});
}
