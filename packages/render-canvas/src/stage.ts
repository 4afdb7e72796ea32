import { Camera } from './camera.ts';
import { type Draw, Layer, type LayerOptions } from './layer.ts';

/** A canvas that fills an element, stays sharp at any size and pixel ratio, and draws its layers on each frame. */
export class Stage {
  readonly canvas = document.createElement('canvas');
  readonly camera = new Camera();
  /** In CSS pixels. */
  width = 0;
  height = 0;
  pixelRatio = 1;
  /** The time of this frame, and how long after the last one it comes. */
  timeMs = 0;
  deltaMs = 0;
  readonly #context = this.canvas.getContext('2d')!;
  readonly #observer: ResizeObserver;
  #layers: Layer[] = [];
  #frame = 0;

  /** The element must get its size from the page's layout: the canvas adds nothing to it. */
  constructor(readonly element: HTMLElement) {
    this.canvas.style.cssText = 'display: block; width: 100%; height: 100%; contain: size';
    element.prepend(this.canvas);
    // Resizing clears a canvas, so it is drawn again before the browser paints.
    this.#observer = new ResizeObserver(([{ contentRect }]) => {
      this.#resize(contentRect.width, contentRect.height);
      this.render();
    });
    this.#observer.observe(this.canvas);
  }

  addLayer(draw: Draw, options: LayerOptions = {}): Layer {
    const layer = new Layer(draw, options);
    this.#layers.push(layer);
    return layer;
  }

  removeLayer(layer: Layer): void {
    this.#layers = this.#layers.filter((other) => other !== layer);
  }

  /** Draws on every animation frame, each time after calling `update`. */
  start(update?: (stage: Stage) => void): void {
    this.stop();
    const onFrame = (timeMs: number): void => {
      this.#frame = requestAnimationFrame(onFrame);
      this.deltaMs = this.timeMs && timeMs - this.timeMs;
      this.timeMs = timeMs;
      update?.(this);
      this.render();
    };
    this.#frame = requestAnimationFrame(onFrame);
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
  }

  /** Draws one frame now. */
  render(): void {
    // Moving to another screen changes the ratio but not the element.
    if (this.pixelRatio !== devicePixelRatio) this.#resize(this.width, this.height);
    const { width, height } = this.canvas;
    if (!this.width || !width || !height) return;
    this.#context.clearRect(0, 0, width, height);
    for (const layer of this.#layers) if (layer.visible) layer.render(this.#context, this);
  }

  destroy(): void {
    this.stop();
    this.#observer.disconnect();
    this.canvas.remove();
  }

  #resize(width: number, height: number): void {
    this.width = width;
    this.height = height;
    this.pixelRatio = devicePixelRatio;
    this.canvas.width = Math.round(width * this.pixelRatio);
    this.canvas.height = Math.round(height * this.pixelRatio);
    this.camera.resize(width, height);
    for (const layer of this.#layers) layer.invalidate();
  }
}
