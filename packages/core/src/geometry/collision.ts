import { lengthOf, type Vector, withLength } from './vector.ts';

export interface Circle extends Vector {
  radius: number;
}

/** `x` and `y` are its lowest corner. */
export interface Box extends Vector {
  width: number;
  height: number;
}

/** Whether the cell from (x, y) to (x + 1, y + 1) is a wall. */
export type Walls = (x: number, y: number) => boolean;

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

function boxFromBox(a: Readonly<Box>, b: Readonly<Box>): Vector | undefined {
  const nearer = (back: number, on: number): number => (back < on ? -back : on);
  const [left, right] = [a.x + a.width - b.x, b.x + b.width - a.x];
  const [up, down] = [a.y + a.height - b.y, b.y + b.height - a.y];
  if (Math.min(left, right, up, down) <= 0) return undefined;
  const [x, y] = [nearer(left, right), nearer(up, down)];
  return Math.abs(x) < Math.abs(y) ? { x, y: 0 } : { x: 0, y };
}

function circleFromPoint(
  { x, y }: Readonly<Vector>,
  pointX: number,
  pointY: number,
  reach: number,
): Vector | undefined {
  const away = { x: x - pointX, y: y - pointY };
  const length = lengthOf(away);
  if (length >= reach) return undefined;
  return length ? withLength(away, reach - length) : { x: reach, y: 0 };
}

function circleFromBox(circle: Readonly<Circle>, box: Readonly<Box>): Vector | undefined {
  const { x, y, radius } = circle;
  const nearestX = clamp(x, box.x, box.x + box.width);
  const nearestY = clamp(y, box.y, box.y + box.height);
  if (nearestX !== x || nearestY !== y) return circleFromPoint(circle, nearestX, nearestY, radius);
  return boxFromBox({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }, box);
}

/** The shortest move that takes `shape` out of `other`, if they overlap. Adding it after a step slides along `other`. */
export function pushOut(shape: Readonly<Circle | Box>, other: Readonly<Circle | Box>): Vector | undefined {
  if ('radius' in shape)
    return 'radius' in other
      ? circleFromPoint(shape, other.x, other.y, shape.radius + other.radius)
      : circleFromBox(shape, other);
  if (!('radius' in other)) return boxFromBox(shape, other);
  const back = circleFromBox(other, shape);
  return back && { x: 0 - back.x, y: 0 - back.y };
}

/** Where a shape ends up after `motion`, sliding along walls. It goes in short steps, so no speed takes it through one. */
export function slide(shape: Readonly<Circle | Box>, motion: Readonly<Vector>, walls: Walls): Vector {
  const moved = { ...shape };
  const [back, width, height] =
    'radius' in shape ? [shape.radius, 2 * shape.radius, 2 * shape.radius] : [0, shape.width, shape.height];
  const steps = Math.ceil(lengthOf(motion) / (Math.min(width, height, 1) / 4));
  if (!(steps < Infinity)) throw new RangeError('slide() needs a finite motion, and a shape that has a size');
  for (let step = 0; step < steps; step++) {
    moved.x += motion.x / steps;
    moved.y += motion.y / steps;
    // The deepest overlap goes first. Otherwise the seam between two cells of one wall would act as a corner.
    for (let pushes = 0; pushes < 3; pushes++) {
      let deepest: Vector | undefined;
      let most = 0;
      for (let y = Math.floor(moved.y - back); y < moved.y - back + height; y++) {
        for (let x = Math.floor(moved.x - back); x < moved.x - back + width; x++) {
          const push = walls(x, y) && pushOut(moved, { x, y, width: 1, height: 1 });
          if (!push) continue;
          const across = Math.min(moved.x - back + width, x + 1) - Math.max(moved.x - back, x);
          const down = Math.min(moved.y - back + height, y + 1) - Math.max(moved.y - back, y);
          const depth = back ? lengthOf(push) : across * down;
          if (depth > most) [deepest, most] = [push, depth];
        }
      }
      if (!deepest) break;
      moved.x += deepest.x;
      moved.y += deepest.y;
    }
  }
  return { x: moved.x, y: moved.y };
}
