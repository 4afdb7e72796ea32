import { defineElements, type Showing } from '@game/ui';
import { nim } from './game.ts';

function show({ match, played, signal }: Showing<typeof nim>): void {
  function draw(): void {
    const sticks = document.querySelector('#sticks')!;
    sticks.replaceChildren(...Array.from({ length: match.view.sticks }, () => document.createElement('i')));
    sticks.ariaLabel = `${match.view.sticks} sticks`;
    for (const button of document.querySelectorAll('button')) {
      const count = Number(button.value);
      button.disabled = !played || match.turn.seat !== played.seat || count > match.view.sticks;
      button.onclick = () => played!.moves.take({ count });
    }
  }
  draw();
  signal.addEventListener('abort', match.subscribe(draw));
}

const player = await fetch('/api/player');
if (player.ok) {
  const user = await player.json();
  defineElements();
  document.querySelector('game-shell')!.open({ game: nim, user, show });
} else location.replace('/');
