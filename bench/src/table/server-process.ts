import { Match } from '@game/core/engine';
import { createServer, type GameServer } from '@game/server';
import { table } from '@game/table';
import { Socket } from 'node:net';
import { queryObjects } from 'node:v8';
import { answer, cpuMs } from '../rpc.ts';

let server: GameServer;
let empty: Record<string, number>;

/** The server's own counts, and what a search of the heap finds. A seat lives in its `Match`. */
function census(): Record<string, number> {
  const inHeap = (type: typeof Match | typeof Socket): number => queryObjects(type, { format: 'count' });
  return { ...server.stats(), heapMatches: inHeap(Match), heapSockets: inHeap(Socket) };
}

const calls = {
  async serve(port: number, database: string, graceMs: number | undefined): Promise<void> {
    server = await createServer({
      games: [{ ...table, players: { ...table.players, ...(graceMs && { graceMs }) } }],
      port,
      database,
    });
    empty = census();
  },

  cpuMs,

  /** What is in memory that was not there when the server was new. */
  leftBehind(): Record<string, number> {
    return Object.fromEntries(
      Object.entries(census()).map(([name, count]) => [name, Math.max(count - empty[name], 0)]),
    );
  },
};

export type TableServerCalls = typeof calls;
answer(calls);
