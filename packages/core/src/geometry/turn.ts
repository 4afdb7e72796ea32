/** A whole turn, in radians. */
export const TURN = 2 * Math.PI;

/** The shorter turn from one angle to another, from -π to π. */
export function turnBetween(from: number, to: number): number {
  return to - from - Math.round((to - from) / TURN) * TURN;
}
