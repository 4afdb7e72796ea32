import { distance, t, type ValueOf, type Vector, type Walls } from '@game/core';

// The world's unit is a cell. The cell (x, y) reaches from there to (x + 1, y + 1).

export const MAX_SIDE = 64;
export const MAX_THINGS = 32;
export const MAX_ROUTE = 64;
export const MAX_TITLE = 60;
export const MAX_BRIEFING = 600;

/** The letter of each tile in a plan. */
export const TILES = {
  outside: ' ',
  floor: '.',
  carpet: ',',
  marble: ':',
  wall: '#',
  crate: 'x',
  plant: 'p',
  shelf: 's',
  door: '+',
} as const;
export type Tile = keyof typeof TILES;
export type Plan = readonly string[];

const BY_LETTER = Object.fromEntries(Object.entries(TILES).map(([tile, letter]) => [letter, tile as Tile]));

export const cellKey = t.int(0, MAX_SIDE * MAX_SIDE - 1);
export const point = { x: t.fixed(0.001), y: t.fixed(0.001) };
export const planType = t.list(t.string(MAX_SIDE), { maxLength: MAX_SIDE });
export const cameraType = {
  ...point,
  /** The middle of its sweep, and how far it turns to either side. */
  facing: t.angle(360),
  sweep: t.fixed(0.001),
  periodTicks: t.int(1),
  range: t.fixed(0.1),
};

export const levelType = {
  title: t.string(MAX_TITLE),
  briefings: { agent: t.string(MAX_BRIEFING), handler: t.string(MAX_BRIEFING) },
  plan: planType,
  start: cellKey,
  treasure: cellKey,
  exit: cellKey,
  switches: t.list(cellKey),
  /** A door with no switch is on the network. */
  doors: t.list({ cell: cellKey, switch: t.optional(cellKey) }),
  cameras: t.list(cameraType),
  /** Each guard walks a loop through these cells. */
  routes: t.list(t.list(cellKey)),
};
export type Level = ValueOf<typeof levelType>;

export function keyAt(x: number, y: number): number {
  return Math.floor(y) * MAX_SIDE + Math.floor(x);
}

export function centreOf(key: number): Vector {
  return { x: (key % MAX_SIDE) + 0.5, y: Math.floor(key / MAX_SIDE) + 0.5 };
}

/** Going by the keys alone spares the engine from comparing entries that a rule only looked at. */
export function cellsNear(things: ReadonlyMap<number, unknown>, point: Vector, radius: number): number[] {
  const cells: number[] = [];
  for (const cell of things.keys()) if (distance(point, centreOf(cell)) <= radius) cells.push(cell);
  return cells;
}

export function tileAt(plan: Plan, x: number, y: number): Tile {
  return BY_LETTER[plan[y]?.[x] ?? TILES.outside];
}

export function isFloor(tile: Tile): boolean {
  return tile === 'floor' || tile === 'carpet' || tile === 'marble';
}

/** What stops both feet and eyes. */
export function wallsOf(plan: Plan, isShut: (door: number) => boolean): Walls {
  return (x, y) => {
    const letter = plan[y]?.[x];
    if (letter === TILES.floor || letter === TILES.carpet || letter === TILES.marble) return false;
    return letter !== TILES.door || isShut(keyAt(x, y));
  };
}

/** How many steps along rows and columns each cell is from `start`, for those within `most`. */
export function stepsFrom(start: number, walls: Walls, most = Infinity): Map<number, number> {
  const steps = new Map([[start, 0]]);
  for (const [key, count] of steps) {
    if (count === most) break;
    for (const next of neighboursOf(key, walls)) if (!steps.has(next)) steps.set(next, count + 1);
  }
  return steps;
}

export function neighboursOf(key: number, walls: Walls): number[] {
  const [x, y] = [key % MAX_SIDE, Math.floor(key / MAX_SIDE)];
  const open: number[] = [];
  if (x > 0 && !walls(x - 1, y)) open.push(key - 1);
  if (x < MAX_SIDE - 1 && !walls(x + 1, y)) open.push(key + 1);
  if (y > 0 && !walls(x, y - 1)) open.push(key - MAX_SIDE);
  if (y < MAX_SIDE - 1 && !walls(x, y + 1)) open.push(key + MAX_SIDE);
  return open;
}
