import { TICK_RATE } from './schema.ts';

/** Whole seconds since the briefing ended. */
export function secondsPlayed({ now, beganAt = now }: { now: number; beganAt?: number }): number {
  return Math.floor((now - beganAt) / TICK_RATE);
}

export function clockFace(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
