import { createRandom } from '@game/core/engine';
import { setImmediate } from 'node:timers/promises';
import { createContext, Script } from 'node:vm';
import { lineOf, type Report } from './findings.ts';
import type { Watched } from './watched.ts';

const SLICE_SECONDS = 0.05;
const DICE = "use the context's random";
const CLOCK = "use the context's elapsedMs";
const TIMER = "use the context's after()";

/** Has `notice` told of each use of chance or time that goes round the engine. Returns what puts the globals back. */
function trapGlobals(notice: (call: string, advice: string) => void, dice: () => number): () => void {
  const trapped = <F extends object>(real: F, call: string, advice: string, self?: object): F =>
    new Proxy(real, {
      apply: (target, _self, args) => (notice(call, advice), Reflect.apply(target as () => void, self, args)),
    });
  const now = trapped(Date.now, 'Date.now()', CLOCK);
  const date = new Proxy(trapped(Date, 'Date()', CLOCK), {
    get: (real, name) => (name === 'now' ? now : Reflect.get(real, name)),
    construct(real, args, target) {
      if (!args.length) notice('new Date()', CLOCK);
      return Reflect.construct(real, args, target) as object;
    },
  });
  const traps: [owner: object, name: string, value: unknown][] = [
    // It is seeded, so that a fault which follows from it comes again with the seed.
    [Math, 'random', trapped(dice, 'Math.random()', DICE)],
    [crypto, 'randomUUID', trapped(crypto.randomUUID, 'crypto.randomUUID()', "use the context's nextId()", crypto)],
    [crypto, 'getRandomValues', trapped(crypto.getRandomValues, 'crypto.getRandomValues()', DICE, crypto)],
    [globalThis, 'Date', date],
    [performance, 'now', trapped(performance.now, 'performance.now()', CLOCK, performance)],
    [Temporal.Now, 'instant', trapped(Temporal.Now.instant, 'Temporal.Now.instant()', CLOCK)],
    [globalThis, 'setTimeout', trapped(() => {}, 'setTimeout()', TIMER)],
    [globalThis, 'setInterval', trapped(() => {}, 'setInterval()', TIMER)],
  ];
  const before = traps.map(([owner, name]) => Object.getOwnPropertyDescriptor(owner, name));
  for (const [owner, name, value] of traps)
    Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  return () =>
    traps.forEach(([owner, name], at) =>
      before[at] ? Object.defineProperty(owner, name, before[at]) : Reflect.deleteProperty(owner, name),
    );
}

/**
 * Runs `work`, which yields between rules, in slices. Globals are trapped only within a slice, where no other code
 * runs. Resolves to false if a rule had to be stopped after `ruleLimitMs`.
 */
export async function supervise(
  work: Iterator<void>,
  { watched, seed, ruleLimitMs, report }: { watched: Watched; seed: number; ruleLimitMs: number; report: Report },
): Promise<boolean> {
  const { float } = createRandom(-seed - 1);
  const noticed = new Set<string>();
  const notice = (call: string, advice: string): void => {
    // A bot's choices are moves like any other, so it may make them as it likes.
    if (watched.running === 'bot') return;
    const message = `${watched.running ?? 'visible'}() calls ${call}: ${advice}`;
    if (!noticed.has(message)) report('impure', message + lineOf(new Error()));
    noticed.add(message);
  };
  const slice = (): boolean => {
    for (const endsAt = process.uptime() + SLICE_SECONDS; process.uptime() < endsAt;) if (work.next().done) return true;
    return false;
  };
  // Only a script can be stopped in the middle of a loop.
  const [script, scope] = [new Script('slice()'), createContext({ slice })];
  for (;;) {
    const release = trapGlobals(notice, float);
    try {
      if (script.runInContext(scope, { timeout: ruleLimitMs, displayErrors: false })) return true;
    } catch (error) {
      if ((error as { code?: string })?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      watched.running = undefined;
      return false;
    } finally {
      release();
    }
    await setImmediate();
  }
}
