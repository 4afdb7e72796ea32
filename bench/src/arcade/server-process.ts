import { blocks } from '@game/blocks';
import { createServer, type GameServer } from '@game/server';
import { snake, snakeBackend } from '@game/snake';
import { stealth, stealthBackend } from '@game/stealth';
import { table } from '@game/table';
import { tiles, tilesBackend } from '@game/tiles';
import { randomUUID } from 'node:crypto';
import { answer, memory } from '../rpc.ts';
import { LIFETIME_MS } from './stage.ts';

const metricsToken = randomUUID();
let server: GameServer;
let errors = 0;

const calls = {
  async serve(port: number, database: string): Promise<void> {
    server = await createServer({
      games: [snake, tiles, stealth, table, blocks],
      backends: [snakeBackend, tilesBackend, stealthBackend],
      port,
      database,
      metricsToken,
      log: { warn() {}, error: (fields, message) => console.error(++errors, message, fields) },
    });
  },

  /** What Prometheus would collect, by name and labels, without the node's. */
  async metrics(): Promise<Record<string, number>> {
    const response = await fetch(`${server.url}/game/metrics`, {
      headers: { authorization: `Bearer ${metricsToken}` },
    });
    const lines = (await response.text()).replaceAll(/node="[^"]*",?/g, '').replaceAll('{}', '');
    return Object.fromEntries(lines.matchAll(/^(\w\S*) (\S+)$/gm).map(([, name, value]) => [name, Number(value)]));
  },

  /** `timers` are the scheduler's tasks, and `handles` all that keeps Node running but for the players' sockets. */
  async census() {
    const heapBytes = await memory();
    const stats = server.stats();
    const handles = process.getActiveResourcesInfo().length - stats.connections;
    return { ...stats, heapBytes, rssBytes: process.memoryUsage.rss(), handles, errors };
  },
};

export type ArcadeServerCalls = typeof calls;
answer(calls, LIFETIME_MS);
