import { defineGame, refuse, t } from '@game/core';

export const nim = defineGame({
  name: 'nim',
  players: { min: 2, max: 2 },
  turns: true,
  state: { sticks: t.int(0, 13) },
  setup: () => ({ sticks: 13 }),
  onLeave: (_state, { seats, end }) => end({ winners: [...seats.keys()] }),
  moves: {
    take: {
      args: { count: t.int(1, 3) },
      run(state, { count }, { seat, turn, end }) {
        if (count > state.sticks) refuse('too-many', `Only ${state.sticks} are left.`);
        state.sticks -= count;
        if (state.sticks) turn.next();
        else end({ winners: [seat] });
      },
    },
  },
  bot: ({ sticks }, { moves }) => moves.take({ count: sticks % 4 || 1 }),
});
