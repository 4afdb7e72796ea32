import { fileURLToPath } from 'node:url';

export { cellIndex, CHUNK, chunkKey, isSolid, KINDS } from './rules/cells.ts';
export { blocks } from './rules/game.ts';
export { editOf, World } from './rules/world.ts';

/** The folder of the built page. */
export const blocksPage = fileURLToPath(new URL('../dist/page', import.meta.url));
