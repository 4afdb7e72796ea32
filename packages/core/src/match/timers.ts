import { ABSENT } from '../state/sorted.ts';
import type { Ledger, Timer } from './ledger.ts';

const digits = (value: number): string => value.toString(36).padStart(11, '0');

/** Timers that are due at the same time run in the order in which they were set. */
export function withTimer(ledger: Ledger, timer: Timer): Ledger {
  const timersSet = ledger.timersSet + 1;
  return { ...ledger, timersSet, timers: ledger.timers.with(digits(timer.dueMs) + digits(timersSet), timer) };
}

export function withoutTimers(ledger: Ledger, cancelled: (timer: Timer) => boolean): Ledger {
  const { timers } = ledger;
  return {
    ...ledger,
    timers: timers.revise([...timers.keys()], (_key, timer) => (cancelled(timer as Timer) ? ABSENT : timer)),
  };
}

export function firstTimer({ timers }: Ledger): Timer | undefined {
  return timers.size ? timers.valueChunks[0][0] : undefined;
}

export function withoutFirstTimer(ledger: Ledger): Ledger {
  return { ...ledger, timers: ledger.timers.with(ledger.timers.keyChunks[0][0], ABSENT) };
}
