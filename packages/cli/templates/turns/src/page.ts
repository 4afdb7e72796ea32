import { defineElements, nameIn, type Showing } from '@game/ui';
import { COLUMNS, hasFour, ROWS } from './board.ts';
import { game } from './game.ts';

const board = document.querySelector<HTMLElement>('#board')!;
const status = document.querySelector<HTMLElement>('#status')!;

/** Draws a match that is played, watched or replayed. `played` has the moves, if this page has a seat. */
function show({ match, played, signal }: Showing<typeof game>): void {
  const buttons = Array.from({ length: COLUMNS }, (_, column) => {
    const button = document.createElement('button');
    button.append(...Array.from({ length: ROWS }, () => document.createElement('span')));
    button.onclick = async () => {
      const answer = await played!.moves.drop({ column });
      if (!answer.ok) status.textContent = answer.message;
    };
    return button;
  });
  board.replaceChildren(...buttons);

  function draw(): void {
    const { columns } = match.view;
    const mover = match.result ? undefined : match.turn.seat;
    const myTurn = !!played && mover === played.seat;
    status.textContent = myTurn ? 'Your turn' : mover ? `${nameIn(match, mover)} is thinking…` : 'The match is over';
    status.className = `seat-${mover}`;
    for (const [column, button] of buttons.entries()) {
      button.disabled = !myTurn;
      button.ariaLabel = `Column ${column + 1}: ${columns[column].map((seat) => nameIn(match, seat)).join(', ') || 'empty'}`;
      for (const [row, hole] of [...button.children].entries()) {
        hole.className = columns[column][row] ? `disc seat-${columns[column][row]}` : '';
        hole.classList.toggle('four', hasFour(columns, column, row));
      }
    }
  }
  draw();
  signal.addEventListener('abort', match.subscribe(draw));
}

defineElements();
document.querySelector('game-shell')!.open({ game, show });
