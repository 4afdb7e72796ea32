import { defineGame, refuse, t } from '@game/core';

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];

export const ticTacToe = defineGame({
  name: 'tic-tac-toe',
  players: { min: 2, max: 2 },
  turns: true,
  state: { cells: t.map(t.int(0, 8), t.seat()) },
  setup: () => ({ cells: new Map() }),
  onLeave: (_state, { seats, end }) => end({ winners: [...seats.keys()] }),
  moves: {
    mark: {
      args: { cell: t.int(0, 8) },
      run({ cells }, { cell }, { seat, turn, end }) {
        if (cells.has(cell)) refuse('taken', 'That cell is taken.');
        cells.set(cell, seat);
        if (LINES.some((line) => [...line].every((at) => cells.get(Number(at)) === seat))) end({ winners: [seat] });
        else if (cells.size === 9) end({ winners: [] });
        else turn.next();
      },
    },
  },
});
