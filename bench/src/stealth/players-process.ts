import { connect, type PlayedMatch } from '@game/client';
import { autopilot, stealth } from '@game/stealth';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { answer, cpuMs } from '../rpc.ts';

const LEVELS = 5;
const sockets: Socket[] = [];
let ticks = 0;

/** Plays by the game's own bot, on the client's own view, and swaps roles whenever the mission ends. */
async function play(first: PlayedMatch<typeof stealth>): Promise<void> {
  for (let match = first; ; match = await match.rematch({ choice: 'swap' })) {
    let { tick } = match;
    autopilot(match);
    await new Promise<void>((resolve) =>
      match.subscribe(() => {
        ticks += match.tick - tick;
        ({ tick } = match);
        if (match.result) resolve();
      }),
    );
  }
}

const calls = {
  async join(port: number, missions: number): Promise<void> {
    for (let count = 0; count < missions; count++) {
      const [agent, handler] = await Promise.all(
        [1, 2].map((side) => {
          const localAddress = `127.${side}.${count >> 7}.${1 + (count & 127)}`;
          const openSocket = (url: string): WebSocket =>
            new WebSocket(url, { localAddress }).on('upgrade', ({ socket }) => sockets.push(socket));
          return connect(`ws://127.0.0.1:${port}`, { openSocket });
        }),
      );
      const match = await agent.createMatch(stealth, { options: { mission: 1 + (count % LEVELS) }, autoStart: true });
      for (const each of [match, await handler.joinMatch(stealth, match.id)]) void play(each);
    }
  },

  /** Each is for a second. `bytes` has one figure for each client. */
  async measure(ms: number): Promise<{ bytes: number[]; ticks: number; cores: number }> {
    const before = { bytes: sockets.map(({ bytesRead }) => bytesRead), ticks, cpuMs: cpuMs(), at: performance.now() };
    await sleep(ms);
    const seconds = (performance.now() - before.at) / 1000;
    if (sockets.length !== before.bytes.length) throw new Error('A client lost its socket');
    return {
      bytes: sockets.map(({ bytesRead }, at) => (bytesRead - before.bytes[at]) / seconds),
      ticks: (ticks - before.ticks) / sockets.length / seconds,
      cores: (cpuMs() - before.cpuMs) / 1000 / seconds,
    };
  },
};

export type StealthPlayerCalls = typeof calls;
answer(calls);
