import type { PlayedMatch } from '@game/client';
import { DIRECTION_KEYS, Keyboard, onSwipe } from '@game/render-canvas';
import { defineElements, nameIn } from '@game/ui';
import type { Direction } from '../rules/board.ts';
import { snake } from '../rules/game.ts';
import { colourPicker } from './colours.ts';
import { playDemo } from './demo.ts';
import { element } from './dom.ts';
import { updateHud } from './hud.ts';
import { Scene, type Shown } from './scene.ts';

defineElements();

const scene = new Scene(element('#board'), updateHud);
const colour = colourPicker();

function steer(match: PlayedMatch<typeof snake>, signal: AbortSignal): void {
  const turn = (direction: Direction): void => void match.moves.turn({ direction });
  const keyboard = new Keyboard(DIRECTION_KEYS, turn);
  const stopSwipes = onSwipe(element('#game'), turn);
  const stop = (): void => {
    keyboard.destroy();
    stopSwipes();
  };
  match.subscribe(() => match.result && stop());
  signal.addEventListener('abort', stop);
}

function explain(match: Shown): string {
  const { winners, reason } = match.result!;
  const loser = 3 - winners[0];
  const who = loser === match.seat ? 'You' : nameIn(match, loser);
  const lengths = [...match.view.snakes.values()].map(({ body }) => body.length).sort((a, b) => b - a);
  if (reason === 'time') return `Time is up, at ${lengths.join(' to ')}.`;
  if (reason === 'forfeit') return `${who} left the match.`;
  return winners.length ? `${who} crashed.` : 'Both snakes crashed.';
}

document.querySelector('game-shell')!.open({
  game: snake,
  server: new URL('..', location.href),
  back: { href: '../', label: 'Arcade' },
  accountUrl: '../account/?game=snake',
  wanted: () => ({ data: { colour: colour() } }),
  allowLag: import.meta.env.MODE === 'development',
  home: (signal) => void playDemo(signal),
  show({ match, played, signal }) {
    scene.show(match);
    signal.addEventListener('abort', () => scene.show(undefined));
    if (played && !played.result) steer(played, signal);
  },
  explain,
});
