import type { Status, TurnView, ViewOf } from '../context.ts';
import type { AnyGame, MovesOf, Outlook } from '../game.ts';
import { type Rules, rulesOf } from '../rules.ts';
import type { ValueOf } from '../schema/infer.ts';
import type { Row } from '../schema/nodes.ts';
import { insist, type Seat } from '../schema/t.ts';
import { snapshotOf } from '../state/capture.ts';

/** A move as the game listed it. Its arguments are not checked yet. */
export interface Choice {
  readonly name: string;
  readonly args: Row;
}

/** One of a game's moves, with its arguments. */
export type ChosenMove<G, M = MovesOf<G>> = {
  [Name in keyof M]: {
    readonly name: Name;
    readonly args: unknown extends M[Name] ? Record<never, never> : ValueOf<M[Name]>;
  };
}[keyof M];

/** A match as one seat has it: a client's match, or a seat of a test table. */
export interface SeatView<G extends AnyGame> extends Outlook<G> {
  readonly view: ViewOf<G>;
  readonly status: Status;
}

export function isToMove({ turns }: Rules, turn: TurnView, seat: Seat): boolean {
  return !turns || turn.seats.includes(seat);
}

/** What the game's `legalMoves` lists. It throws if that does. */
export function listMoves(rules: Rules, view: unknown, { seat, seats, options, turn }: Outlook<unknown>): Choice[] {
  const listed: Choice[] = [];
  if (!isToMove(rules, turn, seat)) return listed;
  const moves: Record<string, (args?: Row) => void> = {};
  for (const name of rules.moves.keys()) moves[name] = (args = {}) => void listed.push({ name, args });
  rules.game.legalMoves!(view, { seat, seats, options, turn, moves });
  return listed;
}

/** The same text for the same move, in any thread. It throws at arguments that are outside the move's schema. */
export function keyOfChoice(rules: Rules, { name, args }: Choice): string {
  return name + JSON.stringify(snapshotOf(rules.moves.get(name)!, args, `moves.${name}`));
}

/** The moves that a seat may make now, by the game's `legalMoves`. */
export function legalMovesOf<G extends AnyGame>(game: G, match: NoInfer<SeatView<G>>): ChosenMove<G>[] {
  const rules = rulesOf(game);
  insist(rules.game.legalMoves, `The game ${game.name} has no legalMoves`);
  return match.status === 'playing' ? (listMoves(rules, match.view, match as never) as never) : [];
}
