import { t } from '@game/core';
import { defineBackend } from '@game/server';
import { snake } from './rules/game.ts';

export const snakeBackend = defineBackend(snake, {
  progress: {
    schema: { longest: t.int(0) },
    update: ({ longest }, seat, { state }) => ({
      longest: Math.max(longest, state.snakes.get(seat)?.body.length ?? 0),
    }),
    describe: ({ longest }) => ({ 'Longest snake': longest || '–' }),
  },
});
