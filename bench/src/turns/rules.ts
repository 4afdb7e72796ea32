import { crc32 } from 'node:zlib';

// The rules that every system runs. A tile is one of 36 kinds, and a cell is a number, counted row by row.

export const MATCHES = 200;
export const PLAYERS = 4;
export const HAND_SIZE = 6;
export const KINDS = 36;
export const CELLS = 128 * 128;
const ROW = 128;
const COPIES = 3;
/** Players fill a block of this width, from the middle of the board. */
const [BLOCK, MIDDLE] = [10, CELLS / 2 + ROW / 2];

export interface Laid {
  cell: number;
  tile: number;
}

type Hand = Pick<number[], 'length' | 'indexOf' | 'push'> & { splice(at: number, count: number): unknown };

export const allTiles = (): number[] => Array.from({ length: KINDS * COPIES }, (_, at) => at % KINDS);

/** Draws at random. `below(n)` is the system's own dice, from 0 to n - 1. */
export function refill(hand: Hand, bag: number[], below: (limit: number) => number): void {
  while (hand.length < HAND_SIZE && bag.length) hand.push(bag.splice(below(bag.length), 1)[0]);
}

/** What a play scores, or `undefined` unless its tiles are in the hand, and each goes in an empty cell beside another. */
export function judge(
  play: readonly Laid[],
  hand: Iterable<number>,
  onBoard: (cell: number) => number | undefined,
): number | undefined {
  const held = [...hand];
  let points = 0;
  for (const [at, { cell, tile }] of play.entries()) {
    const tileAt = (place: number): number | undefined =>
      play.find((other, index) => index < at && other.cell === place)?.tile ?? onBoard(place);
    const beside = [-1, 1, -ROW, ROW].flatMap((step) => tileAt(cell + step) ?? []);
    if (!held.includes(tile) || tileAt(cell) !== undefined || (!beside.length && cell !== MIDDLE)) return undefined;
    held.splice(held.indexOf(tile), 1);
    points += 1 + beside.filter((other) => other % 6 === tile % 6 || ((other / 6) | 0) === ((tile / 6) | 0)).length;
  }
  return points || undefined;
}

export function takeFrom(hand: Hand, play: readonly Laid[]): void {
  for (const { tile } of play) hand.splice(hand.indexOf(tile), 1);
}

/** A match in terms that all systems share. Seats count from 0, and a tile that is hidden is `undefined`. */
export interface View {
  readonly board: readonly (readonly [cell: number | string, tile: number])[];
  readonly hands: readonly (readonly (number | undefined)[])[];
  readonly bag: number;
  readonly scores: readonly number[];
  readonly lastPlay: readonly number[];
  readonly turn: number;
}

/** A legal play of one to three tiles, from anywhere in the hand. */
export function choosePlay({ board, hands, turn }: View, move: number): Laid[] {
  const hand = [...hands[turn]];
  return Array.from({ length: 1 + (move % 3) }, (_, at) => {
    const count = board.length + at;
    const [tile] = hand.splice(Math.floor(Math.random() * hand.length), 1);
    return { cell: MIDDLE + (count % BLOCK) + ROW * Math.floor(count / BLOCK), tile: tile! };
  });
}

export function digestOf({ board, hands, bag, scores, lastPlay, turn }: View): number {
  return crc32(JSON.stringify([board.map(String).sort(), hands, bag, scores, lastPlay, turn]));
}

/** Adds what each seat ought to see of the server's whole state. */
export function addDigests(digests: Set<number>, whole: View): void {
  for (const seat of whole.hands.keys()) {
    const hands = whole.hands.map((hand, owner) => (owner === seat ? hand : hand.map(() => undefined)));
    digests.add(digestOf({ ...whole, hands }));
  }
}
