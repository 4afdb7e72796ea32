import { type PlayedMatch, rematch } from '@game/client';
import { autopilot, stealth } from '@game/stealth';
import { Crowd } from '../crowd.ts';
import { answer, cpuMs } from '../rpc.ts';

const LEVELS = 5;
const crowd = new Crowd();
let ticks = 0;

/** Plays by the game's own bot, on the client's own view, and swaps roles whenever the mission ends. */
async function play(first: PlayedMatch<typeof stealth>): Promise<void> {
  for (let match = first; ; match = await rematch(match, { choice: 'swap' })) {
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
      const [agent, handler] = [await crowd.connect(port), await crowd.connect(port)];
      const match = await agent.createMatch(stealth, { options: { mission: 1 + (count % LEVELS) }, autoStart: true });
      for (const each of [match, await handler.joinMatch(stealth, match.id)]) void play(each);
    }
  },

  /** Each is for a second. `bytes` has one figure for each client. */
  async measure(ms: number): Promise<{ bytes: number[]; ticks: number; cores: number }> {
    const before = { ticks, cpuMs: cpuMs() };
    const { bytes, seconds } = await crowd.listen(ms);
    return {
      bytes,
      ticks: (ticks - before.ticks) / bytes.length / seconds,
      cores: (cpuMs() - before.cpuMs) / 1000 / seconds,
    };
  },
};

export type StealthPlayerCalls = typeof calls;
answer(calls);
