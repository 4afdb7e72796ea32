import { fileURLToPath } from 'node:url';
import { levelBackend } from './levels/library.ts';

export { autopilot } from './rules/bot.ts';
export { stealth } from './rules/game.ts';

const LEVELS = fileURLToPath(new URL('../levels', import.meta.url));

export const stealthBackend = levelBackend(LEVELS);
/** The same, with no progress kept, and so with every mission open. */
export const unlockedBackend = levelBackend(LEVELS, { locks: false });

/** The folder of the built page. The levels are not in it. */
export const stealthPage = fileURLToPath(new URL('../dist/page', import.meta.url));
