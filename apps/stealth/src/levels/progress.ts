import { clockFace, t } from '@game/core';
import type { Finished, ProgressOptions } from '@game/server';
import { secondsPlayed } from '../rules/clock.ts';
import type { stealth } from '../rules/game.ts';
import { MAX_MISSION } from '../rules/schema.ts';

/** These unlock one after another. An imported mission is always open. */
export const BUILT_IN_MISSIONS = 5;

const schema = {
  unlocked: t.int(1, BUILT_IN_MISSIONS),
  bestSeconds: t.map(t.int(1, MAX_MISSION), t.int(0)),
};

export const progress: ProgressOptions<typeof schema, Finished<typeof stealth>> = {
  schema,
  update({ unlocked, bestSeconds }, seat, { result, options: { mission }, state }) {
    if (!result.winners.includes(seat)) return undefined;
    const seconds = secondsPlayed(state);
    return {
      unlocked: mission < BUILT_IN_MISSIONS ? Math.max(unlocked, mission + 1) : unlocked,
      bestSeconds: new Map(bestSeconds).set(mission, Math.min(seconds, bestSeconds.get(mission) ?? Infinity)),
    };
  },
  describe: ({ unlocked, bestSeconds }) => ({
    'Missions open': `${unlocked} of ${BUILT_IN_MISSIONS}`,
    ...Object.fromEntries(
      [...bestSeconds].map(([mission, seconds]) => [`Best in mission ${mission}`, clockFace(seconds)]),
    ),
  }),
};
