import { defineGame, refuse, t } from '@game/core';
import { bestPlay } from './bot.ts';
import { cell, schema, tile, TURN_MS } from './schema.ts';
import { allTiles, HAND_SIZE, largestSet, type Tile } from './tile.ts';
import { finish, pass, play, refill, skip, swap } from './turn.ts';

/** Room for a play that is too long to be told so. */
const several = { maxLength: 2 * HAND_SIZE };

export const tiles = defineGame({
  ...schema,
  name: 'tiles',
  players: { min: 2, max: 6, gatherMs: 3000, dropIn: ({ lateJoining }) => lateJoining },
  defaultOptions: { clock: true },
  // A spectator sees no hand.
  spectators: true,
  setup: () => ({
    board: new Map(),
    bag: allTiles(),
    hands: new Map(),
    scores: new Map(),
    lastPlay: [],
    passed: new Set(),
  }),

  // Hands are dealt at the start, or a player could leave and join until they liked theirs.
  onJoin(state, { seat, random }) {
    const hand: Tile[] = [];
    if (state.bag.length < HAND_SIZE) refuse('too-late', 'The bag has too few tiles left to deal you in.');
    if ([...state.hands.values()].some(({ length }) => length)) refill(state, hand, random);
    state.hands.set(seat, hand);
    state.scores.set(seat, 0);
  },
  onStart(state, { random, turn }) {
    for (const hand of state.hands.values()) refill(state, hand, random);
    const largest = Math.max(...[...state.hands.values()].map(largestSet));
    turn.set(random.pick([...state.hands.keys()].filter((seat) => largestSet(state.hands.get(seat)!) === largest)));
  },
  onLeave(state, context) {
    state.bag.push(...state.hands.get(context.seat)!);
    state.hands.delete(context.seat);
    state.scores.delete(context.seat);
    state.passed.clear();
    if (state.hands.size < 2) finish(state, context, 'forfeit');
  },

  // With nobody there the clock stops, so that the match waits for them and does not play itself out.
  turns: {
    limitMs: ({ options, host }) => (options.clock && host ? TURN_MS : undefined),
    onTimeout: (state, context) => skip(state, context, context.turn.seat!, 'time-out'),
  },
  onHost(_state, { options, host, turn }) {
    if (options.clock && !host !== !turn.endsAtMs) turn.set(turn.seats);
  },

  moves: {
    play: { args: { tiles: t.list({ ...cell, ...tile }, several) }, run: play },
    swap: { args: { tiles: t.list(tile, several) }, run: swap },
    pass: { run: pass },
  },

  botDelayMs: 1200,
  bot({ board, hands, bag }, { seat, moves, random }) {
    const hand = hands.get(seat) as readonly Tile[];
    const best = bestPlay(new Map(board), hand, random);
    if (best) moves.play({ tiles: best });
    else if (bag.length) moves.swap({ tiles: random.shuffle([...hand]).slice(0, bag.length) });
    else moves.pass();
  },
});
