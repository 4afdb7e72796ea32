import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from '../../../packages/server/test/harness.ts';

/** Only a failing test waits this long, unless the machine is very busy. */
export const PATIENCE_MS = 60_000;

/** Each look into a page costs milliseconds, so it looks less often than the server's tests do. */
export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS, interval: 40 });

export const fromHere = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Nearly every test starts an arcade, and most of a start is loading modules. */
const NODE_COMPILE_CACHE = fromHere('../node_modules/.cache/node');

/** Runs the built arcade, as `npm start` does. */
export function runArcade(env) {
  const child = spawn(process.execPath, [fromHere('../dist/main.js')], {
    env: { PORT: '0', NODE_COMPILE_CACHE, ...env },
  });
  const printed = { stdout: '', stderr: '' };
  for (const name in printed) child[name].on('data', (text) => (printed[name] += text));
  const ended = once(child, 'close');
  const end = (signal) => (child.kill(signal), ended);
  onTestFinished(() => end('SIGKILL'));
  return { printed, ended, end };
}

export async function startArcade(env = { DATA_DIR: scratchFolder() }) {
  const arcade = runArcade(env);
  await expect.poll(() => arcade.printed.stdout + arcade.printed.stderr, { timeout: PATIENCE_MS }).toContain('http://');
  const [url, port] = /http:\/\/[\d.]+:(\d+)/.exec(arcade.printed.stdout);
  return {
    ...arcade,
    url,
    port,
    database: `${env.DATA_DIR}/games.db`,
    again: () => startArcade({ ...env, PORT: port }),
  };
}
