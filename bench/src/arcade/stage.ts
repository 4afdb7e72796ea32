import { join } from 'node:path';
import { Remote } from '../rpc.ts';
import { freePort, inScratchFolder } from '../run.ts';
import type { ArcadePlayerCalls } from './players-process.ts';
import type { ArcadeServerCalls } from './server-process.ts';

/** Long enough for a soak. */
export const LIFETIME_MS = 45 * 60_000;

export interface Stage {
  readonly server: Remote<ArcadeServerCalls>;
  readonly players: Remote<ArcadePlayerCalls>;
  readonly port: number;
}

/** Gives `use` a server of the five games and a process for its players, and ends both however it goes. */
export function onStage<T>(use: (stage: Stage) => Promise<T>): Promise<T> {
  return inScratchFolder(async (folder) => {
    const port = await freePort();
    const server = new Remote<ArcadeServerCalls>('./arcade/server-process.js');
    const players = new Remote<ArcadePlayerCalls>('./arcade/players-process.js');
    try {
      await server.call('serve', port, join(folder, 'games.db'));
      return await use({ server, players, port });
    } finally {
      await players.end();
      await server.end();
    }
  });
}
