import { defineGame, t } from '@game/core';

/** A game that keeps every move in order, so that one that is lost or doubled shows. It ends at `length` moves a seat. */
export function tallyGame(name, length, more = {}) {
  return defineGame({
    name,
    players: { min: 2, max: 2 },
    state: { made: t.map(t.seat(), t.list(t.int())), pin: t.secret(t.int()), rings: t.int() },
    timers: { ring: {} },
    setup: ({ random }) => ({ made: new Map(), pin: random.int(1, 1e9), rings: 0 }),
    onJoin: (state, { seat }) => void state.made.set(seat, []),
    onTimer: { ring: (state) => void state.rings++ },
    moves: {
      add: {
        args: { n: t.int() },
        run(state, { n }, { seat, end }) {
          state.made.get(seat).push(n);
          if ([...state.made.values()].every((made) => made.length >= length)) end({ winners: [seat] });
        },
      },
      wind: { args: { ms: t.int() }, run: (_state, { ms }, { after }) => after(ms, 'ring') },
      reveal: { run: (state, _args, { seat }) => void state.made.get(seat).push(state.pin) },
    },
    ...more,
  });
}

export const KILLED_GAMES = [tallyGame('turns', 12), tallyGame('ticks', 12, { tickRate: 30 })];
