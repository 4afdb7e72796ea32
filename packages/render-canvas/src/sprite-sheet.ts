export interface Animation {
  readonly frames: readonly number[];
  readonly frameMs: number;
  /** Stays on the last frame, instead of starting again. */
  readonly once?: boolean;
}

/** The frame to show `timeMs` after an animation began. */
export function frameAt({ frames, frameMs, once }: Animation, timeMs: number): number {
  const step = Math.max(Math.floor(timeMs / frameMs), 0);
  return frames[once ? Math.min(step, frames.length - 1) : step % frames.length];
}

/** An image cut into equal frames, which are numbered from 0 along each row. */
export class SpriteSheet {
  readonly #frameWidth: number;
  readonly #frameHeight: number;

  constructor(
    private readonly image: ImageBitmap | HTMLCanvasElement,
    private readonly grid: { readonly columns: number; readonly rows: number },
  ) {
    this.#frameWidth = image.width / grid.columns;
    this.#frameHeight = image.height / grid.rows;
  }

  /** Draws a frame around a point, turned by `angle`. */
  draw(context: CanvasRenderingContext2D, frame: number, x: number, y: number, width = 1, angle = 0): void {
    const height = (width * this.#frameHeight) / this.#frameWidth;
    if (!angle) return this.fill(context, frame, x - width / 2, y - height / 2, width, height);
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    context.save();
    context.transform(cos, sin, -sin, cos, x, y);
    this.fill(context, frame, -width / 2, -height / 2, width, height);
    context.restore();
  }

  /** Stretches a frame over a rectangle. */
  fill(context: CanvasRenderingContext2D, frame: number, x: number, y: number, width: number, height: number): void {
    const { columns } = this.grid;
    // Half a pixel in, or scaling would blend in the edge of the next frame.
    const left = (frame % columns) * this.#frameWidth + 0.5;
    const top = Math.floor(frame / columns) * this.#frameHeight + 0.5;
    context.drawImage(this.image, left, top, this.#frameWidth - 1, this.#frameHeight - 1, x, y, width, height);
  }
}
