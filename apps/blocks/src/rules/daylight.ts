import type { Options } from './schema.ts';

const DAY_MS = 12 * 60_000;
const STARTS = { morning: 0.08, evening: 0.46, night: 0.68 };

/** From 0, sunrise, through 0.5, sunset, to 1. It follows the match's clock, so all players share it. */
export function timeOfDay(elapsedMs: number, { starts }: Options): number {
  return (STARTS[starts] + elapsedMs / DAY_MS) % 1;
}
