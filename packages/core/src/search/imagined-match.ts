import type { Player, TurnView } from '../context.ts';
import { nextAlarmMs, ringAlarm } from '../match/alarms.ts';
import { type Ledger, newLedger, withInfo } from '../match/ledger.ts';
import { ruleOf } from '../match/moves.ts';
import { RuleRunner } from '../match/rule-runner.ts';
import { turnSeenBy } from '../match/turns.ts';
import { Views } from '../match/views.ts';
import { createRandom, type Random } from '../random.ts';
import type { Rules } from '../rules.ts';
import { neutralOf } from '../schema/neutral.ts';
import { hidesAnything, mapValues, type Row } from '../schema/nodes.ts';
import type { Seat } from '../schema/t.ts';
import { snapshotOf } from '../state/capture.ts';
import { SortedMap } from '../state/sorted.ts';
import { type Choice, listMoves } from './legal.ts';
import { unpacked } from './parcel.ts';
import type { Thought } from './search-bot.ts';

/** What a seat knows of its match. Timers are no part of it, since they may be secret. */
export interface Known {
  readonly seat: Seat;
  readonly view: Row;
  readonly seats: ReadonlyMap<Seat, Player>;
  readonly options: Row;
  readonly host: Seat | undefined;
  readonly turn: TurnView;
  readonly elapsedMs: number;
}

/** What a match is worth to each seat, from 0 to 1. */
export type Worth = (seat: Seat) => number;

/** A match with no winner is worth a little less than one that all win, so that a team tries to. */
const NO_WINNER = 0.4;
const ALL_WIN = 0.6;

/** The match as a bot supposes it to be. It runs the game's own rules, with dice of its own. */
export class ImaginedMatch {
  readonly seat: Seat;
  readonly random: Random;
  /** Counts all that has happened by chance or by the clock. */
  luck = 0;
  readonly hidden: boolean;
  readonly #runner: RuleRunner;
  readonly #views: Views;
  readonly #known: Known;
  readonly #ledger: Ledger;
  readonly #state: Row | undefined;

  constructor(
    readonly rules: Rules,
    private readonly thought: Thought,
  ) {
    const { seat, view, seats, options, host, turn, elapsedMs } = (this.#known = unpacked(thought.known) as Known);
    const random = (this.random = createRandom(thought.seed));
    const idKey = Array.from({ length: 8 }, () => random.int(0, 2 ** 30));
    const ledger = (this.#ledger = withInfo(
      {
        ...newLedger({ options: snapshotOf(rules.options, options, 'options') }, idKey),
        turn: { ...turn, last: turn.seats.at(-1) ?? seat },
      },
      { status: 'playing', host, seats: SortedMap.of([...seats.keys()], [...seats.values()]) },
    ));
    this.seat = seat;
    this.hidden = hidesAnything(rules.state) || !!rules.turns?.hidden;
    this.#state = rules.game.guess ? undefined : snapshotOf(rules.state, view, 'state');
    const state = neutralOf(rules.state) as Row;
    this.#runner = new RuleRunner(rules, { seed: 0, from: { state, ledger, tick: 0, elapsedMs } });
    this.#views = new Views(this.#runner);
    const dice = random as unknown as Record<string, (...args: unknown[]) => unknown>;
    Object.assign(
      this.#runner.random,
      mapValues(
        dice,
        (roll) =>
          (...args: unknown[]) => (this.luck++, roll(...args)),
      ),
    );
  }

  get over(): boolean {
    return !!this.#runner.ledger.info.result;
  }

  /** Goes back to the present, with a new guess at what is hidden. */
  reset(): void {
    const runner = this.#runner;
    runner.elapsedMs = this.#known.elapsedMs;
    runner.events.length = 0;
    let state = this.#state;
    if (!state) {
      runner.ledger = this.#ledger;
      const answer = runner.run('guess', this.seat, (_state, context) => {
        const draft = unpacked((this.thought.known as Known).view);
        this.rules.game.guess!(draft, context);
        state = snapshotOf(this.rules.state, draft, 'state');
      });
      this.#expectNoProblem();
      if (!answer.ok) throw new Error(`guess() refused: ${answer.code}`);
    }
    runner.restore(state!, this.#state ? this.#ledger : runner.ledger);
  }

  /** Those who may move, if they have a move. */
  movers(): readonly Seat[] {
    const { turn, info } = this.#runner.ledger;
    return this.rules.turns ? turn.seats : [...info.seats.keys()];
  }

  legal(seat: Seat): Choice[] {
    const { info, turn } = this.#runner.ledger;
    const outlook = { seat, seats: info.seats, options: info.options, turn: turnSeenBy(this.rules, turn, seat) };
    const listed = listMoves(this.rules, this.#viewOf(seat), outlook as never);
    return this.#runner.history ? listed.filter(({ name }) => !this.rules.game.moves![name].steps) : listed;
  }

  /** The same text for all the matches that this seat cannot tell apart. */
  position(seat: Seat): string {
    const { turn, timers } = this.#runner.ledger;
    if (timers.size) this.luck++;
    return `${seat} ${turnSeenBy(this.rules, turn, seat).seats} ${JSON.stringify(this.#viewOf(seat))}`;
  }

  /** Returns whether the move was allowed. */
  play(seat: Seat, { name, args }: Choice): boolean {
    const runner = this.#runner;
    const move = { seat, name, args: snapshotOf<Row>(this.rules.moves.get(name)!, args, name) };
    const { ok } = runner.run(name, seat, ruleOf(runner, move));
    this.#expectNoProblem();
    return ok;
  }

  /** Skips to the next timer or time-out. Returns whether there was one. */
  wait(): boolean {
    const runner = this.#runner;
    const dueMs = nextAlarmMs(runner.ledger);
    if (dueMs === Infinity) return false;
    this.luck++;
    runner.elapsedMs = Math.max(runner.elapsedMs, dueMs);
    ringAlarm(runner);
    this.#expectNoProblem();
    return true;
  }

  worth(): Worth {
    const { state, ledger } = this.#runner;
    const { result, seats } = ledger.info;
    if (!result) return (seat) => Math.min(Math.max(this.rules.game.score?.(state, seat) ?? NO_WINNER, 0), 1) || 0;
    const { winners } = result;
    const share = 1 - ((1 - ALL_WIN) * (winners.length - 1)) / Math.max(seats.size - 1, 1);
    return (seat) => (winners.includes(seat) ? share : winners.length ? 0 : NO_WINNER);
  }

  #viewOf(seat: Seat): Row {
    return this.hidden ? this.#views.view(seat) : this.#runner.state;
  }

  #expectNoProblem(): void {
    const [problem] = this.#runner.problems;
    if (problem) throw new Error(problem.message, { cause: problem.cause });
  }
}
