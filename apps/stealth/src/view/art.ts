import { type Animation, loadImage, SpriteSheet } from '@game/render-canvas';

// The frames of `public/sprites.svg`.

export const FRAMES = {
  floor: 0,
  carpet: 1,
  marble: 2,
  crate: 4,
  plant: 5,
  shelf: 6,
  exit: 7,
  /** The first of 16: add 1, 2, 4 and 8 for a floor to the north, east, south and west. */
  wall: 8,
  agent: 24,
  networkedDoor: 29,
  lockedDoor: 30,
  pedestal: 31,
  guard: 32,
  switchOff: 37,
  switchOn: 38,
  camera: 39,
  /** The first of the symbols, in their order. */
  symbol: 40,
  ready: 46,
} as const;

export const AGENT_WALK: Animation = { frames: [25, 26, 27, 28], frameMs: 105 };
export const GUARD_WALK: Animation = { frames: [33, 34, 35, 36], frameMs: 190 };
export const GEM: Animation = { frames: [48, 49, 50, 51], frameMs: 220 };
export const HOLE: Animation = { frames: [56, 57, 58, 59, 60, 61, 62, 63], frameMs: 80 };

export const COLOURS = {
  night: '#070b14',
  agent: '#6dffe6',
  networked: '#43c8ff',
  danger: '#ff5d6c',
  good: '#4ee6a0',
  warning: '#ffb648',
  hole: '#d97bff',
};

export async function loadSprites(): Promise<SpriteSheet> {
  return new SpriteSheet(await loadImage('sprites.svg'), { columns: 8, rows: 8 });
}
