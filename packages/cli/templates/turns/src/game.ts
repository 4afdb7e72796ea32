import { defineGame, refuse, searchBot, t } from '@game/core';
import { COLUMNS, hasFour, ROWS } from './board.ts';

// The server and the page both import this. Rules change `state` in place, and the engine checks, sends and saves it.
export const game = defineGame({
  name: 'my-game',
  players: { min: 2, max: 2 },
  spectators: true,
  turns: true,

  state: {
    // Each column lists whose discs are in it, from the bottom up.
    columns: t.list(t.list(t.seat(), { maxLength: ROWS }), { maxLength: COLUMNS }),
  },
  setup: () => ({
    columns: Array.from({ length: COLUMNS }, () => []),
  }),

  moves: {
    drop: {
      args: { column: t.int(0, COLUMNS - 1) },
      run({ columns }, { column }, { seat, turn, end }) {
        if (columns[column].length === ROWS) refuse('full', 'That column is full.');
        columns[column].push(seat);
        if (hasFour(columns, column, columns[column].length - 1)) end({ winners: [seat] });
        else if (columns.every((discs) => discs.length === ROWS)) end({ winners: [] });
        else turn.next();
      },
    },
  },
  onLeave: (_state, { seats, end }) => end({ winners: [...seats.keys()] }),

  // A list of the legal moves is all that the bot needs: it finds a good one by playing many games out.
  legalMoves(view, { moves }) {
    for (const [column, discs] of view.columns.entries()) {
      if (discs.length < ROWS) moves.drop({ column });
    }
  },
  bot: searchBot(import.meta.url),
});
