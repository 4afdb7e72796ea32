import { openLibrary } from '@game/server';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { readLevel } from './levels/from-tiled.ts';
import { firstFreeMission, storeLevel } from './levels/library.ts';
import { stealth } from './rules/game.ts';
import { MAX_MISSION } from './rules/schema.ts';

const USAGE = 'Usage: npm run import-level -- MAP.tmj [--mission N] [--check]';

async function importLevel(): Promise<string> {
  const options = { mission: { type: 'string' }, check: { type: 'boolean' } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (positionals.length !== 1) throw new Error(USAGE);
  const wanted = values.mission === undefined ? undefined : Number(values.mission);
  if (wanted !== undefined && !(Number.isInteger(wanted) && wanted >= 1 && wanted <= MAX_MISSION))
    throw new Error(`A mission's number is from 1 to ${MAX_MISSION}.`);

  // npm runs a script in the project's root, and says where it was called from.
  const level = await readLevel(resolve(process.env.INIT_CWD ?? '', positionals[0]));
  if (values.check) return `${JSON.stringify(level.title)} is a good level. Nothing was stored.`;
  const library = await openLibrary(stealth);
  try {
    const mission = wanted ?? (await firstFreeMission(library));
    if (!mission) throw new Error(`All ${MAX_MISSION} missions are taken. Replace one with --mission.`);
    await storeLevel(library, mission, { level, builtIn: false });
    return `${JSON.stringify(level.title)} is now mission ${mission}.`;
  } finally {
    await library.close();
  }
}

try {
  console.log(await importLevel());
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
