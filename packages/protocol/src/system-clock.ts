import type { Clock } from '@game/core/engine';

/** A longer timer would run at once. Whoever waits that long checks the time when woken. */
const MAX_DELAY_MS = 2 ** 31 - 1;

/** Real time, for both ends of a connection. */
export const systemClock: Clock = {
  now: () => performance.now(),
  after(delayMs, callback) {
    const timer = setTimeout(callback, Math.min(Math.max(Math.ceil(delayMs), 0), MAX_DELAY_MS));
    return () => clearTimeout(timer);
  },
};
