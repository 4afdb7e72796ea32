import type { SpriteSheet } from './sprite-sheet.ts';
import type { Stage } from './stage.ts';

/** A grid of frames, each one unit of the world, from (0, 0). Drawing costs the cells that are in sight. */
export class TileMap {
  /** Each frame's number plus 1, or 0 for none. */
  readonly #cells: Uint16Array;

  constructor(
    private readonly sheet: SpriteSheet,
    readonly width: number,
    readonly height: number,
  ) {
    this.#cells = new Uint16Array(width * height);
  }

  /** Without a frame, it empties the cell. */
  set(x: number, y: number, frame?: number): void {
    if (!(x >= 0 && y >= 0 && x < this.width && y < this.height))
      throw new RangeError(`(${x}, ${y}) is outside a tile map of ${this.width} by ${this.height}`);
    this.#cells[y * this.width + x] = frame === undefined ? 0 : frame + 1;
  }

  clear(): void {
    this.#cells.fill(0);
  }

  /** For a layer in the world's space. */
  draw(context: CanvasRenderingContext2D, { camera, pixelRatio }: Stage): void {
    const { left, top } = camera;
    const scale = camera.zoom * pixelRatio;
    const right = Math.min(2 * camera.x - left, this.width);
    const bottom = Math.min(2 * camera.y - top, this.height);
    // Each tile's edges fall on whole pixels, so no seam shows between two.
    context.save();
    context.resetTransform();
    for (let y = Math.max(Math.floor(top), 0); y < bottom; y++) {
      const upper = Math.round((y - top) * scale);
      const height = Math.round((y + 1 - top) * scale) - upper;
      for (let x = Math.max(Math.floor(left), 0); x < right; x++) {
        const cell = this.#cells[y * this.width + x];
        const from = Math.round((x - left) * scale);
        if (cell) this.sheet.fill(context, cell - 1, from, upper, Math.round((x + 1 - left) * scale) - from, height);
      }
    }
    context.restore();
  }
}
