import { type ContextOf, type StateOf, t } from '@game/core';
import { REACH } from './board.ts';
import { COLOURS, HAND_SIZE, SHAPES } from './tile.ts';

export const TURN_MS = 60_000;
export const GOING_OUT_BONUS = 6;

export const tile = { colour: t.enum(COLOURS), shape: t.enum(SHAPES) };
export const cell = { x: t.int(-REACH, REACH), y: t.int(-REACH, REACH) };

export const schema = {
  options: { clock: t.bool(), lateJoining: t.bool() },
  state: {
    /** By `keyOf` each tile's cell. */
    board: t.map(t.int(), { ...cell, ...tile }),
    /** Of the bag, and of another's hand, a viewer sees only the length. */
    bag: t.list(t.secret(tile)),
    hands: t.map(
      t.seat(),
      t.list(
        t.secret(tile, (_tile, viewer, owner) => viewer.seat === owner),
        { maxLength: HAND_SIZE },
      ),
    ),
    scores: t.map(t.seat(), t.int(0)),
    /** The cells of the last play. */
    lastPlay: t.list(cell),
    lastTurn: t.optional({
      seat: t.seat(),
      did: t.enum('play', 'swap', 'pass', 'time-out'),
      tiles: t.int(0, HAND_SIZE),
      points: t.int(0),
    }),
    /** Those who have passed since anyone last played or swapped. */
    passed: t.set(t.seat()),
  },
};

export type State = StateOf<typeof schema>;
export type Context = ContextOf<typeof schema>;
