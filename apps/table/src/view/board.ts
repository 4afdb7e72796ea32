import { html, type TemplateResult } from 'lit';
import { rentOf, type Square, SQUARES } from '../rules/board.ts';
import type { View } from '../rules/schema.ts';
import { placeOf, SEAT_COLOURS, tokenAt } from './layout.ts';

const DISTRICTS = ['#a9805b', '#7cc6d8', '#e58bb0', '#f09a4a', '#e2574c', '#e9c83f', '#4fae7b', '#5b7fdb'];

const ICONS: Record<Exclude<Square['kind'], 'plot'>, string> = {
  harbour:
    'M12 7a2 2 0 1 0 0-4 2 2 0 0 0 0 4v14M8 10h8M4 14c0 4 4 7 8 7s8-3 8-7M2.5 16 4 14l2.5 1M21.5 16 20 14l-2.5 1',
  lighthouse: 'M8 21l2-12h4l2 12M5 21h14M10 9V6l2-3 2 3v3M9 15h6M3 5l4 1.5M21 5l-4 1.5',
  cove: 'M4 19v-8a4 4 0 0 1 4-4h8a4 4 0 0 1 4 4v8ZM4 12h16M11 12v3h2v-3M8 7v12M16 7v12',
  customs: 'M12 4v16M8 20h8M4 7h16M5 7l-3 7h6ZM19 7l-3 7h6Z',
  chance: 'M8 8.5a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 19.5v.1',
};

function colourOf(seat: number): string {
  return `--seat: ${SEAT_COLOURS[seat - 1]}`;
}

/** A seat's number on its colour. */
export function badge(seat: number): TemplateResult {
  return html`<span class="badge" aria-hidden="true" .style=${colourOf(seat)}>${seat}</span>`;
}

function renderSquare(view: View, square: Square, index: number, lit: boolean): TemplateResult {
  const { column, row } = placeOf(index);
  const place = `grid-area: ${row + 1} / ${column + 1}`;
  if (square.kind !== 'plot') {
    return html`<li class="square ${square.kind}" aria-current=${lit} .style=${place}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[square.kind]} /></svg>
      <span class="name">${square.name}</span>
      ${square.kind === 'cove' && view.pot ? html`<b class="pot">${view.pot}</b>` : ''}
    </li>`;
  }
  const deed = view.deeds.get(index);
  const sum = deed ? rentOf(view.deeds, index) : square.price;
  const label = deed ? `seat ${deed.owner}'s, rent ${sum}` : `for sale at ${sum}`;
  return html`<li
    class="square plot ${deed ? 'owned' : ''}"
    aria-current=${lit}
    aria-label="${square.name}, ${label}"
    title="${square.name}, ${label}"
    .style="${place}; --district: ${DISTRICTS[square.district]}; ${deed ? colourOf(deed.owner) : ''}"
  >
    <span class="band"
      >${deed && html`${badge(deed.owner)}${Array.from({ length: deed.floors }, () => html`<i></i>`)}`}</span
    >
    <span class="name">${square.name}</span>
    <b class="sum">${deed ? html`<small>rent</small>` : ''}${sum}</b>
  </li>`;
}

/** The squares and tokens, round `centre`. */
export function renderBoard(view: View, rolling: boolean, centre: TemplateResult): TemplateResult {
  const lit = view.offer && !rolling ? view.players.get(view.current)!.at : undefined;
  return html`<div class="board">
    <ol aria-label="The board">
      ${SQUARES.map((square, index) => renderSquare(view, square, index, index === lit))}
    </ol>
    <div class="centre">${centre}</div>
    ${[...view.players].map(([seat, { at, out }]) => html`<span class="token badge" aria-hidden="true" data-seat=${seat} ?data-current=${seat === view.current} ?hidden=${out} .style="${colourOf(seat)}; translate: ${tokenAt(at, seat)}">${seat}</span>`)}
  </div>`;
}

/** The cells of a three by three grid that have a pip, for each face. */
const PIPS = ['4', '08', '048', '0268', '02468', '023568'];

export function renderDice(dice: readonly number[]): TemplateResult {
  const pip = (cell: number): string => `grid-area: ${1 + Math.floor(cell / 3)} / ${1 + (cell % 3)}`;
  return html`<div class="dice" role="img" aria-label="Dice: ${dice.join(' and ')}">
    ${dice.map((face) => html`<div class="die">${[...PIPS[face - 1]].map((cell) => html`<i .style=${pip(Number(cell))}></i>`)}</div>`)}
  </div>`;
}
