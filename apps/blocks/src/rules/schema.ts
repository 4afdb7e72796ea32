import { Grid, near, type StateOf, t, type ValueOf, type Vector, type ViewOf } from '@game/core';
import { CHUNK, chunksAround, HEIGHT } from './cells.ts';

export const TICK_RATE = 20;
/** A full step along an axis. The page turns a look and keys into a direction, so `step` needs no sine. */
export const FULL_TILT = 16;
/** In chunks. */
export const RANGES = { least: 2, usual: 6, most: 12 };
/** In blocks. */
const PLAYER_SIGHT = 64;

/** What a player's view depends on. `centre` is their chunk and their range, as one number. */
export interface Eye {
  readonly at?: Vector;
  readonly centre?: number;
}

export const centreOf = (chunk: number, range: number): number => chunk * 16 + range;

const position = t.fixed(0.001);
const yaw = t.angle(256);
const pitch = t.angle(64);

const body = {
  /** Of the feet. */
  x: position,
  y: position,
  z: position,
  rising: t.fixed(0.5),
  yaw,
  pitch,
  torch: t.bool(),
  teleports: t.teleports(),
  range: t.secret(t.int(RANGES.least, RANGES.most)),
  /** The match time at which all of this player's edits so far will have been earned. */
  paidUpAtMs: t.secret(t.int(0)),
};

export const schema = {
  options: { seed: t.string(32), starts: t.enum('morning', 'evening', 'night') },
  input: {
    x: t.int(-FULL_TILT, FULL_TILT),
    y: t.int(-FULL_TILT, FULL_TILT),
    jump: t.bool(),
    sprint: t.bool(),
    /** Without one, as when the player is away, they keep looking as they were. */
    look: t.optional({ yaw, pitch }),
  },
  state: {
    generator: t.int(1),
    players: t.map(t.seat(), body, { keys: (players, { at }: Eye) => (at ? near(players, at, PLAYER_SIGHT) : []) }),
    /** The edits alone. */
    chunks: t.map(t.int(), t.grid(CHUNK * CHUNK * HEIGHT, 31), {
      paged: {
        centre: ({ centre }: Eye) => centre,
        near: (centre) => chunksAround(Math.floor(centre / 16), centre - 16 * Math.floor(centre / 16)),
        create: () => new Grid(CHUNK * CHUNK * HEIGHT),
      },
    }),
  },
};

export type State = StateOf<typeof schema>;
export type View = ViewOf<typeof schema>;
export type Body = Omit<ValueOf<typeof body>, 'range' | 'paidUpAtMs'>;
export type Input = ValueOf<typeof schema.input>;
export type Options = Readonly<ValueOf<typeof schema.options>>;
