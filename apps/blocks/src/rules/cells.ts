// x and y run along the ground, and z is up. The cell (x, y, z) reaches from there to 1 more on each axis.

/** A chunk is a column of the world, this wide each way and `HEIGHT` high. */
export const CHUNK = 16;
export const HEIGHT = 96;
export const SEA = 30;
/** The world reaches this far from its middle, each way. */
export const LIMIT = 8_000_000;

/** Stored worlds depend on this order. Add only to its end. */
export const KINDS = [
  ...(['air', 'water', 'bedrock', 'grass', 'dirt', 'stone', 'sand', 'snow'] as const),
  ...(['wood', 'leaves', 'planks', 'brick', 'glass', 'lamp'] as const),
] as const;
export type Kind = (typeof KINDS)[number];
export const BLOCK = Object.fromEntries(KINDS.map((kind, block) => [kind, block])) as Record<Kind, number>;
export const HOTBAR = ['grass', 'dirt', 'stone', 'sand', 'wood', 'leaves', 'planks', 'brick', 'glass', 'lamp'] as const;

export interface Place {
  x: number;
  y: number;
  z: number;
}

const ROW = 2 ** 20;

export const isSolid = (block: number): boolean => block > BLOCK.water;

/** The key of the chunk that has a point. */
export function chunkKey(x: number, y: number): number {
  return Math.floor(x / CHUNK) * ROW + Math.floor(y / CHUNK) + 0;
}

/** A chunk's lowest corner. */
export function cornerOf(key: number): { x: number; y: number } {
  const column = Math.round(key / ROW);
  return { x: column * CHUNK + 0, y: (key - column * ROW) * CHUNK };
}

/** The key of the chunk that is so many chunks away. */
export function beside(key: number, dx: number, dy: number): number {
  return key + dx * ROW + dy;
}

export function cellIndex(x: number, y: number, z: number): number {
  return (z * CHUNK + (y & (CHUNK - 1))) * CHUNK + (x & (CHUNK - 1));
}

/** Every chunk within `range` chunks of some point of the chunk `key`, nearest first. */
export function chunksAround(key: number, range: number): number[] {
  const found: { key: number; away: number }[] = [];
  const gap = (offset: number): number => Math.max(Math.abs(offset) - 1, 0);
  for (let dx = -range; dx <= range; dx++) {
    for (let dy = -range; dy <= range; dy++)
      if (gap(dx) * gap(dx) + gap(dy) * gap(dy) < range * range)
        found.push({ key: beside(key, dx, dy), away: dx * dx + dy * dy });
  }
  return found.sort((a, b) => a.away - b.away).map((chunk) => chunk.key);
}
