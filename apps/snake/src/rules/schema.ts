import { type StateOf, t, type ViewOf } from '@game/core';
import { BOARD, DIRECTIONS } from './board.ts';

export const TICK_RATE = 10;
export const COUNTDOWN_TICKS = 3 * TICK_RATE;
export const MATCH_TICKS = 60 * TICK_RATE;
export const OVERTIME_TICKS = 10 * TICK_RATE;
export const START_LENGTH = 5;
export const MAX_PELLETS = 6;
export const PELLET_CHANCE = 0.2;
export const MAX_QUEUED_TURNS = 3;

export const COLOURS = ['lime', 'sky', 'orchid', 'amber', 'mint', 'snow'] as const;
export type Colour = (typeof COLOURS)[number];

export const direction = t.enum(DIRECTIONS);
const colour = t.enum(COLOURS);

// As `fixed` values, cells are drawn gliding from one to the next. A head may be one cell off the board.
const cell = { x: t.fixed(1, { min: -1, max: BOARD.width }), y: t.fixed(1, { min: -1, max: BOARD.height }) };

export const schema = {
  state: {
    snakes: t.map(t.seat(), {
      /** Head first. */
      body: t.list(cell),
      heading: direction,
      /** Those that are still to be taken, one a tick. */
      turns: t.list(direction, { maxLength: MAX_QUEUED_TURNS }),
      alive: t.bool(),
      colour,
    }),
    pellets: t.set(t.int(0, BOARD.width * BOARD.height - 1)),
    lastTick: t.int(),
  },
  joinData: { colour },
};

export type State = StateOf<typeof schema>;
export type View = ViewOf<typeof schema>;
export type SnakeView = NonNullable<ReturnType<View['snakes']['get']>>;
