import { defineGame, refuse, searchBot, t } from '@game/core';
import { ticTacToe } from '../../../core/test/games/tic-tac-toe.ts';

export const noughts: typeof ticTacToe = {
  ...ticTacToe,
  legalMoves({ cells }, { moves }) {
    for (let cell = 0; cell < 9; cell++) if (!cells.has(cell)) moves.mark({ cell });
  },
  bot: searchBot(import.meta.url.replace('searched.ts', 'searched-in-thread.js')),
  botDelayMs: 1,
};

/** Each has a card from 1 to 9. The first player bets on having the higher one, or on having the lower one. */
export const highLow = defineGame({
  name: 'high-low',
  players: { min: 2, max: 2 },
  turns: true,
  state: {
    cards: t.map(
      t.seat(),
      t.secret(t.int(1, 9), (_card, viewer, owner) => viewer.seat === owner),
    ),
    bet: t.optional(t.enum('higher', 'lower')),
  },
  setup: () => ({ cards: new Map() }),
  onStart(state, { random, turn }) {
    const [first, second] = random.shuffle([1, 2, 3, 4, 5, 6, 7, 8, 9]);
    state.cards.set(1, first).set(2, second);
    turn.set(2);
  },
  moves: {
    bet: {
      args: { on: t.enum('higher', 'lower') },
      run(state, { on }, { seat, end }) {
        state.bet = on;
        const higher = state.cards.get(seat)! > state.cards.get(3 - seat)!;
        end({ winners: [higher === (on === 'higher') ? seat : 3 - seat] });
      },
    },
  },
  legalMoves: (_view, { moves }) => (['higher', 'lower'] as const).forEach((on) => moves.bet({ on })),
  guess({ cards }, { seat, random }) {
    cards.set(3 - seat, random.pick([1, 2, 3, 4, 5, 6, 7, 8, 9].filter((card) => card !== cards.get(seat))));
  },
  bot: searchBot(import.meta.url, { effort: 500 }),
});

/** Roll for as long as you dare: a 1 loses the turn's points. */
export const pig = defineGame({
  name: 'pig',
  players: { min: 2, max: 2 },
  state: { banked: t.map(t.seat(), t.int(0)), risked: t.int(0) },
  events: { rolled: { die: t.int(1, 6) } },
  setup: () => ({ banked: new Map(), risked: 0 }),
  onJoin: (state, { seat }) => void state.banked.set(seat, 0),
  onLeave: (_state, { seats, end }) => end({ winners: [...seats.keys()] }),
  turns: { limitMs: 10_000, onTimeout: (state) => void (state.risked = 0) },
  moves: {
    roll: {
      run(state, _args, { random, turn, emit }) {
        const die = random.int(1, 6);
        emit('rolled', { die });
        state.risked = die === 1 ? 0 : state.risked + die;
        if (die === 1) turn.next();
      },
    },
    bank: {
      run(state, _args, { seat, turn, end }) {
        if (!state.risked) refuse('nothing', 'Roll first.');
        state.banked.set(seat, state.banked.get(seat)! + state.risked);
        state.risked = 0;
        if (state.banked.get(seat)! >= 20) end({ winners: [seat] });
        else turn.next();
      },
    },
  },
  legalMoves({ risked }, { moves }) {
    moves.roll();
    if (risked) moves.bank();
  },
  bot: searchBot(import.meta.url, { effort: 2000 }),
});

/** Cell 42 wins in a thread of its own and cell 7 in the test's, so the bot's move tells where it thought. */
export const threaded = defineGame({
  name: 'threaded',
  players: { min: 2, max: 2 },
  turns: true,
  options: { broken: t.bool() },
  state: { cell: t.optional(t.int(0, 99)) },
  setup: () => ({}),
  onStart: (_state, { turn }) => turn.set(2),
  moves: {
    take: {
      args: { cell: t.int(0, 99) },
      run(state, { cell }, { seat, options, end }) {
        const apart = !('__vitest_worker__' in globalThis);
        if (apart && options.broken) throw new Error('Only a search gets here');
        state.cell = cell;
        end({ winners: [cell === (apart ? 42 : 7) ? seat : 1] });
      },
    },
  },
  legalMoves(_view, { moves }) {
    for (let cell = 0; cell < 100; cell++) moves.take({ cell });
  },
  bot: searchBot(import.meta.url.replace('searched.ts', 'searched-in-thread.js')),
  botDelayMs: 1,
});
