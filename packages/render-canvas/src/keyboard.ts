/** The arrows and WASD, as bindings for a `Keyboard`. */
export const DIRECTION_KEYS = {
  up: ['ArrowUp', 'KeyW'],
  right: ['ArrowRight', 'KeyD'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
} as const;

/**
 * Turns keys into a game's own actions. Keys are named by `KeyboardEvent.code`, their place on the keyboard, so WASD
 * is the same four keys in every layout. Typing in a field, and shortcuts, are left alone.
 */
export class Keyboard<Action extends string> {
  /** While this is false, keys do what they would on any page. */
  enabled = true;
  readonly #actions = new Map<string, Action>();
  readonly #held = new Set<string>();
  readonly #listening = new AbortController();

  /** `onPress` is called once for each press, however long the key is held, and `onChange` whenever what is held changes. */
  constructor(bindings: Record<Action, readonly string[]>, onPress?: (action: Action) => void, onChange?: () => void) {
    for (const action in bindings) for (const code of bindings[action]) this.#actions.set(code, action);
    const { signal } = this.#listening;
    const onKeyDown = (event: KeyboardEvent): void => {
      const action = this.#actions.get(event.code);
      if (!action || !this.enabled || event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
      event.preventDefault();
      this.#held.add(event.code);
      if (!event.repeat) onPress?.(action);
      onChange?.();
    };
    addEventListener('keydown', onKeyDown, { signal });
    addEventListener('keyup', ({ code }) => this.#held.delete(code) && onChange?.(), { signal });
    // A key that is released while the page is not in focus sends no `keyup`.
    const onBlur = (): void => {
      this.#held.clear();
      onChange?.();
    };
    addEventListener('blur', onBlur, { signal });
  }

  isDown(action: Action): boolean {
    for (const code of this.#held) if (this.#actions.get(code) === action) return true;
    return false;
  }

  /** -1, 0 or 1. */
  axis(negative: Action, positive: Action): number {
    return Number(this.isDown(positive)) - Number(this.isDown(negative));
  }

  destroy(): void {
    this.#listening.abort();
  }
}

function isTyping(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  return target instanceof HTMLElement && (target.isContentEditable || target.matches('input, textarea, select'));
}
