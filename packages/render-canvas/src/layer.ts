import type { Stage } from './stage.ts';

export type Draw = (context: CanvasRenderingContext2D, stage: Stage) => void;

export interface LayerOptions {
  /** Drawn once and then copied, until the stage is resized, the camera moves, or `invalidate()` is called. */
  static?: boolean;
  /** The default is `world`, which the camera moves and scales. `screen` is in CSS pixels. */
  space?: 'world' | 'screen';
}

/** One sheet of a stage's picture. Later layers cover earlier ones. */
export class Layer {
  visible = true;
  readonly #cache: CanvasRenderingContext2D | undefined;
  /** What the cache was drawn with. A scale of 0 means that it is stale. */
  #scale = 0;
  #left = 0;
  #top = 0;

  constructor(
    private readonly draw: Draw,
    private readonly options: LayerOptions,
  ) {
    this.#cache = options.static ? document.createElement('canvas').getContext('2d')! : undefined;
  }

  invalidate(): void {
    this.#scale = 0;
  }

  /** The stage calls this for each frame. */
  render(context: CanvasRenderingContext2D, stage: Stage): void {
    const { camera, pixelRatio, width, height } = stage;
    const world = this.options.space !== 'screen';
    const scale = pixelRatio * (world ? camera.zoom : 1);
    const left = world ? (width / 2) * pixelRatio - camera.x * scale : 0;
    const top = world ? (height / 2) * pixelRatio - camera.y * scale : 0;
    const cache = this.#cache;
    if (!cache) return this.#paint(context, stage, scale, left, top);
    if (scale !== this.#scale || left !== this.#left || top !== this.#top) {
      [this.#scale, this.#left, this.#top] = [scale, left, top];
      // Setting the size also clears it.
      Object.assign(cache.canvas, { width: context.canvas.width, height: context.canvas.height });
      this.#paint(cache, stage, scale, left, top);
    }
    context.drawImage(cache.canvas, 0, 0);
  }

  #paint(context: CanvasRenderingContext2D, stage: Stage, scale: number, left: number, top: number): void {
    context.save();
    context.setTransform(scale, 0, 0, scale, left, top);
    try {
      this.draw(context, stage);
    } finally {
      context.restore();
    }
  }
}
