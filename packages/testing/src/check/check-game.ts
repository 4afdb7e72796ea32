import { type AnyGame, type ContentOf, type Immutable, isRefusal, type OptionsOf, type Random } from '@game/core';
import {
  completed,
  contentOf,
  createRandom,
  optionsFor,
  type Row,
  rulesOf,
  type Terms,
  validated,
} from '@game/core/engine';
import { randomValue } from '../random-value.ts';
import { examineSaving, examineSecrets } from './examine.ts';
import { type Fault, type FaultKind, Findings } from './findings.ts';
import { Playthrough } from './playthrough.ts';
import { supervise } from './supervise.ts';
import { Watched } from './watched.ts';

export interface CheckOptions<G extends AnyGame = AnyGame> {
  /** That of the first match. Each further match has the next number. The default is 1. */
  seed?: number;
  /** By default 30, or 10 in real time, and up to 300 if they are short. */
  matches?: number;
  /** How many ticks, or else moves and timers, each match may last. The default is 2,000. */
  steps?: number;
  /** By default it varies, up to 8 or the game's minimum. */
  players?: number;
  /** Options to hold fixed. The others have their defaults in some matches, and random values in the rest. */
  options?: Partial<OptionsOf<G>> | ((random: Random) => Partial<OptionsOf<G>>);
  /** What the server's loader would give `setup`. It may `refuse` the options. */
  content?(options: Immutable<OptionsOf<G>>): ContentOf<G> | Promise<ContentOf<G>>;
  /** A rule that runs for longer is stopped, and ends the check. The default is 10,000. */
  ruleLimitMs?: number;
  /** Called after each match. */
  onMatch?(played: number): void;
}

export interface CheckReport {
  readonly faults: readonly Fault[];
  /** What is doubtful, and what the check did not reach. */
  readonly warnings: readonly string[];
  readonly matches: number;
  /** How many were played to an end with nobody leaving. */
  readonly ended: number;
  readonly steps: number;
}

/** By default, short matches go on being played until rules have run this often. Time would differ from run to run. */
const ENOUGH_CALLS = 30_000;
const LEAST_MATCHES = { turns: 30, realTime: 10 };
const MOST_MATCHES = 300;

/** When no match has ended, one is played for this long before the game is said to have no end. */
const LONGEST_MOVES = 20_000;
const LONGEST_MINUTES = 60;

function expectWhole(name: string, value: number, min: number, max = Number.MAX_SAFE_INTEGER): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw new RangeError(
    `${name} must be a whole number ${max < 2 ** 32 ? `from ${min} to ${max}` : `of at least ${min}`}, not ${value}`,
  );
}

class Check {
  readonly #findings = new Findings();
  readonly #watched: Watched;
  readonly #made = new Set<string>();
  #steps = 0;
  #hung = false;
  #probesSecrets = true;

  constructor(
    private readonly game: AnyGame,
    private readonly settings: CheckOptions & Required<Pick<CheckOptions, 'seed' | 'steps' | 'ruleLimitMs'>>,
  ) {
    this.#watched = new Watched(game);
  }

