import { type ContextOf, defineGame, defineMove, refuse, type Seat, type StateOf, t } from '@game/core';

/** One hand of a poker in which the highest card wins. It is written as a game in several files would be. */
const card = t.int(0, 51);
const ownOrShown = (_card: number, viewer: { seat: Seat | undefined; shown: Seat[] }, owner: Seat) =>
  owner === viewer.seat || viewer.shown.includes(owner);

const schema = {
  state: {
    phase: t.enum('betting', 'showdown'),
    deck: t.secret(t.list(card)),
    players: t.map(t.seat(), {
      hand: t.list(t.secret(card, ownOrShown)),
      chips: t.int(0, 10_000),
      bet: t.int(0, 10_000),
    }),
    folded: t.set(t.seat()),
    acted: t.set(t.seat()),
  },
  options: { chips: t.int(10, 1000) },
  events: { won: { seat: t.seat(), pot: t.int() } },
};

type State = StateOf<typeof schema>;

const inHand = (state: State) => [...state.players].filter(([seat]) => !state.folded.has(seat));
const stake = (state: State) => Math.max(...[...state.players.values()].map(({ bet }) => bet));

function moveOn(state: State, { turn, emit, end }: ContextOf<typeof schema>) {
  const left = inHand(state);
  if (left.length > 1 && left.some(([seat, { bet }]) => !state.acted.has(seat) || bet < stake(state))) {
    do turn.next();
    while (state.folded.has(turn.seat!));
    return;
  }
  if (left.length > 1) state.phase = 'showdown';
  const [[seat, winner]] = left.sort(([, a], [, b]) => Math.max(...b.hand) - Math.max(...a.hand));
  const pot = [...state.players.values()].reduce((sum, { bet }) => sum + bet, 0);
  winner.chips += pot;
  emit('won', { seat, pot });
  end({ winners: [seat] });
}

const bet = defineMove(schema, {
  args: { raise: t.int(0, 1000) },
  when: (state) => state.phase === 'betting',
  run(state, { raise }, context) {
    const player = state.players.get(context.seat)!;
    const cost = stake(state) + raise - player.bet;
    player.bet += cost;
    player.chips -= cost;
    if (player.chips < 0) refuse('too-poor', 'You do not have that many chips.');
    state.acted.add(context.seat);
    moveOn(state, context);
  },
});

const fold = defineMove(schema, {
  run(state, _args, context) {
    state.folded.add(context.seat);
    moveOn(state, context);
  },
});

export const poker = defineGame({
  ...schema,
  name: 'poker',
  players: { min: 2, max: 3 },
  spectators: true,
  defaultOptions: { chips: 100 },
  setup: ({ random }) => ({
    phase: 'betting',
    deck: random.shuffle(Array.from({ length: 52 }, (_, index) => index)),
    players: new Map(),
    folded: new Set(),
    acted: new Set(),
  }),
  viewpoint: (state) => ({
    shown: state.phase === 'showdown' ? [...state.players.keys()].filter((seat) => !state.folded.has(seat)) : [],
  }),
  onJoin(state, { seat, options }) {
    state.players.set(seat, { hand: state.deck.splice(0, 2), chips: options.chips, bet: 0 });
  },
  onLeave(state, context) {
    state.folded.add(context.seat);
    if (inHand(state).length < 2 || !context.turn.seat) moveOn(state, context);
  },
  turns: {
    limitMs: 30_000,
    onTimeout(state, context) {
      state.folded.add(context.turn.seat!);
      moveOn(state, context);
    },
  },
  moves: { bet, fold },
  bot: (_view, { moves }) => moves.bet({ raise: 0 }),
});
