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
    });
  },
  cpuMs,
};

export type StealthServerCalls = typeof calls;
answer(calls);
