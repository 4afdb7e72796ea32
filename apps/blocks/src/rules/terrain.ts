import { createNoise2D, type NoiseFunction2D } from 'simplex-noise';
import { BLOCK, CHUNK, chunkKey, SEA } from './cells.ts';

// Only edits are stored, so a world is lost if its terrain ever changes. To change it, add a generator, and leave this
// one as it is. It uses nothing but arithmetic, which every JavaScript engine computes alike.

/** What a new world is made with. */
export const GENERATOR = 1;

const SNOW_LINE = 62;
const HIGHEST = 80;
/** Each square of this many cells may have one tree. */
const PLOT = 6;
const CROWN = 2;
const CACHED_CHUNKS = 2048;

interface Tree {
  readonly x: number;
  readonly y: number;
  /** The z of the highest block of its trunk. */
  readonly top: number;
}

interface Survey {
  readonly heights: Uint8Array;
  /** Those whose crowns reach into the chunk. */
  readonly trees: readonly Tree[];
}

function hash(seed: number, a: number, b: number): number {
  let mixed = Math.imul(seed ^ Math.imul(a, 0x9e3779b1), 0x85ebca6b);
  mixed = Math.imul((mixed ^ (mixed >>> 15)) + Math.imul(b, 0x27d4eb2f), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/** A seed is the same whatever its case, and the space around it. */
function seedOf(text: string): number {
  return [...text.trim().normalize().toLowerCase()].reduce((seed, letter) => hash(seed, letter.codePointAt(0)!, 1), 1);
}

/** A world as it was before anyone touched it. */
export class Terrain {
  readonly #seed: number;
  readonly #noise: NoiseFunction2D[];
  readonly #surveys = new Map<number, Survey>();

  constructor(seed: string, generator: number) {
    if (generator !== 1)
      throw new RangeError(`This world needs the terrain generator ${generator}, from a newer release`);
    this.#seed = seedOf(seed);
    let drawn = 0;
    this.#noise = Array.from({ length: 5 }, () => createNoise2D(() => hash(this.#seed, drawn++, 0) / 2 ** 32));
  }

  /** The z of the highest block of the ground. */
  heightAt(x: number, y: number): number {
    return this.#survey(x, y).heights[(y & (CHUNK - 1)) * CHUNK + (x & (CHUNK - 1))];
  }

  /** Nothing is above this, in that column. */
  ceilingAt(x: number, y: number): number {
    let ceiling = Math.max(this.heightAt(x, y), SEA);
    for (const tree of this.#survey(x, y).trees)
      if (Math.abs(tree.x - x) <= CROWN && Math.abs(tree.y - y) <= CROWN) ceiling = Math.max(ceiling, tree.top + 2);
    return ceiling;
  }

  blockAt(x: number, y: number, z: number): number {
    const { heights, trees } = this.#survey(x, y);
    const height = heights[(y & (CHUNK - 1)) * CHUNK + (x & (CHUNK - 1))];
    if (z <= height) return ground(z, height);
    if (z <= SEA) return BLOCK.water;
    let block = BLOCK.air;
    for (const tree of trees) {
      const [dx, dy, dz] = [x - tree.x, y - tree.y, z - tree.top];
      if (!dx && !dy && dz <= 0) return BLOCK.wood;
      if (dz >= -1 && Math.abs(dx) <= CROWN && Math.abs(dy) <= CROWN && dx * dx + dy * dy + 1.4 * dz * dz <= 6.5)
        block = BLOCK.leaves;
    }
    return block;
  }

  #height(x: number, y: number): number {
    const [land, hills, bumps, peaks] = this.#noise;
    const rise = Math.max(peaks(x / 331, y / 331) - 0.2, 0);
    const hill = hills(x / 73, y / 73);
    const height =
      SEA + 5 + 9 * land(x / 197, y / 197) + 5 * hill + 1.3 * bumps(x / 29, y / 29) + rise * rise * (70 + 18 * hill);
    return Math.min(Math.floor(height), HIGHEST);
  }

  #survey(anyX: number, anyY: number): Survey {
    const key = chunkKey(anyX, anyY);
    const known = this.#surveys.get(key);
    if (known) return known;
    const [left, near] = [anyX & -CHUNK, anyY & -CHUNK];
    const heights = new Uint8Array(CHUNK * CHUNK);
    for (let at = 0; at < heights.length; at++)
      heights[at] = this.#height(left + (at % CHUNK), near + Math.floor(at / CHUNK));
    const trees: Tree[] = [];
    for (let plotX = Math.floor((left - CROWN) / PLOT); plotX * PLOT < left + CHUNK + CROWN; plotX++) {
      for (let plotY = Math.floor((near - CROWN) / PLOT); plotY * PLOT < near + CHUNK + CROWN; plotY++) {
        const dice = hash(this.#seed, plotX, plotY);
        const [x, y] = [plotX * PLOT + (dice & 3), plotY * PLOT + ((dice >> 2) & 3)];
        if ((dice >>> 24) / 256 > 0.06 + 0.7 * this.#noise[4](x / 113, y / 113)) continue;
        const height = this.#height(x, y);
        if (ground(height, height) === BLOCK.grass) trees.push({ x, y, top: height + 5 + ((dice >> 4) & 1) });
      }
    }
    if (this.#surveys.size === CACHED_CHUNKS) this.#surveys.delete(this.#surveys.keys().next().value!);
    this.#surveys.set(key, { heights, trees });
    return { heights, trees };
  }
}

function ground(z: number, height: number): number {
  if (z <= 0) return BLOCK.bedrock;
  if (z < height - 3) return BLOCK.stone;
  if (height <= SEA + 1) return BLOCK.sand;
  if (height >= SNOW_LINE - 6) return z === height && height >= SNOW_LINE ? BLOCK.snow : BLOCK.stone;
  return z === height ? BLOCK.grass : BLOCK.dirt;
}
