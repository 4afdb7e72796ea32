import { defineElements } from '@game/ui';
import { html, render } from 'lit';
import { tiles } from '../rules/game.ts';
import { COLOURS, SHAPES } from '../rules/tile.ts';
import { face } from './face.ts';
import { explain } from './players.ts';
import { positionOf, Tabletop } from './tabletop.ts';

defineElements();

/** A board to stand beside the menu. Where a tile lies gives its colour and shape, so every line is legal. */
const ART = ['..##..', '######', '#..#..', '#.####', '...#.#', '.###..'];

const artTiles = ART.flatMap((row, y) =>
  [...row].flatMap((mark, x) => (mark === '#' ? { x, y, colour: COLOURS[y], shape: SHAPES[x] } : [])),
);
render(
  artTiles.map((tile) => html`<div class="tile" .style=${positionOf(tile)}>${face(tile)}</div>`),
  document.querySelector<HTMLElement>('#art')!,
);

document.querySelector('game-shell')!.open({
  game: tiles,
  server: new URL('..', location.href),
  back: { href: '../', label: 'Arcade' },
  accountUrl: '../account/?game=tiles',
  labels: { clock: '60 s a turn', lateJoining: 'Players may join mid-game' },
  show: (showing) => new Tabletop(document.querySelector('#game')!, showing),
  explain,
  scores: ({ view }) => view.scores,
});
