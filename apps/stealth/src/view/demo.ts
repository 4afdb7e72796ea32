import { playOffline } from '@game/client';
import { autopilot } from '../rules/bot.ts';
import { stealth } from '../rules/game.ts';
import { PRACTICE } from './practice.ts';
import type { Scene } from './scene.ts';

/** Beside the menu, two bots play the practice level until `signal` aborts. */
export async function playDemo(scene: Scene, signal: AbortSignal): Promise<void> {
  while (!signal.aborted && scene.stage.element.checkVisibility()) {
    const match = await playOffline(stealth, { content: { level: PRACTICE, last: true } });
    const round = new AbortController();
    scene.show(match, round.signal);
    autopilot(match);
    await new Promise<void>((resolve) => match.subscribe(() => (match.result || signal.aborted) && resolve()));
    round.abort();
    await match.leave();
  }
}
