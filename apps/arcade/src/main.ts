import { createAccounts } from '@game/accounts';
import { blocks, blocksPage } from '@game/blocks';
import { createServer } from '@game/server';
import { classic, snake, snakeBackend, snakePage } from '@game/snake';
import { stealth, stealthBackend, stealthPage } from '@game/stealth';
import { table, tableBackend, tablePage } from '@game/table';
import { tiles, tilesBackend, tilesPage } from '@game/tiles';
import cluster from 'node:cluster';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { greeting } from './greeting.ts';

const POLICY = "default-src 'self'; connect-src 'self' ws: wss:; object-src 'none'; base-uri 'none'";

try {
  const server = await createServer({
    games: [snake, tiles, stealth, table, blocks],
    backends: [snakeBackend, tilesBackend, stealthBackend, tableBackend],
    accounts: createAccounts({ siteName: 'Arcade' }),
    protocols: [classic],
    static: {
      '/': fileURLToPath(new URL('../public', import.meta.url)),
      '/account': fileURLToPath(new URL('./account', import.meta.url)),
      '/snake': snakePage,
      '/tiles': tilesPage,
      '/stealth': stealthPage,
      '/table': tablePage,
      '/blocks': blocksPage,
    },
    staticHeaders: { 'content-security-policy': POLICY },
  });
  if (!cluster.worker || cluster.worker.id === 1) console.log(greeting(server.url, server.host!, networkInterfaces()));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
