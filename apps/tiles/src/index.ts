import { defineBackend } from '@game/server';
import { fileURLToPath } from 'node:url';
import { tiles } from './rules/game.ts';

export { tiles };

export const tilesBackend = defineBackend(tiles, {
  ratings: { score: (seat, { state }) => state.scores.get(seat) ?? 0 },
  matchmaking: { botsAfterMs: 45_000 },
});

/** The folder of the built page. */
export const tilesPage = fileURLToPath(new URL('../dist/page', import.meta.url));
