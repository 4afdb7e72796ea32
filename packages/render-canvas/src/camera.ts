export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

/** Which part of the world a stage shows. Screen units are CSS pixels from the stage's top left corner. */
export class Camera {
  /** The point of the world at the centre of the stage. */
  x = 0;
  y = 0;
  /** Screen units for each unit of the world. */
  zoom = 1;
  #width = 0;
  #height = 0;
  #fitted: Rect | undefined;

  get left(): number {
    return this.x - this.#width / this.zoom / 2;
  }

  get top(): number {
    return this.y - this.#height / this.zoom / 2;
  }

  /** The part of the world that is in sight. */
  get visible(): Rect {
    return { x: this.left, y: this.top, width: this.#width / this.zoom, height: this.#height / this.zoom };
  }

  /** Whether anything within `reach` of a point may be in sight. What is not need not be drawn. */
  sees(x: number, y: number, reach = 0): boolean {
    return Math.abs(x - this.x) <= this.x - this.left + reach && Math.abs(y - this.y) <= this.y - this.top + reach;
  }

  /** Closes in on a target, by a factor of e in each `lagMs`. One that is out of sight is jumped to. */
  follow({ x, y }: Readonly<Point>, deltaMs: number, lagMs = 120): void {
    const share = lagMs && this.sees(x, y) ? 1 - Math.exp(-deltaMs / lagMs) : 1;
    this.#fitted = undefined;
    this.x += (x - this.x) * share;
    this.y += (y - this.y) * share;
  }

  /** Keeps all of `area` in sight, as large as it fits, through every resize. Without one, it lets go. */
  fit(area?: Rect): void {
    this.#fitted = area;
    if (!area) return;
    this.x = area.x + area.width / 2;
    this.y = area.y + area.height / 2;
    this.zoom = Math.min(this.#width / area.width, this.#height / area.height) || 1;
  }

  /** The stage calls this with its size. */
  resize(width: number, height: number): void {
    this.#width = width;
    this.#height = height;
    this.fit(this.#fitted);
  }

  toWorld({ x, y }: Point): Point {
    return { x: this.x + (x - this.#width / 2) / this.zoom, y: this.y + (y - this.#height / 2) / this.zoom };
  }

  toScreen({ x, y }: Point): Point {
    return { x: (x - this.x) * this.zoom + this.#width / 2, y: (y - this.y) * this.zoom + this.#height / 2 };
  }
}
