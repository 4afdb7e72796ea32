import type { CheckOptions } from '@game/testing';
import { readLevel } from './levels/from-tiled.ts';
import { BUILT_IN_MISSIONS } from './levels/progress.ts';
import type { stealth } from './rules/game.ts';

export { stealth } from './rules/game.ts';

/** For `game check`, which is run from this app's folder. */
export const checkOptions: CheckOptions<typeof stealth> = {
  options: (random) => ({ mission: random.int(1, BUILT_IN_MISSIONS) }),
  content: async ({ mission }) => ({
    level: await readLevel(`levels/mission-${mission}.tmj`),
    last: mission === BUILT_IN_MISSIONS,
  }),
};
