import { type AnyGame, defineGame, t } from '@game/core';

/** A game that keeps every move in order, so that one that is lost or doubled shows. */
function tally(name: string, tickRate?: number): AnyGame {
  return defineGame({
    name,
    tickRate,
    players: { min: 2, max: 2 },
    state: { made: t.map(t.seat(), t.list(t.int())), steps: t.int() },
    setup: () => ({ made: new Map(), steps: 0 }),
    onJoin: (state, { seat }) => void state.made.set(seat, []),
    step: tickRate ? (state) => void state.steps++ : undefined,
    moves: { add: { args: { n: t.int() }, run: (state, { n }, { seat }) => void state.made.get(seat)!.push(n) } },
  });
}

export const GAMES = [tally('turns'), tally('ticks', 20)];
