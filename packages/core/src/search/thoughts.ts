import type { TurnView } from '../context.ts';
import { OK, runMove } from '../match/moves.ts';
import { RULE_FAILED, type RuleRunner } from '../match/rule-runner.ts';
import type { Views } from '../match/views.ts';
import { createRandom, type Random } from '../random.ts';
import type { Answer } from '../refusal.ts';
import type { Row } from '../schema/nodes.ts';
import type { Seat } from '../schema/t.ts';
import { snapshotOf } from '../state/capture.ts';
import { sameOf } from '../state/same.ts';
import type { Known } from './imagined-match.ts';
import { isToMove, keyOfChoice, listMoves } from './legal.ts';
import { packed } from './parcel.ts';
import type { Ranking, SearchBot, Thought } from './search-bot.ts';

/** A bot whose thought is this much overdue moves without it. */
const PATIENCE_MS = 20_000;
/** Others may change the match faster than a bot thinks. After this many stale thoughts it uses the next regardless. */
const MAX_RETHINKS = 2;

const newSeed = (random: Random): number => random.int(0, 2 ** 48);

/** The thoughts of one match's search bots. None is saved: a match that is loaded begins them again. */
export class Thoughts {
  /** Oldest first. */
  readonly #open = new Map<Thought, { seat: Seat; view: Row; turn: TurnView; dueAt: number }>();
  readonly #rethinks = new Map<Seat, number>();
  readonly #fresh: Thought[] = [];
  /** Apart from the match's dice, of which a search must know nothing. */
  readonly #random: Random;

  constructor(
    private readonly runner: RuleRunner,
    private readonly views: Views,
  ) {
    this.#random = createRandom(newSeed(runner.random));
  }

  /** When the oldest thought is given up. */
  get dueAt(): number {
    return this.#open.values().next().value?.dueAt ?? Infinity;
  }

  /** Those that have begun since the last call. */
  take(): Thought[] {
    return this.#fresh.splice(0);
  }

  awaits(thought: Thought): boolean {
    return this.#open.has(thought);
  }

  forget(thought: Thought): void {
    this.#open.delete(thought);
  }

  /** Begins a thought for each bot that is to move and has none. */
  begin(now: number): void {
    const { rules, ledger, elapsedMs } = this.runner;
    const { seats, options, host } = ledger.info;
    const dueAt = now + (rules.game.bot as SearchBot).limitMs + PATIENCE_MS;
    for (const seat of seats.keys()) {
      if (!this.#isToMove(seat) || [...this.#open.values()].some((open) => open.seat === seat)) continue;
      const view = this.views.view(seat);
      const { turn } = this.views.standing(seat);
      const known: Known = { seat, view, seats, options, host, turn, elapsedMs };
      const thought = { seed: newSeed(this.#random), known: packed(known) };
      this.#open.set(thought, { seat, view, turn, dueAt });
      this.#fresh.push(thought);
    }
  }

  overdue(): Thought {
    this.runner.problems.push({ level: 'warn', message: "A bot's search never answered, so it moves at random" });
    return this.#open.keys().next().value!;
  }

  /** It is `ok` if the bots should look at the match again. */
  conclude(thought: Thought, ranking: Ranking): Answer {
    const began = this.#open.get(thought);
    this.forget(thought);
    if (!began || !this.#isToMove(began.seat)) return OK;
    const { seat } = began;
    const same =
      sameOf(this.runner.rules.state)(began.view, this.views.view(seat)) &&
      began.turn.endsAtMs === this.views.standing(seat).turn.endsAtMs;
    const rethinks = this.#rethinks.get(seat) ?? 0;
    const again = !same && rethinks < MAX_RETHINKS;
    this.#rethinks.set(seat, again ? rethinks + 1 : 0);
    try {
      return again ? OK : this.#move(seat, ranking);
    } catch (error) {
      this.runner.report('legalMoves', error);
      return RULE_FAILED;
    }
  }

  #isToMove(seat: Seat): boolean {
    const { rules, ledger } = this.runner;
    const { status, seats } = ledger.info;
    return status === 'playing' && !!seats.get(seat)?.bot && isToMove(rules, ledger.turn, seat);
  }

  /** Makes the best move that is legal now. Those that the search did not rank come last, in any order. */
  #move(seat: Seat, ranking: Ranking): Answer {
    const { runner, views } = this;
    const { rules, ledger } = runner;
    const { seats, options } = ledger.info;
    const outlook = { seat, seats, options, turn: views.standing(seat).turn };
    const listed = this.#random.shuffle(listMoves(rules, views.view(seat), outlook as never));
    const legal = new Map(listed.map((choice) => [keyOfChoice(rules, choice), choice]));
    for (const key of new Set([...ranking, ...legal.keys()])) {
      const { name, args } = legal.get(key) ?? {};
      if (!name || rules.game.moves![name].steps) continue;
      const answer = runMove(runner, { seat, name, args: snapshotOf(rules.moves.get(name)!, args, name) });
      if (answer.ok) return answer;
    }
    if (legal.size) runner.problems.push({ level: 'warn', message: "Each of a bot's legal moves was refused" });
    return RULE_FAILED;
  }
}
