import { defineGame, refuse, t, type ValueOf } from '@game/core';

const SUITS = ['clubs', 'diamonds', 'hearts', 'spades'] as const;
const card = { suit: t.enum(SUITS), rank: t.int(1, 10) };
export type Card = ValueOf<typeof card>;

export const fits = (card: Card, top: Card): boolean =>
  card.rank === 8 || card.rank === top.rank || card.suit === top.suit;

/** Follow the suit or the rank, or play an eight. The first with no cards wins. */
export const eights = defineGame({
  name: 'eights',
  players: { min: 2, max: 4 },
  turns: true,
  state: {
    top: card,
    // Everyone sees how long these lists are. Only its holder sees a card.
    stock: t.list(t.secret(card)),
    hands: t.map(t.seat(), t.list(t.secret(card, (_card, viewer, owner) => owner === viewer.seat))),
  },

  setup({ random }) {
    const deck = SUITS.flatMap((suit) => Array.from({ length: 10 }, (_, index) => ({ suit, rank: index + 1 })));
    const [top, ...stock] = random.shuffle(deck);
    return { top, stock, hands: new Map() };
  },
  onStart({ hands, stock }, { seats }) {
    for (const seat of seats.keys()) hands.set(seat, stock.splice(-5));
  },
  onLeave({ hands }, { seat, seats, end }) {
    hands.delete(seat);
    if (seats.size === 1) end({ winners: [...seats.keys()] });
  },

  moves: {
    play: {
      args: { index: t.int(0, 39) },
      run(state, { index }, { seat, turn, end }) {
        const hand = state.hands.get(seat)!;
        const [played] = hand.splice(index, 1);
        if (!played || !fits(played, state.top)) refuse('no-fit', 'Follow the suit or the rank, or play an eight.');
        state.top = played;
        if (hand.length) turn.next();
        else end({ winners: [seat] });
      },
    },
    draw: {
      run({ hands, stock }, _args, { seat, turn, end }) {
        hands.get(seat)!.push(stock.pop()!);
        if (stock.length) return turn.next();
        const fewest = Math.min(...[...hands.values()].map(({ length }) => length));
        end({ winners: [...hands.keys()].filter((other) => hands.get(other)!.length === fewest) });
      },
    },
  },

  bot(view, { seat, moves }) {
    const index = view.hands.get(seat)!.findIndex((card) => fits(card!, view.top));
    if (index < 0) moves.draw();
    else moves.play({ index });
  },
});
