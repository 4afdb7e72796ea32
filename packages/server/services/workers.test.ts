import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, it, onTestFinished } from 'vitest';
import { freePort } from '../../../scripts/services/index.ts';
import { bundled } from '../test/deployment.ts';
import { eventually } from '../test/harness.ts';
import { KILLED_GAMES } from '../test/tally.ts';
import { across, clusterServices } from './nodes.ts';

const { cluster } = clusterServices();
const program = bundled(new URL('workers-server.ts', import.meta.url));

async function start(settings) {
  const { database, redis } = await cluster(0);
  const env = { PORT: await freePort(), DATABASE_URL: database, REDIS_URL: redis, WORKERS: 2, ...settings };
  const child = spawn(process.execPath, [program], { env, stdio: ['ignore', 'pipe', 'ignore'] });
  const workers = [];
  createInterface(child.stdout).on('line', (line) => line.includes('"serving"') && workers.push(JSON.parse(line)));
  onTestFinished(() => child.kill('SIGKILL'));
  return { child, workers, exited: once(child, 'close') };
}

it('runs workers on one port, replaces one that is killed, and stops them all', async () => {
  const { child, workers, exited } = await start();
  await eventually(() => workers.length).toBe(2);
  const server = { url: workers[0].serving };
  // One for each worker.
  const matches = [await across(KILLED_GAMES[0], server, server), await across(KILLED_GAMES[0], server, server)];
  await Promise.all(matches.map(({ ada }) => ada.moves.add({ n: 1 })));

  process.kill(workers[0].pid, 'SIGKILL');
  expect(await Promise.all(matches.map(({ ada }) => ada.moves.add({ n: 2 })))).toEqual([{ ok: true }, { ok: true }]);
  await eventually(() => matches.map(({ bob }) => bob.view.made.get(1))).toEqual(Array(2).fill([1, 2]));
  await eventually(() => workers.map(({ serving }) => serving)).toEqual(Array(3).fill(server.url));

  child.kill('SIGTERM');
  await exited;
  for (const { pid } of workers) expect(() => process.kill(pid, 0)).toThrow('ESRCH');
});

it('gives up, and does not start workers for ever, when a setting is wrong', async () => {
  const { exited } = await start({ REDIS_URL: `redis://127.0.0.1:${await freePort()}` });
  expect(await exited).toEqual([1, null]);
});
