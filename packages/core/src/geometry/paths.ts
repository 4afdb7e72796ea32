import type { Walls } from './collision.ts';
import type { Vector } from './vector.ts';

interface Step extends Vector {
  readonly cost: number;
  readonly estimate: number;
  readonly before: Step | undefined;
}

/** Cells are told apart within this of the start. */
const SPAN = 0x200_0000;

/** A binary heap, lowest estimate first. Core may import nothing, so it cannot use a library's. */
class Open {
  readonly #heap: Step[] = [];

  push(step: Step): void {
    const heap = this.#heap;
    let at = heap.length;
    for (; at > 0 && heap[(at - 1) >> 1].estimate > step.estimate; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    heap[at] = step;
  }

  pop(): Step | undefined {
    const heap = this.#heap;
    const [first] = heap;
    const last = heap.pop();
    if (!heap.length) return first;
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && heap[child + 1].estimate < heap[child].estimate) child++;
      if (heap[child].estimate >= last!.estimate) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = last!;
    return first;
  }
}

/**
 * A shortest way between two points' cells, by A*: the centre of each cell after the first. It takes diagonals, but
 * cuts no corner. There is none if the search has looked at `maxCells`, which bounds it on a map with no edge.
 */
export function findPath(
  from: Readonly<Vector>,
  to: Readonly<Vector>,
  walls: Walls,
  { maxCells = 100_000 } = {},
): Vector[] | undefined {
  const [startX, startY, goalX, goalY] = [from.x, from.y, to.x, to.y].map(Math.floor);
  const costs = new Map<number, number>();
  const keyOf = (x: number, y: number): number => (y - startY) * SPAN + x - startX;
  const open = new Open();
  const reach = (x: number, y: number, cost: number, before?: Step): void => {
    if (cost >= (costs.get(keyOf(x, y)) ?? Infinity)) return;
    const [across, down] = [Math.abs(x - goalX), Math.abs(y - goalY)];
    // The slight excess breaks ties toward the goal, so open ground is not searched whole.
    const left = (Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down)) * (1 + 1e-9);
    costs.set(keyOf(x, y), cost);
    open.push({ x, y, cost, estimate: cost + left, before });
  };
  if (!walls(goalX, goalY)) reach(startX, startY, 0);

  for (let step = open.pop(); step && costs.size <= maxCells; step = open.pop()) {
    const { x, y, cost } = step;
    if (x === goalX && y === goalY) {
      const path: Vector[] = [];
      for (; step.before; step = step.before) path.push({ x: step.x + 0.5, y: step.y + 0.5 });
      return path.reverse();
    }
    if (cost > costs.get(keyOf(x, y))!) continue;
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) {
        if (!(dx || dy) || walls(x + dx, y + dy) || (dx && dy && (walls(x + dx, y) || walls(x, y + dy)))) continue;
        reach(x + dx, y + dy, cost + (dx && dy ? Math.SQRT2 : 1), step);
      }
    }
  }
  return undefined;
}
