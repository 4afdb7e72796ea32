import { HEIGHT, LIMIT } from '../src/rules/cells.ts';
import { Terrain } from '../src/rules/terrain.ts';

const CORNERS = [
  [-20, -20],
  [300, -700],
  [-123_456, 654_321],
  [LIMIT - 40, -LIMIT],
];

/** The FNV-1a of every block in four patches, near and far, of three worlds. */
export function terrainHashes(generator) {
  return ['meadow', '', 'Zoë 李 😀'].flatMap((seed) => {
    const terrain = new Terrain(seed, generator);
    return CORNERS.map(([left, near]) => {
      let hash = 0x811c9dc5;
      for (let cell = 0; cell < 40 * 40 * HEIGHT; cell++)
        hash = Math.imul(
          hash ^ terrain.blockAt(left + (cell % 40), near + (Math.floor(cell / 40) % 40), Math.floor(cell / 1600)),
          0x01000193,
        );
      return hash >>> 0;
    });
  });
}
