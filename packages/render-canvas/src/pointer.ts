import type { Point } from './camera.ts';
import type { Stage } from './stage.ts';

/** The mouse, a pen or the first finger, over a stage. */
export class Pointer {
  down = false;
  /** Whether it is a finger. */
  touch = false;
  /** In CSS pixels from the stage's top left corner. */
  readonly screen: Point = { x: 0, y: 0 };
  readonly #listening = new AbortController();

  /** `onPress` gets the point of the world that was pressed. */
  constructor(
    private readonly stage: Stage,
    onPress?: (world: Point) => void,
  ) {
    const { canvas } = stage;
    const listen = (
      type: 'pointerdown' | 'pointermove' | 'lostpointercapture',
      then?: (event: PointerEvent) => void,
    ): void => {
      const onEvent = (event: PointerEvent): void => {
        if (!event.isPrimary) return;
        Object.assign(this.screen, { x: event.offsetX, y: event.offsetY });
        this.touch = event.pointerType === 'touch';
        then?.(event);
      };
      canvas.addEventListener(type, onEvent, { signal: this.#listening.signal });
    };
    canvas.style.touchAction = 'none';
    listen('pointermove');
    listen('lostpointercapture', () => (this.down = false));
    listen('pointerdown', ({ pointerId }) => {
      canvas.setPointerCapture(pointerId);
      this.down = true;
      onPress?.(this.world);
    });
  }

  /** It follows the camera, even while the pointer is still. */
  get world(): Point {
    return this.stage.camera.toWorld(this.screen);
  }

  destroy(): void {
    this.#listening.abort();
  }
}
