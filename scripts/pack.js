import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { carry } from '../packages/cli/release/carry.js';

const [folder, ...extra] = process.argv.slice(2);
if (!folder || extra.length) {
  console.error('Usage: npm run pack -- <dir>');
  process.exit(2);
}
const destination = resolve(folder);
mkdirSync(destination, { recursive: true });
// pnpm runs this script, and says where it is itself.
const pnpm = process.env.npm_execpath;
console.log('Building the packages…');
const { status } = spawnSync(pnpm, ['--silent', 'task:build'], { stdio: 'inherit' });
if (status !== 0) process.exit(status ?? 1);
const packing = ['--filter', './packages/*', '--filter', '@game/arcade', 'pack', '--pack-destination', destination];
execFileSync(pnpm, packing, { stdio: ['ignore', 'ignore', 'inherit'] });
carry(destination);
console.log(`The tarballs are in ${destination}`);
