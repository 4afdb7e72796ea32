import { SLOP } from './viewport.ts';

export interface Dragging {
  /** The pointer has moved far enough for this not to be a tap. */
  lift(): void;
  /** With what the tile was let go over. */
  drop(target: Element | null): void;
}

/** Call it at a `pointerdown` on a tile. A copy of the tile follows the pointer, and a tap is left to `click`. */
export function dragTile(down: PointerEvent, { lift, drop }: Dragging): void {
  // The board is not to pan under it.
  down.stopPropagation();
  if (down.button) return;
  const source = down.currentTarget as HTMLElement;
  const listening = new AbortController();
  let ghost: HTMLElement | undefined;
  const listen = (type: 'pointermove' | 'pointerup' | 'pointercancel', handle: (event: PointerEvent) => void): void =>
    addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), listening);

  listen('pointermove', ({ clientX, clientY }) => {
    if (!ghost) {
      if (Math.hypot(clientX - down.clientX, clientY - down.clientY) < SLOP) return;
      ghost = Object.assign(document.createElement('div'), { className: 'ghost' });
      ghost.append(source.firstElementChild!.cloneNode(true));
      document.body.append(ghost);
      // The tile itself may leave the page, and a click on it is not wanted when the pointer comes up.
      document.body.setPointerCapture(down.pointerId);
      lift();
    }
    ghost.style.translate = `${clientX}px ${clientY}px`;
  });
  const end = ({ type, clientX, clientY }: PointerEvent): void => {
    listening.abort();
    ghost?.remove();
    if (ghost) drop(type === 'pointerup' ? document.elementFromPoint(clientX, clientY) : null);
  };
  listen('pointerup', end);
  listen('pointercancel', end);
}
