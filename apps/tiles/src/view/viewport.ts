import type { Cell } from '../rules/board.ts';

interface Point {
  x: number;
  y: number;
}

/** The size of a cell, in pixels. */
const SIZE = { least: 12, fitted: 72, most: 140 };
/** The strip along the bottom that the zoom buttons take, in pixels. */
const BUTTONS = 36;
/** A pointer that moves less than this, in pixels, is tapping. */
export const SLOP = 6;

/** Which part of the board is in sight. It fits the tiles until the player pans or zooms, and again when they ask. */
export class Viewport {
  /** The cell at the centre. */
  #centre: Point = { x: 0, y: 0 };
  #size = SIZE.fitted;
  #cells: readonly Cell[] = [];
  #manual = false;
  readonly #pointers = new Map<number, Point>();

  /** The style sheet lays the cells out from the custom properties that this sets on `element`. */
  constructor(
    private readonly element: HTMLElement,
    signal: AbortSignal,
  ) {
    const resizes = new ResizeObserver(() => this.keepInSight(this.#cells));
    resizes.observe(element);
    signal.addEventListener('abort', () => resizes.disconnect());
    element.addEventListener('pointerdown', (event) => this.#pointers.set(event.pointerId, this.#pointOf(event)), {
      signal,
    });
    element.addEventListener('pointermove', (event) => this.#drag(event), { signal });
    for (const type of ['pointerup', 'pointercancel'] as const)
      addEventListener(type, ({ pointerId }) => this.#pointers.delete(pointerId), { signal });
    const wheel = (event: WheelEvent): void => {
      event.preventDefault();
      this.zoom(Math.exp(-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY) / 200, 0.2)), this.#pointOf(event));
    };
    element.addEventListener('wheel', wheel, { signal, passive: false });
  }

  /** Fits these cells, unless the player has moved the board and can see all that are `wanted`. */
  keepInSight(cells: readonly Cell[], wanted: readonly Cell[] = []): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    const inSight = ({ x, y }: Cell): boolean =>
      Math.abs(x - this.#centre.x) * this.#size < width / 2 && Math.abs(y - this.#centre.y) * this.#size < height / 2;
    this.#cells = cells;
    if (!this.#manual || !wanted.every(inSight)) this.fit();
  }

  fit(): void {
    const spanOf = (axis: 'x' | 'y'): { middle: number; length: number } => {
      const values = this.#cells.map((cell) => cell[axis]);
      const [least, most] = [Math.min(...values), Math.max(...values)];
      return { middle: (least + most) / 2, length: most - least + 1.3 };
    };
    if (!this.#cells.length) return;
    const [across, down] = [spanOf('x'), spanOf('y')];
    const size = Math.min(
      this.element.clientWidth / across.length,
      (this.element.clientHeight - BUTTONS) / down.length,
      SIZE.fitted,
    );
    this.#show({ x: across.middle, y: down.middle + BUTTONS / 2 / Math.max(size, 1) }, size, false);
  }

  /** The point, in pixels from the centre, stays over the same place. */
  zoom(factor: number, about: Point = { x: 0, y: 0 }, to: Point = about): void {
    const size = Math.min(Math.max(this.#size * factor, SIZE.least), SIZE.most);
    const moved = (axis: 'x' | 'y'): number => this.#centre[axis] + about[axis] / this.#size - to[axis] / size;
    this.#show({ x: moved('x'), y: moved('y') }, size, true);
  }

  #drag(event: PointerEvent): void {
    const { pointerId } = event;
    const [from, to] = [this.#pointers.get(pointerId), this.#pointOf(event)];
    const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
    if (!from || (!this.element.hasPointerCapture(pointerId) && distance(from, to) < SLOP)) return;
    this.element.setPointerCapture(pointerId);
    this.#pointers.set(pointerId, to);
    const [, other] = [...this.#pointers].find(([id]) => id !== pointerId) ?? [];
    if (!other) return this.zoom(1, from, to);
    const between = ({ x, y }: Point): Point => ({ x: (x + other.x) / 2, y: (y + other.y) / 2 });
    this.zoom(distance(to, other) / Math.max(distance(from, other), 1), between(from), between(to));
  }

  #pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  }

  #show(centre: Point, size: number, manual: boolean): void {
    const { style, classList } = this.element;
    this.#centre = centre;
    this.#size = Math.max(size, 1);
    classList.toggle('manual', (this.#manual = manual));
    style.setProperty('--centre-x', String(centre.x));
    style.setProperty('--centre-y', String(centre.y));
    style.setProperty('--size', String(this.#size));
  }
}
