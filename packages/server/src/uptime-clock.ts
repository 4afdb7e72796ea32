import type { Clock } from '@game/core/engine';

/** A clock that reads `startMs` now. The server's time carries on from where its last run stopped. */
export function clockFrom(clock: Clock, startMs: number): Clock {
  const offset = startMs - clock.now();
  return { now: () => clock.now() + offset, after: (delayMs, callback) => clock.after(delayMs, callback) };
}
