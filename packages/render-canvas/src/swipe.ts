import type { Point } from './camera.ts';

export type SwipeDirection = 'up' | 'right' | 'down' | 'left';

/**
 * Reports a swipe as soon as the finger has gone `distance` CSS pixels, and another each time it turns a corner
 * without lifting. The element no longer scrolls by touch. Returns the function that undoes this.
 */
export function onSwipe(
  element: HTMLElement,
  handler: (direction: SwipeDirection) => void,
  { distance = 20 } = {},
): () => void {
  const listening = new AbortController();
  const strokes = new Map<number, Point & { direction?: SwipeDirection }>();
  const onMove = ({ pointerId, clientX: x, clientY: y, buttons }: PointerEvent): void => {
    const from = strokes.get(pointerId);
    if (!from || !buttons) return;
    const [dx, dy] = [x - from.x, y - from.y];
    if (Math.max(Math.abs(dx), Math.abs(dy)) < distance) return;
    const direction = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 'right' : 'left') : dy > 0 ? 'down' : 'up';
    strokes.set(pointerId, { x, y, direction });
    if (direction !== from.direction) handler(direction);
  };
  const { signal } = listening;
  const { touchAction } = element.style;
  element.style.touchAction = 'none';
  element.addEventListener('pointerdown', ({ pointerId, clientX: x, clientY: y }) => strokes.set(pointerId, { x, y }), {
    signal,
  });
  addEventListener('pointermove', onMove, { signal });
  for (const type of ['pointerup', 'pointercancel'] as const)
    addEventListener(type, ({ pointerId }) => strokes.delete(pointerId), { signal });
  return () => {
    listening.abort();
    element.style.touchAction = touchAction;
  };
}
