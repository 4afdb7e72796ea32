import { createServer } from '@game/server';
import cluster from 'node:cluster';
import { game } from './game.ts';

const POLICY = "default-src 'self'; connect-src 'self' ws: wss:; object-src 'none'; base-uri 'none'";

try {
  // It reads PORT, HOST, DATA_DIR, DATABASE_URL, REDIS_URL, WORKERS and the rest from the environment.
  const server = await createServer({
    games: [game],
    static: `${import.meta.dirname}/page`, // `game build` puts the page beside the server
    staticHeaders: { 'content-security-policy': POLICY },
  });
  if (!cluster.worker || cluster.worker.id === 1) console.log(`${game.name} is at ${server.url}`);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
