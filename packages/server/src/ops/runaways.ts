import type { Rules } from '@game/core/engine';
import { isMainThread, MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { Logger } from '../services.ts';
import { sourceOf } from '../source-of.ts';
import { type Watch, watchdogThread } from './watchdog-thread.ts';

/** Well under the 4 s for which a cluster lets a node stall. */
const LIMIT_MS = 2000;
/** Other matches of a game that has just looped are likely to, and each holds up the whole node. */
const SUSPECT = { limitMs: 300, forMs: 60_000 };

/** A game's code that did not return. What it was working on is half changed, and must not be used again. */
export class Runaway extends Error {
  override name = 'Runaway';
}

// A process has one main thread, so all its servers share these.
const shared = new Int32Array(new SharedArrayBuffer(12));
const suspects = new Set<Rules>();
let calls = 0;
let stacks: MessagePort | undefined;

/**
 * The watchdog starts this function again, having thrown away all that it had called, `finally` blocks included. It
 * finds the function by its name, which as a method's is safe from minifiers.
 */
const { restartableWork } = {
  restartableWork<T>(match: string, rules: Rules, work: () => T): T {
    if (shared[2] !== shared[0]) return work();
    shared[2] = 0;
    let trace: string[] = [];
    for (let sent; (sent = receiveMessageOnPort(stacks!));) trace = sent.message as string[];
    const error = new Runaway(`A rule of ${rules.name} ran for over ${shared[1]} ms in match ${match}, at ${trace[0]}`);
    error.stack = [`Runaway: ${error.message}`, ...trace].join('\n    at ');
    if (!suspects.has(rules)) setTimeout(() => suspects.delete(rules), SUSPECT.forMs).unref();
    suspects.add(rules);
    throw error;
  },
};

/** Does work that calls a game's code. Once `startWatchdog` has run, work that goes on too long throws a `Runaway`. */
export function watched<T>(match: string, rules: Rules, work: () => T): T {
  const outer = shared[0];
  shared[0] = calls = (calls % 2 ** 29) + 1;
  shared[1] = suspects.size && suspects.has(rules) ? SUSPECT.limitMs : LIMIT_MS;
  try {
    return restartableWork(match, rules, work);
  } finally {
    shared[0] = outer;
  }
}

/** The thread lasts as long as the process, and does not keep it alive. The debugger reaches no other thread than the main one. */
export function startWatchdog(log: Logger): void {
  if (stacks || !isMainThread) return;
  const { port1, port2 } = new MessageChannel();
  stacks = port1;
  const workerData: Watch = { shared, restartable: restartableWork.name, stacks: port2 };
  const source = `${sourceOf(watchdogThread)}(require('node:inspector/promises'), require('node:fs'), require('node:worker_threads').workerData)`;
  new Worker(source, { eval: true, execArgv: [], workerData, transferList: [port2] })
    .on('error', (err) => log.error({ err }, 'The watchdog has stopped, so a rule that loops will stall the server'))
    .unref();
}
