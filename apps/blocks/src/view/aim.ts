import { isSolid, type Place } from '../rules/cells.ts';
import type { World } from '../rules/world.ts';

export interface Hit {
  readonly cell: Place;
  /** The cell that the ray came from, where a new block would go. */
  readonly before: Place;
  readonly distance: number;
}

const AXES = ['x', 'y', 'z'] as const;

/** A yaw of 0 looks along y, and more turns left. */
export function directionOf(yaw: number, pitch: number): Place {
  return { x: -Math.sin(yaw) * Math.cos(pitch), y: Math.cos(yaw) * Math.cos(pitch), z: Math.sin(pitch) };
}

/** The first solid block on a ray. */
export function firstHit(
  world: World,
  from: Readonly<Place>,
  direction: Readonly<Place>,
  range: number,
): Hit | undefined {
  const cell = { x: Math.floor(from.x), y: Math.floor(from.y), z: Math.floor(from.z) };
  const toEdge = (axis: (typeof AXES)[number]): number =>
    direction[axis] ? (cell[axis] + +(direction[axis] > 0) - from[axis]) / direction[axis] : Infinity;
  for (;;) {
    const axis = AXES.reduce((nearest, other) => (toEdge(other) < toEdge(nearest) ? other : nearest));
    const distance = toEdge(axis);
    if (distance > range) return undefined;
    const step = Math.sign(direction[axis]);
    cell[axis] += step;
    if (isSolid(world.blockAt(cell.x, cell.y, cell.z)))
      return { cell, before: { ...cell, [axis]: cell[axis] - step }, distance };
  }
}
