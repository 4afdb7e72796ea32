import { fileURLToPath } from 'node:url';

export { snakeBackend } from './backend.ts';
export { classic } from './classic.ts';
export { snake } from './rules/game.ts';

/** The folder of the built page. */
export const snakePage = fileURLToPath(new URL('../dist/page', import.meta.url));
