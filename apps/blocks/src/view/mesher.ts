import { BLOCK, CHUNK } from '../rules/cells.ts';
import { LAYERS } from './textures.ts';
import { isOpaque, LAMP_REACH, type Volume } from './volume.ts';

/** Each vertex has four bytes in `corners`: x, y, z and its side. In `looks` it has its texture, sky light, lamp light and occlusion. */
export interface Faces {
  readonly corners: Uint8Array<ArrayBuffer>;
  readonly looks: Uint8Array<ArrayBuffer>;
  readonly indices: Uint32Array<ArrayBuffer>;
}

export interface ChunkMesh {
  readonly solid: Faces;
  readonly water: Faces;
  readonly lowest: number;
  readonly highest: number;
}

/** Anticlockwise, seen from the positive end of the face's axis. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

class FaceList {
  readonly #corners: number[] = [];
  readonly #looks: number[] = [];
  readonly #indices: number[] = [];

  /** A side is twice its axis, plus 1 if it faces the negative way. */
  add(volume: Volume, cell: number[], side: number, block: number): void {
    const { blocks, lampLight, roofs, strides } = volume;
    const axis = side >> 1;
    const [across, along] = [(axis + 1 + (side & 1)) % 3, (axis + 2 - (side & 1)) % 3];
    const front = volume.at(cell[0], cell[1], cell[2]) + (side & 1 ? -strides[axis] : strides[axis]);
    const layer = LAYERS[block][axis < 2 ? 1 : side === 4 ? 0 : 2];
    const first = this.#corners.length / 4;
    const openness = CORNERS.map(([u, v]) => {
      const corner = [...cell, side];
      corner[axis] += 1 - (side & 1);
      corner[across] += u;
      corner[along] += v;
      // The four cells in front of the face that meet at this corner.
      const [a, b] = [(2 * u - 1) * strides[across], (2 * v - 1) * strides[along]];
      const boxedIn = isOpaque(blocks[front + a]) && isOpaque(blocks[front + b]);
      const open = boxedIn
        ? [front]
        : [front, front + a, front + b, front + a + b].filter((at) => !isOpaque(blocks[at]));
      const mean = (of: (at: number) => number): number =>
        (255 * open.reduce((sum, at) => sum + of(at), 0)) / open.length;
      const sky = mean((at) =>
        Math.max(1 - 0.14 * Math.max(roofs[at % strides[2]] + 2 - Math.floor(at / strides[2]), 0), 0.25),
      );
      const glows = block === BLOCK.lamp;
      this.#corners.push(...corner);
      this.#looks.push(layer, sky, glows ? 255 : mean((at) => lampLight[at] / LAMP_REACH), glows ? 4 : open.length);
      return open.length;
    });
    // The other diagonal would smear a dark corner across the face.
    const turn = +(openness[0] + openness[2] < openness[1] + openness[3]);
    for (const corner of [0, 1, 2, 0, 2, 3]) this.#indices.push(first + ((corner + turn) % 4));
  }

  finish(): Faces {
    return {
      corners: new Uint8Array(this.#corners),
      looks: new Uint8Array(this.#looks),
      indices: new Uint32Array(this.#indices),
    };
  }
}

/** The faces of a chunk that can be seen from somewhere. */
export function meshOf(volume: Volume): ChunkMesh {
  const { blocks, strides } = volume;
  const [solid, water] = [new FaceList(), new FaceList()];
  let [lowest, highest] = [volume.ceiling, 0];
  for (let z = 0; z <= volume.ceiling; z++) {
    for (let y = 0; y < CHUNK; y++) {
      for (let x = 0; x < CHUNK; x++) {
        const at = volume.at(x, y, z);
        const block = blocks[at];
        for (let side = 0; block !== BLOCK.air && side < 6; side++) {
          const facing = blocks[at + (side & 1 ? -strides[side >> 1] : strides[side >> 1])];
          if (facing === block || isOpaque(facing)) continue;
          (block === BLOCK.water ? water : solid).add(volume, [x, y, z], side, block);
          [lowest, highest] = [Math.min(lowest, z), z + 1];
        }
      }
    }
  }
  return { solid: solid.finish(), water: water.finish(), lowest, highest };
}
