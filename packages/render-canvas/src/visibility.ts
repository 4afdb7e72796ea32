import { castRay, turnBetween, type Walls } from '@game/core';
import type { Point } from './camera.ts';

/** The angle between two rays where no wall is in the way, and how closely a ray passes a corner. */
const ARC_STEP = Math.PI / 24;
const GRAZE = 1e-4;

/** What can be seen from a point among walls. Keep one and cast it again on each frame: it reuses its memory. */
export class VisibilityPolygon {
  x = 0;
  y = 0;
  range = 0;
  #angles = new Float64Array(128);
  #lengths = new Float64Array(128);
  #count = 0;
  readonly #direction = { x: 0, y: 0 };

  /** With a `spread`, the angle from `facing` to either edge, it is a cone. */
  cast(from: Readonly<Point>, range: number, walls: Walls, facing = 0, spread = Math.PI): this {
    this.x = from.x;
    this.y = from.y;
    this.range = range;
    this.#count = 0;
    const steps = Math.ceil((2 * spread) / ARC_STEP);
    for (let step = 0; step <= steps; step++) this.#add(facing + spread * ((2 * step) / steps - 1));
    for (let y = Math.ceil(from.y - range); y <= from.y + range; y++) {
      for (let x = Math.ceil(from.x - range); x <= from.x + range; x++) {
        // Where walls lie in a straight line, or there are none, both diagonals have as many.
        if (+walls(x - 1, y - 1) + +walls(x, y) === +walls(x, y - 1) + +walls(x - 1, y)) continue;
        const turn = turnBetween(facing, Math.atan2(y - from.y, x - from.x));
        if (Math.abs(turn) > spread - GRAZE) continue;
        this.#add(facing + turn - GRAZE);
        this.#add(facing + turn + GRAZE);
      }
    }
    const angles = this.#angles.fill(Infinity, this.#count).sort();
    const direction = this.#direction;
    for (let at = 0; at < this.#count; at++) {
      direction.x = Math.cos(angles[at]);
      direction.y = Math.sin(angles[at]);
      this.#lengths[at] = castRay(this, direction, range, walls);
    }
    return this;
  }

  /** Makes it the current path, to fill or to clip by. */
  trace(context: Pick<CanvasRenderingContext2D, 'beginPath' | 'moveTo' | 'lineTo' | 'closePath'>): void {
    context.beginPath();
    context.moveTo(this.x, this.y);
    for (let at = 0; at < this.#count; at++) {
      const angle = this.#angles[at];
      context.lineTo(this.x + Math.cos(angle) * this.#lengths[at], this.y + Math.sin(angle) * this.#lengths[at]);
    }
    context.closePath();
  }

  #add(angle: number): void {
    if (this.#count === this.#angles.length) {
      const angles = new Float64Array(2 * this.#count);
      angles.set(this.#angles);
      this.#angles = angles;
      this.#lengths = new Float64Array(angles.length);
    }
    this.#angles[this.#count++] = angle;
  }
}
