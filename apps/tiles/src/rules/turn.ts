import { type Random, refuse, type Seat } from '@game/core';
import { keyOf, type Placed } from './board.ts';
import { anyFits, judge } from './judge.ts';
import { type Context, GOING_OUT_BONUS, type State } from './schema.ts';
import { distinct, HAND_SIZE, nameOf, sameTile, type Tile } from './tile.ts';

type SeatContext = Context & { seat: Seat };

/** The bag is never shuffled: each tile is drawn from it at random. */
export function refill({ bag }: State, hand: Tile[], random: Random): void {
  while (hand.length < HAND_SIZE && bag.length) hand.push(bag.splice(random.int(0, bag.length - 1), 1)[0]);
}

function takeFrom(hand: Tile[], wanted: readonly Tile[]): Tile[] {
  return wanted.map((tile) => {
    const index = hand.findIndex((held) => sameTile(held, tile));
    if (index < 0) refuse('not-in-hand', `You have no ${nameOf(tile)} to give.`);
    return hand.splice(index, 1)[0];
  });
}

export function finish({ scores }: State, { end }: Context, reason: 'out' | 'passes' | 'blocked' | 'forfeit'): void {
  const best = Math.max(...scores.values());
  end({ winners: [...scores.keys()].filter((seat) => scores.get(seat) === best), reason });
}

export function play(state: State, { tiles }: { tiles: Placed[] }, context: SeatContext): void {
  const { seat, random, turn } = context;
  const { board, hands, scores } = state;
  const verdict = judge(board, tiles);
  if (verdict.fault) refuse(verdict.fault.code, verdict.fault.message);
  const hand = hands.get(seat)!;
  takeFrom(hand, tiles);
  for (const tile of tiles) board.set(keyOf(tile), tile);
  refill(state, hand, random);

  const points = verdict.points + (hand.length ? 0 : GOING_OUT_BONUS);
  scores.set(seat, scores.get(seat)! + points);
  state.lastPlay = tiles.map(({ x, y }) => ({ x, y }));
  state.lastTurn = { seat, did: 'play', tiles: tiles.length, points };
  state.passed.clear();
  if (!hand.length) finish(state, context, 'out');
  else if (!anyFits(board, distinct([...state.bag, ...[...hands.values()].flat()]))) finish(state, context, 'blocked');
  else turn.next();
}

/** The new tiles are drawn before the old ones go back. */
export function swap(state: State, { tiles }: { tiles: Tile[] }, { seat, random, turn }: SeatContext): void {
  const { bag, hands } = state;
  if (!tiles.length) refuse('empty', 'Choose at least one tile to swap.');
  if (tiles.length > bag.length) refuse('bag-too-small', `The bag has only ${bag.length} to swap.`);
  const returned = takeFrom(hands.get(seat)!, tiles);
  refill(state, hands.get(seat)!, random);
  bag.push(...returned);
  state.lastTurn = { seat, did: 'swap', tiles: tiles.length, points: 0 };
  state.passed.clear();
  turn.next();
}

export function pass(state: State, _args: object, context: SeatContext): void {
  if (state.bag.length) refuse('can-swap', 'You can still swap tiles, so you cannot pass.');
  if (anyFits(state.board, state.hands.get(context.seat)!))
    refuse('can-play', 'You have a tile that fits, so you cannot pass.');
  skip(state, context, context.seat, 'pass');
}

/** Once the bag is empty a time-out counts as a pass, or one absent player could keep the game from ending. */
export function skip(state: State, context: Context, seat: Seat, did: 'pass' | 'time-out'): void {
  state.lastTurn = { seat, did, tiles: 0, points: 0 };
  if (!state.bag.length) state.passed.add(seat);
  if (state.passed.size >= state.hands.size) finish(state, context, 'passes');
  else context.turn.next();
}
