import { TURN } from '../geometry/turn.ts';
import type { AngleNode, FixedNode } from './nodes.ts';

/** Converts a `fixed` or `angle` to its whole number of steps and back. Every side rounds through this. */
export interface Steps {
  readonly min: number;
  readonly max: number;
  count(value: number): number;
  value(count: number): number;
  /** Brings an angle's steps into range. A `fixed` is left alone. */
  wrap(count: number): number;
}

export function stepsOf(node: FixedNode | AngleNode): Steps {
  if (node.kind === 'angle') {
    const { steps } = node;
    const size = TURN / steps;
    const wrap = (count: number): number => count - Math.floor(count / steps + 0.5) * steps;
    const count = (value: number): number => wrap(Math.round(value / size));
    return { min: -steps / 2, max: steps / 2 - 1, count, value: (whole) => whole * size + 0, wrap };
  }
  // Dividing by 10 gives 0.3 where multiplying by 0.1 gives 0.30000000000000004. Adding 0 turns -0 into 0.
  const { step, minSteps: min, maxSteps: max } = node;
  const perUnit = 1 / step;
  return {
    min,
    max,
    count: (value) => Math.round(value * perUnit),
    value: Number.isInteger(perUnit) ? (count) => count / perUnit + 0 : (count) => count * step + 0,
    wrap: (count) => count,
  };
}
