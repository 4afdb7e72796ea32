import { defineElements } from '@game/ui';
import { worthOf } from '../rules/board.ts';
import { table } from '../rules/game.ts';
import { TableView } from './table-view.ts';

defineElements();

document.querySelector('game-shell')!.open({
  game: table,
  server: new URL('..', location.href),
  back: { href: '../', label: 'Arcade' },
  accountUrl: '../account/?game=table',
  labels: {
    ownTurns: 'Each player acts for themselves',
    'length.standard': 'About 15 minutes',
    'length.short': 'About 4 minutes',
  },
  wanted: () => ({ options: { ownTurns: document.querySelector<HTMLInputElement>('#own-turns input')!.checked } }),
  bots: 2,
  show: (showing) => new TableView(document.querySelector('#game')!, showing),
  explain: ({ result }) =>
    result!.reason === 'last' ? 'Everyone else is out.' : 'The last round is over. Cash and plots both count.',
  scores: ({ view: { players, deeds } }) =>
    new Map([...players].map(([seat, { cash }]) => [seat, worthOf(deeds, seat, cash)])),
});