  async run(): Promise<CheckReport> {
    const { seed, steps, onMatch } = this.settings;
    const { faults, warnings } = this.#findings;
    const outcomes: Playthrough['outcome'][] = [];
    while (this.#wantsMoreThan(outcomes.length) && !this.#hung) {
      outcomes.push((await this.#play(seed + outcomes.length, steps, false)).outcome);
      onMatch?.(outcomes.length);
    }
    const count = (outcome: string): number => outcomes.filter((each) => each === outcome).length;
    if (!faults.size && count('unopened') === outcomes.length)
      throw new RangeError(`No match of ${this.game.name} could start: its options or its players were refused`);
    if (!faults.size && !count('ended') && !this.#watched.rules.game.persistent)
      await this.#seekEnd(seed + outcomes.findIndex((outcome) => outcome !== 'unopened'));
    for (const [outcome, what] of Object.entries(this.#shortfalls()))
      if (count(outcome))
        this.#findings.warn(
          `${count(outcome)} of the matches, such as seed ${seed + outcomes.indexOf(outcome as never)}, ${what}`,
        );
    this.#warnOfGaps();
    return {
      faults: [...faults.values()],
      warnings: [...warnings.values()],
      matches: outcomes.length,
      ended: count('ended'),
      steps: this.#steps,
    };
  }

  #wantsMoreThan(played: number): boolean {
    const { rules, calls } = this.#watched;
    if (this.settings.matches) return played < this.settings.matches;
    if (played < (rules.periodMs ? LEAST_MATCHES.realTime : LEAST_MATCHES.turns)) return true;
    return played < MOST_MATCHES && calls < ENOUGH_CALLS;
  }

  #hasFound(...kinds: FaultKind[]): boolean {
    return this.#findings.faults.values().some(({ kind }) => kinds.includes(kind));
  }

  async #seekEnd(seed: number): Promise<void> {
    const { tickRate } = this.#watched.rules.game;
    const most = Math.max(tickRate ? LONGEST_MINUTES * 60 * tickRate : LONGEST_MOVES, this.settings.steps);
    const { outcome, report } = await this.#play(seed, most, true);
    if (outcome !== 'unfinished' || this.#hung) return;
    const length = tickRate ? `${Math.round(most / tickRate / 60)} minutes` : `${most} moves and timers`;
    const advice = tickRate ? 'End it in referee(), or declare it persistent' : 'Call end() in a move or a timer';
    report(
      'endless',
      `No rule of ${this.game.name} called end() in ${length} of random play. ${advice}. If only good play ends it, give it a bot`,
    );
  }

  /** What to say of matches that got nowhere, by their outcome. */
  #shortfalls(): Partial<Record<Playthrough['outcome'], string>> {
    const unfinished = `had not ended after ${this.settings.steps} steps: raise steps to check the rest`;
    return {
      stalled: 'stopped where random play found no move: give the game legalMoves or a bot',
      ...(!this.#watched.rules.game.persistent && { unfinished }),
    };
  }

  #warnOfGaps(): void {
    const { rules } = this.#watched;
    const findings = this.#findings;
    const unmade = [...rules.moves.keys()].filter((name) => !this.#made.has(name));
    if (unmade.length)
      findings.warn(`No match accepted the move ${unmade.join(' or ')}, so that code is not fully checked`);
    if (Object.keys(contentOf(rules).fields).length && !this.settings.content)
      findings.warn('The game has content, but the check was given none, so setup() had empty values');
  }

  async #play(seed: number, steps: number, hasty: boolean): Promise<Playthrough> {
    const { players, ruleLimitMs } = this.settings;
    const watched = this.#watched;
    const random = createRandom(seed);
    const terms = await this.#termsFor(random);
    const played = new Playthrough(watched, { seed, terms, players, steps, hasty }, random, this.#findings);
    const { report } = played;
    const finishes = (work: Iterator<void>): Promise<boolean> =>
      supervise(work, { watched, seed, ruleLimitMs, report });
    const stopped = (): string => `${watched.last}() had not returned after ${ruleLimitMs} ms`;
    // Two runs can only be compared if nothing but the state and the dice decides them.
    this.#hung =
      !(await finishes(played.play())) ||
      (!this.#hasFound('impure') && !(await finishes(examineSaving(watched, played, random))));
    if (this.#hung) report('endless', `${stopped()}: it may loop for ever`);
    else if (this.#probesSecrets && !this.#hasFound('impure', 'saving')) {
      // No real match need ever be in the state that a changed secret makes, so this is no fault.
      this.#probesSecrets = await finishes(examineSecrets(watched, played, random));
      if (!this.#probesSecrets)
        this.#findings.warn(`With a secret changed, ${stopped()}, so the search for leaks ended there`);
    }
    for (const name of played.made) this.#made.add(name);
    this.#steps += Math.min(played.steps, steps);
    return played;
  }

  /** Random options that the loader refuses give way to the defaults. */
  async #termsFor(random: Random, varied = random.chance(0.5)): Promise<Terms> {
    const { rules } = this.#watched;
    const { options: fixed, content: load } = this.settings;
    const given = typeof fixed === 'function' ? fixed(random) : fixed;
    const options = optionsFor(rules, { ...(varied && (randomValue(rules.options, random) as Row)), ...given });
    try {
      return { options, content: completed(contentOf(rules), 'content', await load?.(options as never)) };
    } catch (error) {
      if (varied && isRefusal(error)) return this.#termsFor(random, false);
      throw error;
    }
  }
}

/** Plays a game at random, and reports the faults in its rules. In a test, expect its `faults` to be empty. */
export async function checkGame<G extends AnyGame>(
  game: G,
  options: NoInfer<CheckOptions<G>> = {},
): Promise<CheckReport> {
  validated(rulesOf(game));
  const { seed = 1, matches, steps = 2000, ruleLimitMs = 10_000, players } = options;
  expectWhole('seed', seed, 0, 2 ** 48);
  if (matches !== undefined) expectWhole('matches', matches, 1);
  expectWhole('steps', steps, 1);
  expectWhole('ruleLimitMs', ruleLimitMs, 200, 2 ** 31);
  if (players !== undefined) expectWhole('players', players, game.players.min, game.players.max);
  return new Check(game, { ...(options as CheckOptions), seed, steps, ruleLimitMs }).run();
}
