import type { Stage } from './stage.ts';

/** In CSS pixels. */
const RADIUS = 48;
const DEAD_ZONE = 6;

/** A stick that appears where a finger lands on the stage. Other fingers are left for buttons. */
export class TouchStick {
  /** At most 1 long. */
  x = 0;
  y = 0;
  #finger: number | undefined;
  #baseX = 0;
  #baseY = 0;
  readonly #listening = new AbortController();

  constructor({ canvas }: Stage, onChange?: () => void) {
    const { signal } = this.#listening;
    const land = ({ pointerType, pointerId, offsetX, offsetY }: PointerEvent): void => {
      if (pointerType === 'touch' && !this.held)
        [this.#finger, this.#baseX, this.#baseY] = [pointerId, offsetX, offsetY];
    };
    const move = ({ pointerId, offsetX, offsetY }: PointerEvent): void => {
      if (pointerId !== this.#finger) return;
      const length = Math.hypot(offsetX - this.#baseX, offsetY - this.#baseY);
      const reach = length < DEAD_ZONE ? Infinity : Math.max(length, RADIUS);
      this.x = (offsetX - this.#baseX) / reach;
      this.y = (offsetY - this.#baseY) / reach;
      // The base follows a finger that goes past its rim, so turning back takes effect at once.
      if (length > RADIUS) [this.#baseX, this.#baseY] = [offsetX - this.x * RADIUS, offsetY - this.y * RADIUS];
      onChange?.();
    };
    const lift = ({ pointerId }: PointerEvent): void => {
      if (pointerId !== this.#finger) return;
      [this.#finger, this.x, this.y] = [undefined, 0, 0];
      onChange?.();
    };
    canvas.style.touchAction = 'none';
    canvas.addEventListener('pointerdown', land, { signal });
    canvas.addEventListener('pointermove', move, { signal });
    for (const type of ['pointerup', 'pointercancel'] as const) canvas.addEventListener(type, lift, { signal });
  }

  get held(): boolean {
    return this.#finger !== undefined;
  }

  /** For a layer in the screen's space. */
  draw(context: CanvasRenderingContext2D): void {
    if (!this.held) return;
    context.fillStyle = '#fff3';
    for (let knob = 0; knob < 2; knob++) {
      const way = knob * RADIUS;
      context.beginPath();
      context.arc(this.#baseX + this.x * way, this.#baseY + this.y * way, RADIUS - way / 2, 0, 2 * Math.PI);
      context.fill();
    }
  }

  destroy(): void {
    this.#listening.abort();
  }
}
