import type { TurnView } from '../context.ts';
import type { Rules } from '../rules.ts';
import type { Seat } from '../schema/t.ts';
import { distinctKeys } from '../state/keys.ts';
import { type Ledger, NO_TURN, type Turn } from './ledger.ts';

export function seatList(seats: Seat | Iterable<Seat>): Seat[] {
  return typeof seats === 'number' ? [seats] : distinctKeys(seats);
}

/** The first seated player after `last`, going round. */
function seatAfter({ info }: Ledger, last: Seat): Seat[] {
  const seats = [...info.seats.keys()];
  return seats.length ? [seats.find((seat) => seat > last) ?? seats[0]] : [];
}

/** Starts a turn for those of `wanted` who are still seated. If they have all left, it goes to the next player. */
export function turnGiven(rules: Rules, ledger: Ledger, wanted: Seat[], elapsedMs: number): Ledger {
  const present = wanted.filter((seat) => ledger.info.seats.has(seat));
  const seats = present.length || !wanted.length ? present : seatAfter(ledger, wanted.at(-1)!);
  const limit = rules.turns?.limitMs;
  const limitMs = typeof limit === 'function' ? limit({ options: ledger.info.options, host: ledger.info.host }) : limit;
  const endsAtMs = limitMs && seats.length ? Math.round(elapsedMs + limitMs) : undefined;
  // The same list is not compared again for every viewer's frame.
  const kept = seats.length === 1 && ledger.turn.seats.length === 1 && seats[0] === ledger.turn.seat;
  return {
    ...ledger,
    turn: {
      seat: seats[0],
      seats: kept ? ledger.turn.seats : seats,
      endsAtMs,
      last: seats.at(-1) ?? ledger.turn.last,
      simultaneous: seats.length > 1 || undefined,
    },
  };
}

export function turnPassed(rules: Rules, ledger: Ledger, elapsedMs: number): Ledger {
  return turnGiven(rules, ledger, seatAfter(ledger, ledger.turn.last), elapsedMs);
}

export function turnWithout(ledger: Ledger, seat: Seat): Ledger {
  const { turn } = ledger;
  if (!turn.seats.includes(seat)) return ledger;
  const seats = turn.seats.filter((other) => other !== seat);
  return { ...ledger, turn: { ...turn, seat: seats[0], seats, endsAtMs: seats.length ? turn.endsAtMs : undefined } };
}

/** Where turns are hidden, a player sees only their own, and not who shares it. */
export function turnSeenBy(rules: Rules, turn: Turn, seat: Seat | undefined): TurnView {
  if (!rules.turns?.hidden) return turn;
  return seat && turn.seats.includes(seat) ? { seat, seats: [seat], endsAtMs: turn.endsAtMs } : NO_TURN;
}
