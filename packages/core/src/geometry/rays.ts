import type { Box, Circle, Walls } from './collision.ts';
import { turnBetween } from './turn.ts';
import { angleTo, distance, dot, subtract, type Vector } from './vector.ts';

/** A field of view. `x` and `y` are its tip. */
export interface Cone extends Vector {
  facing: number;
  /** The angle from the middle to either edge. */
  spread: number;
  range: number;
}

/** How far a ray goes before it meets a wall, or else `range`. `direction` has length 1. It allocates nothing. */
export function castRay(from: Readonly<Vector>, direction: Readonly<Vector>, range: number, walls: Walls): number {
  if (!(range < Infinity)) throw new RangeError('castRay() needs a finite range');
  let x = Math.floor(from.x);
  let y = Math.floor(from.y);
  const stepX = direction.x > 0 ? 1 : -1;
  const stepY = direction.y > 0 ? 1 : -1;
  for (let travelled = 0; travelled < range;) {
    if (walls(x, y)) return travelled;
    const toColumn = direction.x ? (x + (stepX + 1) / 2 - from.x) / direction.x : Infinity;
    const toRow = direction.y ? (y + (stepY + 1) / 2 - from.y) / direction.y : Infinity;
    // One axis at a time, so no ray slips between two walls that meet at a corner.
    if (toColumn < toRow) x += stepX;
    else y += stepY;
    travelled = Math.min(toColumn, toRow);
  }
  return range;
}

/** How far along a ray it meets a shape: 0 from inside it, and `undefined` if it never does. `direction` has length 1. */
export function rayHit(
  from: Readonly<Vector>,
  direction: Readonly<Vector>,
  shape: Readonly<Circle | Box>,
): number | undefined {
  let [enters, leaves] = [0, Infinity];
  if ('radius' in shape) {
    const offset = subtract(shape, from);
    const along = dot(offset, direction);
    const half = Math.sqrt(shape.radius * shape.radius - dot(offset, offset) + along * along);
    [enters, leaves] = [Math.max(along - half, 0), along + half];
  } else {
    for (const [axis, size] of [
      ['x', shape.width],
      ['y', shape.height],
    ] as const) {
      const [low, high] = [shape[axis] - from[axis], shape[axis] + size - from[axis]];
      if (!direction[axis] && (low > 0 || high < 0)) return undefined;
      if (!direction[axis]) continue;
      enters = Math.max(enters, Math.min(low / direction[axis], high / direction[axis]));
      leaves = Math.min(leaves, Math.max(low / direction[axis], high / direction[axis]));
    }
  }
  return enters <= leaves ? enters : undefined;
}

export function lineOfSight(from: Readonly<Vector>, to: Readonly<Vector>, walls: Walls): boolean {
  const length = distance(from, to);
  return castRay(from, { x: (to.x - from.x) / length, y: (to.y - from.y) / length }, length, walls) === length;
}

/** Whether a point is in a cone, and with `walls`, in its line of sight. */
export function inCone(cone: Readonly<Cone>, point: Readonly<Vector>, walls?: Walls): boolean {
  const length = distance(cone, point);
  if (length > cone.range || (length > 0 && Math.abs(turnBetween(cone.facing, angleTo(cone, point))) > cone.spread))
    return false;
  return !walls || lineOfSight(cone, point, walls);
}
