import { defineGame } from '@game/core';
import { plotAt } from './board.ts';
import { wantsOffer } from './bot.ts';
import { log, retire } from './money.ts';
import { DECISION_MS, GRACE_MS, schema, START_CASH, TURNS } from './schema.ts';
import { accept, actorOf, decline, endsEarly, nextToken, roll } from './turn.ts';

export const table = defineGame({
  ...schema,
  name: 'table',
  players: { min: 2, max: 8, gatherMs: 3000, graceMs: GRACE_MS },
  // Only the order of the cards is secret.
  spectators: true,
  setup: () => ({
    players: new Map(),
    deeds: new Map(),
    current: 1,
    round: 1,
    rounds: 1,
    pot: 0,
    deck: [],
    log: new Map(),
    logged: 0,
  }),

  onJoin: ({ players }, { seat }) => void players.set(seat, { cash: START_CASH, at: 0, out: false }),
  onStart(state, context) {
    [state.current] = state.players.keys();
    state.rounds = Math.ceil(TURNS[context.options.length] / state.players.size);
    context.turn.set(actorOf(state, context));
  },
  onHost(state, context) {
    const { host, options, turn } = context;
    if (host && !options.ownTurns) log(state, { type: 'power', seat: host });
    if (turn.seat !== actorOf(state, context)) turn.set(actorOf(state, context));
  },
  onLeave(state, context) {
    const { seat, turn } = context;
    const { players, deeds, current, offer } = state;
    const { at } = players.get(current)!;
    const wasOffered = offer?.kind === 'buy-out' && deeds.get(at)!.owner === seat;
    if (!players.get(seat)!.out) retire(state, seat, 'left');
    if (wasOffered) state.offer = { kind: 'buy', cost: plotAt(at).price };
    if (seat === current) nextToken(state, context);
    else if (!endsEarly(state, context) && !turn.seat) turn.set(actorOf(state, context));
  },

  turns: { limitMs: DECISION_MS, onTimeout: (state, context) => (state.offer ? decline : roll)(state, {}, context) },
  moves: {
    roll: { when: ({ offer }) => !offer, run: roll },
    accept: { when: ({ offer }) => !!offer, run: accept },
    decline: { when: ({ offer }) => !!offer, run: decline },
  },

  botDelayMs: 1900,
  bot(view, { moves }) {
    if (!view.offer) moves.roll();
    else if (wantsOffer(view)) moves.accept();
    else moves.decline();
  },
});
