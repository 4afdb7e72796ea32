// The one place where core touches its host. It travels with a game's `searchBot`, so that no other game carries it,
// and the worker's script is the game's own module, so that no bundler has a file to lose.
import type { Clock } from '../clock.ts';
import type { AnyGame } from '../game.ts';
import type { Ranking, SearchBot, Thought } from './search-bot.ts';

interface Port<In, Out> {
  onmessage: ((event: { data: In }) => void) | null;
  postMessage(message: Out): void;
}
type Job = { name: string; thought: Thought; limitMs: number };
type Reply = { ranking?: Ranking; failure?: string };
type Worker = Port<Reply, Job> & { onerror: ((event: { preventDefault(): void }) => void) | null; terminate(): void };
interface Host extends Port<Job, Reply> {
  name?: string;
  document?: { scripts: Iterable<{ src: string }> };
  performance: { now(): number };
  Worker?: new (url: string, options: object) => Worker;
}

const WORKER_NAME = '@game/search';
/** A search that is this far past its limit is stuck in a rule. It includes the time to load the game. */
const OVERRUN_MS = 10_000;

const host = (): Host => globalThis as never;

async function exported(module: string, name: string): Promise<(AnyGame & { bot: SearchBot }) | undefined> {
  // eslint-disable-next-line no-restricted-syntax
  const all: object = await import(/* @vite-ignore */ /* webpackIgnore: true */ module);
  return Object.values(all).find((each) => each?.name === name && each.bot?.module === module);
}

/** Answers the page's thoughts, if this is the worker that a `PageWorker` started. */
export function serveIfWorker(module: string): void {
  const scope = host();
  if (scope.name !== WORKER_NAME || scope.document) return;
  scope.onmessage = async ({ data: { name, thought, limitMs } }) => {
    try {
      const game = (await exported(module, name))!;
      const endsAt = scope.performance.now() + limitMs;
      const search = game.bot.begin(game, thought);
      while (search.step() && scope.performance.now() < endsAt);
      scope.postMessage({ ranking: search.ranking() });
    } catch (error) {
      scope.postMessage({ failure: String((error as Error)?.message ?? error) });
    }
  };
}

/** Works out a page's thoughts in a Web Worker, one at a time. */
export class PageWorker {
  #worker: Worker | undefined;
  #usable: Promise<boolean> | boolean | undefined;
  #last: Promise<unknown> | undefined;

  constructor(private readonly module: string) {}

  /** Resolves to `undefined` if no worker can load the game, and rejects if the search throws or hangs. */
  think(job: Job, clock: Clock, wanted: () => boolean): Promise<Ranking | undefined> {
    const next = async (): Promise<Ranking | undefined> => {
      if (!(await (this.#usable ??= this.#standsAlone(job.name)))) return undefined;
      return wanted() ? this.#ask(job, clock) : [];
    };
    return (this.#last = Promise.resolve(this.#last).then(next, next));
  }

  /** A module into which a bundler has put the page too must not run a second time. */
  async #standsAlone(name: string): Promise<boolean> {
    const { Worker, document } = host();
    if (!Worker || !document || [...document.scripts].some(({ src }) => src === this.module)) return false;
    return !!(await exported(this.module, name).catch(() => undefined));
  }

  #ask(job: Job, clock: Clock): Promise<Ranking | undefined> {
    return new Promise((resolve, reject) => {
      const stop = (): void => (this.#worker = void this.#worker?.terminate());
      const cancel = clock.after(job.limitMs + OVERRUN_MS, () => [stop(), reject(new Error('It never answered'))]);
      const giveUp = (): void => {
        this.#usable = false;
        cancel();
        stop();
        resolve(undefined);
      };
      try {
        const worker = (this.#worker ??= new (host().Worker!)(this.module, { type: 'module', name: WORKER_NAME }));
        worker.onerror = (event) => [event.preventDefault(), giveUp()];
        worker.onmessage = ({ data }) => [
          cancel(),
          data.ranking ? resolve(data.ranking) : reject(new Error(data.failure)),
        ];
        worker.postMessage(job);
      } catch {
        // The module is on another origin.
        giveUp();
      }
    });
  }
}
