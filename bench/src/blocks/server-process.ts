import { blocksPage, CHUNK } from '@game/blocks';
import { connect } from '@game/client';
import type { Answer } from '@game/core';
import { createServer, type GameServer } from '@game/server';
import { setTimeout as sleep } from 'node:timers/promises';
import { answer, cpuMs, memory } from '../rpc.ts';
import { EDITS_A_CHUNK, stocked } from './stocked.ts';

/** A player's range covers a square of this many chunks. */
const BATCH = 8;

type Moves = Record<'send' | 'build', (args: object) => Promise<Answer>>;

let server: GameServer;
const movesOf = (id: string): Moves => server.match(stocked, id).moves as never;

const calls = {
  async serve(port: number, database: string): Promise<void> {
    server = await createServer({ games: [stocked], static: { '/blocks': blocksPage }, port, database, idleMs: 500 });
  },

  /** Builds up a square around the middle of the public world, through the engine, and lets the world fall asleep. */
  async stock(edits: number): Promise<void> {
    const client = await connect(server.url);
    const match = await client.quickMatch(stocked);
    const { send, build } = movesOf(match.id);
    const count = edits / EDITS_A_CHUNK;
    const side = Math.ceil(Math.sqrt(count));
    const batches = new Map<string, { x: number; y: number }[]>();
    for (let at = 0; at < count; at++) {
      const [column, row] = [at % side, Math.floor(at / side)];
      const name = [column, row].map((each) => Math.floor(each / BATCH)).join();
      batches.set(name, [
        ...(batches.get(name) ?? []),
        { x: (column - (side >> 1)) * CHUNK, y: (row - (side >> 1)) * CHUNK },
      ]);
    }
    for (const spots of batches.values()) {
      await send({ seat: match.seat, x: spots[0].x + (BATCH / 2) * CHUNK, y: spots[0].y + (BATCH / 2) * CHUNK });
      await Promise.all(
        spots.map(async (spot) => {
          while (!(await build(spot)).ok) await sleep(50);
        }),
      );
    }
    await match.leave();
    client.close();
    while (server.stats().matches) await sleep(100);
  },

  async send(id: string, places: { seat: number; x: number; y: number }[]): Promise<void> {
    await Promise.all(places.map((place) => movesOf(id).send(place)));
  },

  cpuMs,
  memory,
};

export type BlocksServerCalls = typeof calls;
answer(calls);
