import { defineBackend } from '@game/server';
import { table } from './rules/game.ts';

export const tableBackend = defineBackend(table, {
  ratings: {
    // Whoever holds the power makes their rivals' choices too, so that result says nothing of skill.
    rated: ({ options }, byDefault) => byDefault && options.ownTurns,
  },
});
