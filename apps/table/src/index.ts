import { fileURLToPath } from 'node:url';

export { tableBackend } from './backend.ts';
export { table } from './rules/game.ts';

/** The folder of the built page. */
export const tablePage = fileURLToPath(new URL('../dist/page', import.meta.url));
