import { fileURLToPath } from 'node:url';
import { levelBackend } from './levels/library.ts';

export { autopilot } from './rules/bot.ts';
export { stealth } from './rules/game.ts';

export const stealthBackend = levelBackend(fileURLToPath(new URL('../levels', import.meta.url)));

/** The folder of the built page. The levels are not in it. */
export const stealthPage = fileURLToPath(new URL('../dist/page', import.meta.url));
