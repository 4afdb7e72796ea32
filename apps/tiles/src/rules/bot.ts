import type { Random } from '@game/core';
import { AXES, type Board, type Cell, frontier, type Placed, placed, runThrough, withPlay } from './board.ts';
import { fitting, FULL_LINE, judge } from './judge.ts';
import { distinct, type Tile } from './tile.ts';

/** What leaving a line one short of six, for the next player to finish, is reckoned to cost. */
const GIFT = 3;

/** The play that is worth most, if there is any. Each legal play grows from one tile, a tile at a time at its ends. */
export function bestPlay(board: Board, hand: readonly Tile[], random: Random): Placed[] | undefined {
  const tiles = distinct(hand);
  let best: { play: Placed[]; worth: number } | undefined;

  const grow = (play: Placed[], axis: Cell, rest: Tile[], from: number): void => {
    const verdict = judge(board, play);
    if (verdict.fault) return;
    const { others, ends } = runThrough(withPlay(board, play), play[0], axis);
    const worth = verdict.points - (others.length + 2 === FULL_LINE ? GIFT : 0) + random.float() / 2;
    if (!best || worth > best.worth) best = { play, worth };
    for (const tile of rest) {
      const left = rest.filter((other) => other !== tile);
      // Once it has grown at the far end it keeps to that, or each play would be tried in many orders.
      for (let end = from; end < ends.length; end++) grow([...play, placed(tile, ends[end])], axis, left, end);
    }
  };

  for (const cell of frontier(board.values())) {
    for (const tile of fitting(board, cell, tiles)) {
      const kin = tiles.filter((other) => (other.colour === tile.colour) !== (other.shape === tile.shape));
      for (const axis of AXES) grow([placed(tile, cell)], axis, kin, 0);
    }
  }
  return best?.play;
}
