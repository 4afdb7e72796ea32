import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';

// Runs turbo, and shows its output only if it fails, so that what `npm start` prints is the server's own.
const turbo = createRequire(import.meta.url).resolve('turbo/bin/turbo');
const flags = ['run', '--output-logs=errors-only', '--no-update-notifier', ...process.argv.slice(2)];
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1' };
const { status, stdout, stderr } = spawnSync(process.execPath, [turbo, ...flags], { env, encoding: 'utf8' });
if (status !== 0) {
  console.error(stdout, stderr);
  process.exit(status ?? 1);
}
