import type { Clock } from '../clock.ts';
import type { AnyGame } from '../game.ts';
import type { RuleRunner } from '../match/rule-runner.ts';
import type { Views } from '../match/views.ts';
import { rulesOf } from '../rules.ts';
import { insist } from '../schema/t.ts';
import { ImaginedMatch } from './imagined-match.ts';
import { PageWorker, serveIfWorker } from './page-worker.ts';
import { thinkInSlices } from './slices.ts';
import { Thoughts } from './thoughts.ts';
import { Tree } from './tree.ts';

export interface SearchOptions {
  /** How many moves it tries out, at most, for each that it makes. The default is 20,000. */
  effort?: number;
  /** It stops sooner if it has thought for this long. The default is 1,000. */
  limitMs?: number;
}

/** All that a search is given, in a form that can be sent to another thread. It holds only what the seat knows. */
export interface Thought {
  readonly seed: number;
  readonly known: unknown;
}

/** The keys of the legal moves, best first. */
export type Ranking = readonly string[];

export interface Search {
  /** Plays one imagined match. Returns false once there is nothing more to do. It throws if a rule does. */
  step(): boolean;
  ranking(): Ranking;
}

/** For the engine. All of the bot's code hangs from this, so a thread needs only the game, and other games carry none. */
export interface SearchBot {
  readonly module: string;
  readonly limitMs: number;
  attend(runner: RuleRunner, views: Views): Thoughts;
  begin(game: AnyGame, thought: Thought): Search;
  /** Works a thought out in a page: in a worker if it is `threaded` and one can load the game, or else in slices. */
  think(game: AnyGame, thought: Thought, clock: Clock, wanted: () => boolean, threaded: boolean): Promise<Ranking>;
}

/**
 * A Monte Carlo tree search bot, for a turn-based game with `legalMoves`. `module` is the `import.meta.url` of the file
 * that exports the game: the workers of a server or a page import it.
 */
export function searchBot(module: string, { effort = 20_000, limitMs = 1000 }: SearchOptions = {}): SearchBot {
  insist(typeof module === 'string', "searchBot needs the import.meta.url of the game's file");
  insist(effort > 0 && limitMs > 0 && limitMs < Infinity, 'searchBot needs an effort and a finite limitMs above 0');
  serveIfWorker(module);
  const worker = new PageWorker(module);
  return {
    module,
    limitMs,
    attend: (runner, views) => new Thoughts(runner, views),
    begin: (game, thought) => new Tree(new ImaginedMatch(rulesOf(game), thought), effort),
    think: async (game, thought, clock, wanted, threaded) =>
      (threaded && (await worker.think({ name: game.name, thought, limitMs }, clock, wanted))) ||
      thinkInSlices(rulesOf(game), thought, clock, wanted),
  };
}
