import { blocks, blocksPage } from '@game/blocks';
import { createServer, type GameServer } from '@game/server';
import { snake, snakePage } from '@game/snake';
import { stealth, stealthBackend, stealthPage } from '@game/stealth';
import { table, tablePage } from '@game/table';
import { tiles, tilesPage } from '@game/tiles';
import { fileURLToPath } from 'node:url';
import { answer, cpuMs } from '../rpc.ts';
import { field, nested, page, queue, USUAL_DEPTH } from './games.ts';

/** One client stands for many, and does not wait between its moves. */
const UNHURRIED = { movesPerSecond: 1e6, messagesPerSecond: 1e6, bytesPerSecond: 1e9, requestsPerSecond: 1e6 };
const games = [field, queue, page, nested(USUAL_DEPTH), nested(10 * USUAL_DEPTH), snake, tiles, stealth, table, blocks];
const arcade = (folder: string): string =>
  fileURLToPath(new URL(folder, import.meta.resolve('@game/arcade/package.json')));
let server: GameServer;

const calls = {
  async serve(port: number, database: string): Promise<void> {
    server = await createServer({
      games,
      backends: [stealthBackend],
      static: {
        '/': arcade('public'),
        '/account': arcade('dist/account'),
        '/snake': snakePage,
        '/tiles': tilesPage,
        '/stealth': stealthPage,
        '/table': tablePage,
        '/blocks': blocksPage,
      },
      limits: { ...UNHURRIED, maxLoad: Infinity },
      port,
      database,
    });
  },

  close: (): Promise<void> => server.close(),

  /** Garbage from before is collected first, so that it is not charged to what follows. */
  begin(): number {
    gc!();
    return cpuMs();
  },

  cpuMs,
};

export type WideServerCalls = typeof calls;
answer(calls, 15 * 60_000);
