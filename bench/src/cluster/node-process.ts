import { createServer, type GameServer } from '@game/server';
import { sql } from 'kysely';
import { answer, cpuMs } from '../rpc.ts';
import { GAMES } from './games.ts';

let server: GameServer;

const calls = {
  async serve(port: number, database: string, redis: string): Promise<void> {
    // Every player has the same address.
    const limits = { maxConnectionsPerAddress: 10_000, requestsPerSecond: 10_000 };
    const log = process.env.BENCH_LOG ? undefined : { error() {}, warn() {} };
    server = await createServer({ games: GAMES, port, database, redis, limits, log });
  },

  matches: (): number => server.stats().matches,

  cpuMs,

  /** What PostgreSQL has written so far: transactions, and bytes of its log. */
  async written(): Promise<number[]> {
    const query = sql<object>`select txid_current() as count, pg_current_wal_lsn() - '0/0' as bytes`;
    return Object.values((await query.execute(server.db)).rows[0]).map(Number);
  },

  /** The moves that each seat has made. */
  async made(seats: { game: string; id: string; seat: number }[]): Promise<number[][]> {
    const found: number[][] = [];
    for (const { game, id, seat } of seats) {
      const { state } = await server
        .match(
          GAMES.find(({ name }) => name === game)!,
          id,
        )
        .read();
      found.push([...(state as { made: Map<number, number[]> }).made.get(seat)!]);
    }
    return found;
  },
};

export type NodeCalls = typeof calls;

answer(calls);
