import { refuse } from '@game/core';
import { type Backend, defineBackend, type Library } from '@game/server';
import { join } from 'node:path';
import { stealth } from '../rules/game.ts';
import type { Level } from '../rules/level.ts';
import { MAX_MISSION } from '../rules/schema.ts';
import { readLevel } from './from-tiled.ts';
import { BUILT_IN_MISSIONS, progress } from './progress.ts';

/** Of `Entry`. */
const FORMAT = 1;

interface Entry {
  readonly level: Level;
  /** A level that came with the game is replaced at each start, and an imported one never. */
  readonly builtIn: boolean;
}

const keyOf = (mission: number): string => `mission-${mission}`;

async function entryOf(library: Library, mission: number): Promise<Entry | undefined> {
  const stored = await library.get(keyOf(mission));
  if (stored && stored.version > FORMAT) throw new Error(`Mission ${mission} was stored by a newer release.`);
  return stored?.value as Entry | undefined;
}

export function storeLevel(library: Library, mission: number, entry: Entry): Promise<void> {
  return library.put(keyOf(mission), { version: FORMAT, value: entry });
}

export async function firstFreeMission(library: Library): Promise<number | undefined> {
  for (let mission = BUILT_IN_MISSIONS + 1; mission <= MAX_MISSION; mission++)
    if (!(await library.get(keyOf(mission)))) return mission;
  return undefined;
}

/** Puts the maps in `folder` into the database, and gives each match its level from there. */
export function levelBackend(folder: string, { locks = true } = {}): Backend {
  return defineBackend(stealth, {
    progress: locks ? progress : undefined,
    ratings: false,
    // Anyone may join a friend who has got further.
    admit({ match, options: { mission }, progress: own }) {
      if (own && !match && mission > own.unlocked && mission <= BUILT_IN_MISSIONS)
        refuse('locked', `Finish mission ${own.unlocked} first.`);
    },
    async start({ library }) {
      for (let mission = 1; mission <= BUILT_IN_MISSIONS; mission++) {
        if ((await entryOf(library, mission))?.builtIn === false) continue;
        await storeLevel(library, mission, {
          level: await readLevel(join(folder, `${keyOf(mission)}.tmj`)),
          builtIn: true,
        });
      }
    },
    async load({ options: { mission }, library }) {
      const entry = (await entryOf(library, mission)) ?? refuse('no-such-mission', `There is no mission ${mission}.`);
      return { level: entry.level, last: !(await library.get(keyOf(mission + 1))) };
    },
  });
}
