import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Figure, judge } from '../report.ts';
import { Remote } from '../rpc.ts';
import { type Effort, freePort, inScratchFolder, isSmoke, type Metrics } from '../run.ts';
import type { BlocksPlayerCalls } from './players-process.ts';
import type { BlocksServerCalls } from './server-process.ts';
import { walking } from './walking.ts';

const BUDGETS = { 'join-ms': 1000, growth: 1.2, cores: 0.25, 'bytes-per-s': 2000, 'frame-p99-ms': 4 };
const EDITS = { small: 100_000, large: 1_000_000 };
const PLAYERS = 100;
const GROUP = 11;
/** In blocks: beyond each other's sight. */
const GROUP_GAP = 128;

interface World {
  readonly server: Remote<BlocksServerCalls>;
  readonly players: Remote<BlocksPlayerCalls>;
  readonly port: number;
}

/** A new server process, on a database that another has filled. */
function inWorld<T>(edits: number, use: (world: World) => Promise<T>): Promise<T> {
  return inScratchFolder(async (folder) => {
    const [builder, server] = [1, 2].map(() => new Remote<BlocksServerCalls>('./blocks/server-process.js'));
    const players = new Remote<BlocksPlayerCalls>('./blocks/players-process.js');
    try {
      const port = await freePort();
      await builder.call('serve', port, join(folder, 'games.db'));
      await builder.call('stock', edits);
      await builder.end();
      await server.call('serve', port, join(folder, 'games.db'));
      return await use({ server, players, port });
    } finally {
      await Promise.all([builder, players, server].map((remote) => remote.end()));
    }
  });
}

/** Players walk and build in groups, which stand in a square around the middle. */
async function crowded({ server, players, port }: World, count: number, effort: Effort): Promise<Metrics> {
  const { id, seats } = await players.call('join', port, count);
  const side = Math.ceil(Math.sqrt(Math.round(count / GROUP) || 1));
  const places = seats.map((seat, at) => {
    const group = at % (side * side);
    const [x, y] = [group % side, Math.floor(group / side)].map((each) =>
      Math.round((each - (side - 1) / 2) * GROUP_GAP),
    );
    return { seat, x, y };
  });
  await server.call('send', id, places);
  await sleep(300);
  await players.call('play');
  await sleep(effort.warmUpMs);
  const [cpuMs, start] = [await server.call('cpuMs'), performance.now()];
  const seen = await players.call('measure', 2 * effort.measureMs);
  const cores = ((await server.call('cpuMs')) - cpuMs) / (performance.now() - start);
  if (seen.ticks < (isSmoke(effort) ? 1 : 18)) throw new Error(`The world ran ${seen.ticks} ticks a second`);
  return { ...seen, cores, memory: await server.call('memory') };
}

async function runOnce(effort: Effort): Promise<Metrics> {
  const { scale } = effort;
  const many = Math.ceil(PLAYERS * scale);
  // The two worlds run at once, so that they are measured under the same conditions. One group fits in either.
  const { joined, small, large } = await inWorld(EDITS.small * scale, (smaller) =>
    inWorld(EDITS.large * scale, async (larger) => {
      const timed = await larger.players.call('timeJoin', larger.port);
      const both = await Promise.all([smaller, larger].map((world) => crowded(world, Math.min(GROUP, many), effort)));
      return { joined: timed, small: both[0], large: both[1] };
    }),
  );
  return inWorld(EDITS.large * scale, async (world) => {
    const drawn = await walking(`http://127.0.0.1:${world.port}/blocks/`, effort);
    const { cores, bytes, inSight, edits } = await crowded(world, many, effort);
    const growths = { 'cpu-growth': large.cores / small.cores, 'memory-growth': large.memory / small.memory };
    return {
      'join-ms': joined.ms,
      'edits-joined': joined.edits,
      growth: Math.max(...Object.values(growths)),
      ...growths,
      cores,
      'bytes-per-s': bytes,
      'in-sight': inSight,
      'edits-per-s': edits,
      ...drawn,
    };
  });
}

export async function blocks(effort: Effort): Promise<Figure[]> {
  const runs: Metrics[] = [];
  for (let run = 0; run < effort.runs; run++) runs.push(await runOnce(effort));
  return judge('blocks', runs, BUDGETS);
}
