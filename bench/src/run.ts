import getPort from 'get-port';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { PlayerCalls } from './players-process.ts';
import { Remote } from './rpc.ts';
import type { ServerCalls } from './server-process.ts';
import type { SystemName } from './systems/system.ts';
import type { Workload } from './workloads.ts';

export type Metrics = Record<string, number>;

const [FREEZE_LOOKS, FREEZE_LOOK_MS] = [50, 300];

export interface Effort {
  readonly runs: number;
  readonly warmUpMs: number;
  readonly measureMs: number;
  /** The share of the workload's rooms, and of a replay's length. */
  readonly scale: number;
}

/** A smoke run shares its machine, so it is not failed for being slow. */
export const isSmoke = ({ scale }: Effort): boolean => scale < 1;

export interface Arena {
  readonly players: Remote<PlayerCalls>;
  readonly port: number;
  /** Starts a server, each time on the same port and database. */
  serve(): Promise<Remote<ServerCalls>>;
}

export const freePort = (): Promise<number> => getPort({ host: '127.0.0.1' });

export async function inScratchFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'game-bench-'));
  return use(folder).finally(() => rm(folder, { recursive: true }));
}

/** Gives `use` its processes, and ends them and removes their files however it goes. */
export async function withProcesses<T>(
  system: SystemName,
  workload: Workload,
  saving: boolean,
  use: (arena: Arena) => Promise<T>,
): Promise<T> {
  return inScratchFolder(async (folder) => {
    const port = await freePort();
    const players = new Remote<PlayerCalls>('./players-process.js');
    const servers: Remote<ServerCalls>[] = [];
    const serve = async (): Promise<Remote<ServerCalls>> => {
      const server = new Remote<ServerCalls>('./server-process.js');
      servers.push(server);
      await server.call('serve', system, { workload, port, database: saving && join(folder, 'games.db') });
      return server;
    };
    try {
      return await use({ players, port, serve });
    } finally {
      await Promise.all([players, ...servers].map((remote) => remote.end()));
    }
  });
}

export function scaled(workload: Workload, { scale }: Effort): Workload {
  return { ...workload, rooms: Math.ceil(workload.rooms * scale) };
}

/** One run of one system. It throws if the server fell behind, or if a player's view is not the server's. */
export function runOnce(system: SystemName, workload: Workload, effort: Effort, saving = true): Promise<Metrics> {
  return withProcesses(system, workload, saving, async ({ players, port, serve }) => {
    const server = await serve();
    const [empty, emptyCode] = [await server.call('memory'), await server.call('code')];
    await players.call('join', system, workload, port);
    await sleep(effort.warmUpMs / (system === 'floor' ? 3 : 1));
    await players.call('decode');
    const { cpu, bytes, ticks } = await server.call('measure', effort.measureMs);
    const decode = await players.call('decode');
    const memory = ((await server.call('memory')) - empty) / workload.rooms;
    const code = ((await server.call('code')) - emptyCode) / workload.rooms;

    const due = (workload.rooms * workload.tickRate * effort.measureMs) / 1000;
    if (isSmoke(effort) ? !ticks : Math.abs(ticks / due - 1) > 0.25)
      throw new Error(`${system} ran ${ticks} ticks, where ${due} were due`);
    const metrics = { cpu, bytes: bytes / workload.players, memory, 'memory-code': code };
    if (system === 'floor') return metrics;
    await server.call('freeze');
    // The last frames may still be on their way.
    for (let looks = 1; ; looks++) {
      await sleep(FREEZE_LOOK_MS);
      const [held, seen] = [await server.call('digests'), await players.call('digests')];
      if (seen.length && new Set(seen).isSubsetOf(new Set(held))) break;
      if (looks === FREEZE_LOOKS) throw new Error(`A view in ${system} is not the server's`);
    }
    return { ...metrics, decode };
  });
}
