import { fileURLToPath } from 'node:url';

export { tiles } from './rules/game.ts';

/** The folder of the built page. */
export const tilesPage = fileURLToPath(new URL('../dist/page', import.meta.url));
