import { Grid } from '@game/core';
import { BLOCK, CHUNK, cornerOf, HEIGHT, isSolid } from '../rules/cells.ts';
import type { Terrain } from '../rules/terrain.ts';
import { editOf } from '../rules/world.ts';

/** How many cells a lamp's light goes. */
export const LAMP_REACH = 9;

export const isOpaque = (block: number): boolean => isSolid(block) && block !== BLOCK.glass;

/** The edits of a chunk and the eight around it, row by row: the `blocks` of each one's grid. */
export type Neighbourhood = readonly Grid['blocks'][];

/** A chunk's blocks and light, with a margin of its neighbours'. */
export class Volume {
  readonly blocks: Uint8Array;
  readonly lampLight: Uint8Array;
  /** For each column, the z of its highest opaque block. */
  readonly roofs: Uint8Array;
  /** How far apart in `blocks` two neighbours on the x, y and z axes are. */
  readonly strides: readonly [number, number, number];
  /** Nothing is above this. */
  ceiling = 0;
  readonly #margin: number;

  constructor(terrain: Terrain, key: number, neighbourhood: Neighbourhood) {
    const grids = neighbourhood.map((blocks) => new Grid(CHUNK * CHUNK * HEIGHT, blocks));
    const hasLamps = neighbourhood.some((blocks) => blocks.some((block) => block?.includes(editOf(BLOCK.lamp))));
    const margin = (this.#margin = hasLamps ? LAMP_REACH : 1);
    const side = CHUNK + 2 * margin;
    const corner = cornerOf(key);
    this.strides = [1, side, side * side];
    const blocks = (this.blocks = new Uint8Array(side * side * (HEIGHT + 2)).fill(BLOCK.bedrock, 0, side * side));
    for (let y = -margin; y < CHUNK + margin; y++) {
      for (let x = -margin; x < CHUNK + margin; x++) {
        const ceiling = terrain.ceilingAt(corner.x + x, corner.y + y);
        this.ceiling = Math.max(this.ceiling, ceiling);
        for (let z = 0; z <= ceiling; z++) blocks[this.at(x, y, z)] = terrain.blockAt(corner.x + x, corner.y + y, z);
      }
    }
    grids.forEach((grid, index) =>
      grid.differences((cell, edit) => {
        const x = (cell % CHUNK) + CHUNK * ((index % 3) - 1);
        const y = (Math.floor(cell / CHUNK) % CHUNK) + CHUNK * (Math.floor(index / 3) - 1);
        const z = Math.floor(cell / (CHUNK * CHUNK));
        if (Math.min(x, y) < -margin || Math.max(x, y) >= CHUNK + margin) return;
        blocks[this.at(x, y, z)] = edit - 1;
        this.ceiling = Math.max(this.ceiling, z);
      }),
    );
    this.roofs = new Uint8Array(side * side).map((_, column) => {
      let z = this.ceiling;
      while (z && !isOpaque(blocks[column + (z + 1) * side * side])) z--;
      return z;
    });
    this.lampLight = new Uint8Array(blocks.length);
    if (hasLamps) this.#spreadLight();
  }

  /** x and y count from the chunk's corner. */
  at(x: number, y: number, z: number): number {
    return x + this.#margin + (y + this.#margin) * this.strides[1] + (z + 1) * this.strides[2];
  }

  /** Light that runs off one side of the margin comes in at the other, but is spent before it reaches the chunk. */
  #spreadLight(): void {
    const { blocks, lampLight, strides } = this;
    const queue: number[] = [];
    blocks.forEach((block, at) => block === BLOCK.lamp && queue.push(at) && (lampLight[at] = LAMP_REACH));
    for (const at of queue) {
      for (const stride of strides) {
        for (const next of [at - stride, at + stride]) {
          if (isOpaque(blocks[next]) || !(lampLight[next] < lampLight[at] - 1)) continue;
          lampLight[next] = lampLight[at] - 1;
          queue.push(next);
        }
      }
    }
  }
}
