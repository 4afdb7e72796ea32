import type { SearchBot } from '@game/core';
import type { Ranking, Rules, Thought } from '@game/core/engine';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';

/** A thread cannot get the game from the module that its `searchBot` names. */
export class Unloadable extends Error {}

interface Reply {
  ranking?: Ranking;
  failure?: string;
  unloadable?: string;
}

interface Running {
  readonly worker: Worker;
  readonly loaded: Set<Rules>;
  readonly death: AbortController;
}

const require = createRequire(import.meta.url);

const LOAD_MS = 30_000;
/** A search that is this far past its limit is stuck in a rule. */
const OVERRUN_MS = 5000;

/** It is text, so that no bundler has a file to lose. A message without a thought only loads the game. */
const SOURCE = `import('node:worker_threads').then(({ parentPort }) => {
  const games = new Map();
  async function answer({ name, module, thought, limitMs }) {
    if (!thought) {
      const exported = await import(module);
      const game = [exported, exported.default ?? {}].flatMap(Object.values).find((each) => each?.name === name && each.bot?.begin);
      if (!game) throw new Error('it exports no such game');
      games.set(name, game);
      return;
    }
    const endsAt = performance.now() + limitMs;
    const search = games.get(name).bot.begin(games.get(name), thought);
    while (search.step() && performance.now() < endsAt);
    return search.ranking();
  }
  parentPort.on('message', (job) => answer(job).then(
    (ranking) => parentPort.postMessage({ ranking }),
    (error) => parentPort.postMessage({ [job.thought ? 'failure' : 'unloadable']: String(error?.message ?? error) }),
  ));
});`;

/** A worker thread that works out one thought at a time. It starts when it is needed, and again after it has died. */
export class BotThread {
  #running: Running | undefined;

  /** It rejects if the search throws or hangs, or the thread dies. */
  async think(rules: Rules, thought: Thought, limitMs: number): Promise<Ranking> {
    const { name, game } = rules;
    const { loaded } = (this.#running ??= this.#start());
    if (!loaded.has(rules)) {
      const { module } = game.bot as SearchBot;
      if (!/^file:/.test(module)) throw new Unloadable('it is no file');
      if (isMain(module)) throw new Unloadable('it is the program itself, and would start a second server');
      await this.#ask({ name, module }, LOAD_MS);
      loaded.add(rules);
    }
    return (await this.#ask({ name, thought, limitMs }, limitMs + OVERRUN_MS))!;
  }

  async stop(reason = new Error('Its thread was stopped')): Promise<void> {
    const running = this.#running;
    this.#running = undefined;
    running?.death.abort(reason);
    await running?.worker.terminate();
  }

  #start(): Running {
    const worker = new Worker(SOURCE, { eval: true });
    const death = new AbortController();
    const die = (reason: Error): void => {
      if (this.#running?.worker === worker) this.#running = undefined;
      death.abort(reason);
    };
    worker.on('error', die).on('exit', (code) => die(new Error(`Its thread ended with code ${code}`)));
    return { worker, loaded: new Set(), death };
  }

  async #ask(job: object, withinMs: number): Promise<Ranking | undefined> {
    if (!this.#running) throw new Error('Its thread has ended');
    const { worker } = this.#running;
    const died = this.#running.death.signal;
    const hung = setTimeout(() => void this.stop(new Error(`It had no answer after ${withinMs} ms`)), withinMs);
    try {
      worker.postMessage(job);
      const [{ ranking, failure, unloadable }] = (await once(worker, 'message', { signal: died })) as [Reply];
      if (unloadable !== undefined) throw new Unloadable(unloadable);
      if (failure !== undefined) throw new Error(failure);
      return ranking;
    } catch (error) {
      throw died.aborted ? died.reason : error;
    } finally {
      clearTimeout(hung);
    }
  }
}

function isMain(module: string): boolean {
  try {
    return fileURLToPath(module) === require.resolve(process.argv[1]);
  } catch {
    // The program came from standard input or `--eval`.
    return false;
  }
}
