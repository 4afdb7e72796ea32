import type { SearchBot } from '@game/core';
import { type Ranking, type Rules, thinkInSlices, type Thought } from '@game/core/engine';
import { availableParallelism } from 'node:os';
import type { Room } from '../room.ts';
import type { Services } from '../services.ts';
import { BotThread, Unloadable } from './bot-thread.ts';

/** One core is left to the ticks. */
const THREADS = Math.min(Math.max(availableParallelism() - 1, 1), 4);
const LEAST_THOUGHT_MS = 5;

/** Works out the thoughts of every room's search bots, in the order in which they began. */
export class Thinkers {
  readonly #queue: { room: Room; thought: Thought }[] = [];
  readonly #lanes: readonly (BotThread | undefined)[];
  readonly #idle: (BotThread | undefined)[];
  readonly #unloadable = new Set<Rules>();

  /** Without `threaded` it thinks on this thread, which is what keeps a simulated clock deterministic. */
  constructor(
    private readonly services: Pick<Services, 'clock' | 'log'>,
    threaded: boolean,
  ) {
    this.#lanes = threaded ? Array.from({ length: THREADS }, () => new BotThread()) : [undefined];
    this.#idle = [...this.#lanes];
  }

  serve(room: Room): void {
    for (const thought of room.match.thoughts!.take()) this.#queue.push({ room, thought });
    while (this.#queue.length && this.#idle.length) void this.#work(this.#idle.pop());
  }

  /** Call it once the rooms are closed. */
  async close(): Promise<void> {
    await Promise.all(this.#lanes.map((thread) => thread?.stop()));
  }

  async #work(thread: BotThread | undefined): Promise<void> {
    for (let job; (job = this.#queue.shift());) {
      const { room, thought } = job;
      const { rules, thoughts } = room.match;
      const wanted = (): boolean => !room.closed && thoughts!.awaits(thought);
      const report = (what: string, err: unknown): void =>
        this.services.log.error({ game: rules.name, match: room.id, err }, `${what}: ${(err as Error)?.message}`);
      if (!wanted()) continue;
      const ranking = await this.#think(thread, rules, thought, wanted).catch((error: unknown) => {
        if (wanted()) report("A bot's search failed, so it moves at random", error);
        return [];
      });
      try {
        if (wanted()) room.act((match, now) => match.decide(thought, ranking, now));
      } catch (error) {
        report("A bot's move failed", error);
      }
    }
    this.#idle.push(thread);
  }

  async #think(thread: BotThread | undefined, rules: Rules, thought: Thought, wanted: () => boolean): Promise<Ranking> {
    const { clock, log } = this.services;
    const bot = rules.game.bot as SearchBot;
    // Bots that wait share the time, so a crowd of them plays worse, and hardly later.
    const limitMs = Math.max(bot.limitMs / (1 + this.#queue.length / this.#lanes.length), LEAST_THOUGHT_MS);
    try {
      if (thread && !this.#unloadable.has(rules)) return await thread.think(rules, thought, limitMs);
    } catch (error) {
      if (!(error instanceof Unloadable)) throw error;
      this.#unloadable.add(rules);
      log.error(
        { game: rules.name, err: error },
        `No thread can load ${rules.name} from ${bot.module}: ${error.message}. Its bots think between ticks instead. ` +
          'Give searchBot the import.meta.url of a file that Node can import, which exports the game and starts nothing.',
      );
    }
    return thinkInSlices(rules, thought, clock, wanted, limitMs);
  }
}
