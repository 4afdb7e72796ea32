import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { tarballOf } from './carry.js';
import { ROOT, run } from './terminal.ts';

/** Packs the packages, unless TARBALLS names a folder that has them, and makes a game from the tarballs. */
export default async function install({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'starter-'));
  const remove = () => rm(folder, { recursive: true, force: true });
  const TARBALLS = resolve(process.env.TARBALLS || join(folder, 'tarballs'));
  try {
    if (!process.env.TARBALLS) await run('npm run pack -- "$TARBALLS"', ROOT, { TARBALLS });
    await run(`npx -y "file:$TARBALLS/${tarballOf('cli')}" new my-game --template realtime`, folder, { TARBALLS });
  } catch (error) {
    await remove();
    throw error;
  }
  provide('tarballs', TARBALLS);
  provide('installed', join(folder, 'my-game'));
  return remove;
}
