import { type ContextOf, type StateOf, t, type ValueOf, type ViewOf } from '@game/core';
import { MAX_FLOORS, SQUARES } from './board.ts';
import { CARDS } from './cards.ts';

export const START_CASH = 800;
/** How many turns a match has in all, whatever the number of players. One takes about ten seconds. */
export const TURNS = { standard: 90, short: 24 };
export const DECISION_MS = 30_000;
export const GRACE_MS = 30_000;
export const LOG_LENGTH = 32;

const square = t.int(0, SQUARES.length - 1);
const card = t.int(0, CARDS.length - 1);
const amount = t.int(0);
const seat = t.seat();

const entry = t.union({
  roll: { seat, total: t.int(2, 12), square },
  salary: { seat, amount },
  card: { seat, card },
  rent: { seat, to: seat, amount },
  customs: { seat, amount },
  cove: { seat, amount },
  buy: { seat, square, amount },
  build: { seat, square, amount },
  'buy-out': { seat, to: seat, square, amount },
  decline: { seat, square },
  sell: { seat, square, amount },
  bankrupt: { seat },
  left: { seat },
  power: { seat },
});

export const schema = {
  options: { ownTurns: t.bool(), length: t.enum('standard', 'short') },
  state: {
    players: t.map(seat, { cash: amount, at: square, out: t.bool() }),
    deeds: t.map(square, { owner: seat, floors: t.int(0, MAX_FLOORS) }),
    /** Whose token is in play. The engine's turn is with whoever acts for it. */
    current: seat,
    round: t.int(1),
    rounds: t.int(1),
    /** What the current player may take or leave. Without one, they are to roll. */
    offer: t.optional({ kind: t.enum('buy', 'build', 'buy-out'), cost: amount }),
    /** What has been paid to the bank, and waits in the Cove. */
    pot: amount,
    deck: t.secret(t.list(card)),
    /** `legs` are the steps that the token took, by the dice and then by a card. */
    lastRoll: t.optional({
      number: t.int(1),
      seat,
      dice: { first: t.int(1, 6), second: t.int(1, 6) },
      from: square,
      legs: t.list(t.int()),
      card: t.optional(card),
    }),
    /** A ring: the nth entry is at n modulo its length. Keys that stay cost less than keys that come and go. */
    log: t.map(t.int(0, LOG_LENGTH - 1), entry),
    logged: t.int(0),
  },
};

export type State = StateOf<typeof schema>;
export type View = ViewOf<typeof schema>;
export type Context = ContextOf<typeof schema>;
export type Entry = ValueOf<typeof entry>;
