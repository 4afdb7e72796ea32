import { TICK_RATE } from './schema.ts';

/** Whole seconds since the briefing ended. */
export function secondsPlayed({ now, beganAt = now }: { now: number; beganAt?: number }): number {
  return Math.floor((now - beganAt) / TICK_RATE);
}
