import { createServer } from '@game/server';
import { stealth, stealthPage, unlockedBackend } from '@game/stealth';
import { answer, cpuMs } from '../rpc.ts';

const calls = {
  async serve(port: number, database: string): Promise<void> {
    await createServer({
      games: [stealth],
      backends: [unlockedBackend],
      static: { '/stealth': stealthPage },
      port,
      database,
      // The budget is a whole core, which is more than a node takes on by default.
      limits: { maxLoad: 1 },
    });
  },
  cpuMs,
};

export type StealthServerCalls = typeof calls;
answer(calls);
