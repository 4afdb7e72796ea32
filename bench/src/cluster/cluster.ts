import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, startMariaDb, startNginx, startPostgres, startRedis } from '../../../scripts/services/index.ts';
import { type Figure, judge, summarise } from '../report.ts';
import { Remote } from '../rpc.ts';
import { type Effort, isSmoke, type Metrics } from '../run.ts';
import { costs } from './costs.ts';
import { GAMES } from './games.ts';
import type { NodeCalls } from './node-process.ts';
import type { PlayerCalls } from './players-process.ts';

const BUDGETS = { 'failover-ms': 10_000, 'handover-ms': 1000, lost: 0, doubled: 0 };
const DATABASES = { postgres: startPostgres, mariadb: startMariaDb };
/** Of each game. */
const MATCHES = 100;
const OUTAGE_MS = 2000;

/** Three nodes behind nginx, through one fault after another. Each fault strikes the node with the most matches. */
async function run(startDatabase: typeof startPostgres, effort: Effort): Promise<Metrics> {
  await using stops = new AsyncDisposableStack();
  const ports = [await freePort(), await freePort(), await freePort()];
  const database = stops.adopt(await startDatabase({ sync: !isSmoke(effort) }), (service) => service.stop());
  const redis = stops.adopt(await startRedis(), (service) => service.stop());
  const nginx = stops.adopt(await startNginx(ports), (service) => service.stop());
  const url = await database.freshDatabase();
  const spawn = <Calls extends NodeCalls | PlayerCalls>(module: string): Remote<Calls> =>
    stops.adopt(new Remote<Calls>(`./cluster/${module}.js`), (remote) => remote.end('SIGKILL'));

  const nodes: Remote<NodeCalls>[] = [];
  const start = (at: number): Promise<void> =>
    (nodes[at] = spawn<NodeCalls>('node-process')).call('serve', ports[at], url, redis.url);
  const counts = (some = nodes): Promise<number[]> => Promise.all(some.map((node) => node.call('matches')));
  const matches = Math.ceil(MATCHES * effort.scale);
  const players = spawn<PlayerCalls>('players-process');
  await Promise.all([...ports.keys()].map(start));
  await players.call('join', nginx.url, matches);

  async function waitThrough(fault: (at: number) => Promise<unknown>, replace = false): Promise<number> {
    await sleep(effort.warmUpMs / 4);
    const held = await counts();
    const at = held.indexOf(Math.max(...held));
    await players.call('watch');
    await fault(at);
    const waitMs = await players.call('longestWait');
    if (replace) await start(at);
    return waitMs;
  }
  /** It thaws only when the others have taken all its matches, and so with writes that it may no longer make. */
  async function freeze(at: number): Promise<void> {
    nodes[at].signal('SIGSTOP');
    const taken = async (): Promise<number> => (await counts(nodes.toSpliced(at, 1))).reduce((a, b) => a + b);
    while ((await taken()) < matches * GAMES.length) await sleep(50);
    nodes[at].signal('SIGCONT');
  }
  const restart = (service: typeof redis) => async () => {
    await service.restart(() => sleep(OUTAGE_MS));
    await players.call('watch');
  };

  let used!: Metrics;
  await sleep(effort.warmUpMs);
  const calm = await waitThrough(async () => {
    used = await costs(nodes, redis, startDatabase === startPostgres, effort.measureMs);
  });
  const killed = await waitThrough((at) => nodes[at].end('SIGKILL'), true);
  const stopped = await waitThrough((at) => nodes[at].end('SIGTERM'), true);
  const frozen = await waitThrough(freeze);
  const afterRedis = await waitThrough(restart(redis));
  const afterDatabase = await waitThrough(restart(database));

  // What counts is what a new server finds in the database.
  const seats = await players.call('stop');
  await players.end();
  await Promise.all(nodes.map((node) => node.end('SIGTERM')));
  await start(0);
  const stored = await nodes[0].call('made', seats);
  const total = (count: (made: number[], kept: number[]) => number): number =>
    seats.reduce((sum, { made }, at) => sum + count(made, stored[at]), 0);
  return {
    'failover-ms': Math.max(killed, frozen),
    'handover-ms': stopped,
    lost: total((made, kept) => new Set(made).difference(new Set(kept)).size),
    doubled: total((_made, kept) => kept.length - new Set(kept).size),
    moves: total((made) => made.length),
    'calm-ms': calm,
    'kill-ms': killed,
    'freeze-ms': frozen,
    'redis-ms': afterRedis,
    'database-ms': afterDatabase,
    ...used,
  };
}

export async function cluster(effort: Effort): Promise<Figure[]> {
  const runs = { postgres: [], mariadb: [] } as Record<keyof typeof DATABASES, Metrics[]>;
  const steps = Object.entries(runs).map(([name, own]) => async () => {
    while (own.length < effort.runs) own.push(await run(DATABASES[name as keyof typeof runs], effort));
  });
  // A smoke run is mostly waiting.
  if (isSmoke(effort)) await Promise.all(steps.map((step) => step()));
  else for (const step of steps) await step();

  const figures = Object.entries(runs).flatMap(([name, own]) => summarise('cluster', name, own));
  const all = Object.values(runs).flat();
  const worst = Object.keys(BUDGETS).map((name) => [name, Math.max(...all.map((each) => each[name]))]);
  console.log('  The worst run:');
  figures.push(...judge('cluster', [Object.fromEntries(worst)], BUDGETS));
  if (all.some(({ lost, doubled }) => lost || doubled)) throw new Error('Answered moves were lost or doubled');
  return figures;
}
