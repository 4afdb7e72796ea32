import type { Point } from './camera.ts';

export interface Burst {
  readonly count: number;
  readonly colour: string;
  /** How far the fastest fly, and how large each is at first, in the layer's units. */
  readonly reach: number;
  readonly radius: number;
  readonly lifeMs: number;
}

/** Sparks that fly out, slow down and shrink. Past `capacity` the oldest give way. There are none for those who ask for less motion. */
export class Particles {
  readonly #pool: (Point & { wayX: number; wayY: number; bornAt: number; burst: Burst | undefined })[];
  readonly #unwanted = matchMedia('(prefers-reduced-motion: reduce)');
  #next = 0;

  constructor(capacity = 256) {
    this.#pool = Array.from({ length: capacity }, () => ({
      x: 0,
      y: 0,
      wayX: 0,
      wayY: 0,
      bornAt: 0,
      burst: undefined,
    }));
  }

  burst({ x, y }: Readonly<Point>, burst: Burst, timeMs: number): void {
    for (let made = 0; made < burst.count && !this.#unwanted.matches; made++) {
      const angle = (2 * Math.PI * (made + Math.random())) / burst.count;
      const way = burst.reach * (0.4 + 0.6 * Math.random());
      const spark = { x, y, wayX: Math.cos(angle) * way, wayY: Math.sin(angle) * way, bornAt: timeMs, burst };
      Object.assign(this.#pool[this.#next++ % this.#pool.length], spark);
    }
  }

  draw(context: CanvasRenderingContext2D, timeMs: number): void {
    for (const spark of this.#pool) {
      const left = spark.burst ? 1 - (timeMs - spark.bornAt) / spark.burst.lifeMs : 0;
      if (left <= 0) continue;
      const flown = 1 - left ** 3;
      context.fillStyle = spark.burst!.colour;
      context.beginPath();
      context.arc(
        spark.x + spark.wayX * flown,
        spark.y + spark.wayY * flown,
        spark.burst!.radius * left,
        0,
        2 * Math.PI,
      );
      context.fill();
    }
  }
}
