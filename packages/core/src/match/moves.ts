import { type Answer, refuse, type Refused } from '../refusal.ts';
import { type Catalogue, catalogue, type Rules } from '../rules.ts';
import { mapValues, once, type Row } from '../schema/nodes.ts';
import type { Seat } from '../schema/t.ts';
import { thaw } from '../state/restore.ts';
import { ABSENT } from '../state/sorted.ts';
import { type Holder, type Ledger, withHolder } from './ledger.ts';
import type { RuleRunner } from './rule-runner.ts';

/** How many unanswered moves a seat may have, and so how many answers are kept for moves that are resent. */
export const MOVE_WINDOW = 64;

export const OK: Answer = { ok: true };

export interface SubmittedMove {
  readonly seat: Seat;
  /** 1, 2, … for each seat. */
  readonly number: number;
  readonly tick: number;
  /** The fractional tick that the player's screen showed, in a game that rewinds. */
  readonly seenTick?: number;
  readonly name: string;
  /** A checked snapshot. */
  readonly args: Row;
  /** Set when the move is already turned down, and only waits to be answered in order. */
  readonly refusal?: Refused;
}

export type PlayerMove = Pick<SubmittedMove, 'seat' | 'name' | 'args'>;

function expectRunning({ info }: Ledger): void {
  if (info.status === 'over') refuse('match-over', 'The match is over.');
  if (info.status === 'waiting') refuse('not-started', 'The match has not started.');
}

/** A player's move with its checks, as one rule. */
export function ruleOf(runner: RuleRunner, { seat, name, args }: PlayerMove): Parameters<RuleRunner['run']>[2] {
  const { game, moves, turns } = runner.rules;
  const move = game.moves![name];
  return (state, context) => {
    expectRunning(runner.ledger);
    if (turns && !move.anytime && !runner.ledger.turn.seats.includes(seat))
      refuse('not-your-turn', 'It is not your turn.');
    if (move.when && !move.when(state, context)) refuse('not-now', 'That move cannot be made now.');
    return move.steps ? undefined : move.run(state, thaw(moves.get(name)!, args), context);
  };
}

export function runMove(runner: RuleRunner, move: PlayerMove): Answer {
  return runner.history?.play(move) ?? runner.run(`moves.${move.name}`, move.seat, ruleOf(runner, move));
}

export const serverMovesOf: (rules: Rules) => Catalogue = /* @__PURE__ */ once(({ game }: Rules) =>
  catalogue(
    mapValues(game.serverMoves ?? {}, ({ args }) => args),
    'serverMoves',
  ),
);

/** `args` is a checked snapshot. */
export function runServerMove(runner: RuleRunner, name: string, args: Row): Answer {
  const { rules } = runner;
  return runner.run(`serverMoves.${name}`, undefined, (state, context) => {
    expectRunning(runner.ledger);
    return rules.game.serverMoves![name].run(state, thaw(serverMovesOf(rules).get(name)!, args), context);
  });
}

export function withAnswer(ledger: Ledger, { seat, number }: SubmittedMove, answer: Answer): Ledger {
  const { refusals } = ledger.holders.get(seat)!;
  const kept = refusals.size ? refusals.with(number - MOVE_WINDOW, ABSENT) : refusals;
  return withHolder(ledger, seat, {
    lastMove: number,
    refusals: answer.ok ? kept : kept.with(number, { code: answer.code, message: answer.message }),
  });
}

export function earlierAnswer({ lastMove, refusals }: Holder, number: number): Answer {
  if (number <= lastMove - MOVE_WINDOW) refuse('bad-move-number', `Move ${number} was answered too long ago.`);
  return refusals.has(number) ? { ok: false, ...refusals.get(number)! } : OK;
}

/** Moves that wait for their tick. Each seat's moves leave in the order of their numbers. */
export class MoveQueue {
  #moves: SubmittedMove[] = [];

  /** The seat's last waiting move. */
  lastOf(seat: Seat): SubmittedMove | undefined {
    return this.#moves.findLast((move) => move.seat === seat);
  }

  add(move: SubmittedMove): void {
    this.#moves.push({ ...move, tick: Math.max(move.tick, this.lastOf(move.seat)?.tick ?? 0) });
  }

  /** Removes and returns the moves that are due by `tick`. */
  take(tick: number): readonly SubmittedMove[] {
    const moves = this.#moves;
    if (!moves.length) return moves;
    this.#moves = moves.filter((move) => move.tick > tick);
    return moves.filter((move) => move.tick <= tick);
  }

  forget(seat: Seat): void {
    this.#moves = this.#moves.filter((move) => move.seat !== seat);
  }
}
