import { playOffline } from '@game/client';
import { chooseTurn } from '../rules/bot.ts';
import { snake } from '../rules/game.ts';
import { element } from './dom.ts';
import { Scene } from './scene.ts';

const scene = new Scene(element('#demo'));

/** Beside the menu, two bots play until `signal` aborts. */
export async function playDemo(signal: AbortSignal): Promise<void> {
  const match = await playOffline(snake);
  const leave = (): void => void match.leave();
  if (signal.aborted) return leave();
  scene.show(match, false);
  signal.addEventListener('abort', leave);
  match.subscribe(() => {
    if (match.closed) return scene.show(undefined);
    const direction = !match.result && chooseTurn(match.view, match.seat);
    if (direction) void match.moves.turn({ direction });
    if (!match.result) return;
    signal.removeEventListener('abort', leave);
    leave();
    void playDemo(signal);
  });
}
