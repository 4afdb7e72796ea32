import type { ReadonlyGrid } from '@game/core';
import { BLOCK, cellIndex, chunkKey, HEIGHT, LIMIT, type Place } from './cells.ts';
import { Terrain } from './terrain.ts';

/** What a chunk's grid holds for a block. 0 is a cell that is as the terrain made it. */
export const editOf = (block: number): number => block + 1;

/** A match's options are one object for as long as it is in memory, so its terrain lasts as long. */
const terrains = new WeakMap<object, Terrain>();

/** The terrain with the edits on top. */
export class World {
  readonly terrain: Terrain;
  readonly #chunks: ReadonlyMap<number, ReadonlyGrid>;
  #key = NaN;
  #chunk: ReadonlyGrid | undefined;

  constructor(
    { chunks, generator }: { chunks: ReadonlyMap<number, ReadonlyGrid>; generator: number },
    options: { readonly seed: string },
  ) {
    if (!terrains.has(options)) terrains.set(options, new Terrain(options.seed, generator));
    this.terrain = terrains.get(options)!;
    this.#chunks = chunks;
  }

  isLoaded({ x, y }: Place): boolean {
    return this.#chunks.has(chunkKey(x, y));
  }

  /** Beyond the edge, and where the edits are not known yet, it is bedrock. */
  blockAt(x: number, y: number, z: number): number {
    const key = chunkKey(x, y);
    if (key !== this.#key) this.#chunk = this.#chunks.get((this.#key = key));
    if (!this.#chunk || z < 0 || x < -LIMIT || x >= LIMIT || y < -LIMIT || y >= LIMIT) return BLOCK.bedrock;
    if (z >= HEIGHT) return BLOCK.air;
    const edit = this.#chunk.get(cellIndex(x, y, z));
    return edit ? edit - 1 : this.terrain.blockAt(x, y, z);
  }
}
