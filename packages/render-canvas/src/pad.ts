/** The buttons of the standard layout, in its order. The four on the right go by their place, whatever is printed on them. */
const BUTTONS = [
  ...(['south', 'east', 'west', 'north', 'leftBumper', 'rightBumper', 'leftTrigger', 'rightTrigger'] as const),
  ...(['select', 'start', 'leftStick', 'rightStick', 'up', 'down', 'left', 'right'] as const),
];
export type PadButton = (typeof BUTTONS)[number];

const [UP, DOWN, LEFT, RIGHT] = (['up', 'down', 'left', 'right'] as const).map((name) => BUTTONS.indexOf(name));
/** A stick at rest is seldom at exactly 0. */
const DEAD_ZONE = 0.2;

/** All connected gamepads, as one. Browsers send no events for them, so call `poll` on each frame. */
export class Pad {
  /** The left stick or the direction pad, at most 1 long. */
  x = 0;
  y = 0;
  /** A bit for each button. One that is held from before is no press. */
  #held = -1;

  constructor(private readonly onPress?: (button: PadButton) => void) {}

  isDown(button: PadButton): boolean {
    return this.#held >= 0 && !!(this.#held & (1 << BUTTONS.indexOf(button)));
  }

  poll(): void {
    let held = 0;
    let x = 0;
    let y = 0;
    // Some browsers have no gamepads on a page that is served over plain HTTP.
    for (const pad of navigator.getGamepads?.() ?? []) {
      if (!pad) continue;
      for (let at = 0; at < BUTTONS.length; at++) if (pad.buttons[at]?.pressed) held |= 1 << at;
      const tilt = Math.hypot(pad.axes[0], pad.axes[1]);
      if (!(tilt > DEAD_ZONE)) continue;
      x += (pad.axes[0] * (tilt - DEAD_ZONE)) / (1 - DEAD_ZONE) / tilt;
      y += (pad.axes[1] * (tilt - DEAD_ZONE)) / (1 - DEAD_ZONE) / tilt;
    }
    x += ((held >> RIGHT) & 1) - ((held >> LEFT) & 1);
    y += ((held >> DOWN) & 1) - ((held >> UP) & 1);
    const excess = Math.max(Math.hypot(x, y), 1);
    this.x = x / excess;
    this.y = y / excess;
    const pressed = held & ~this.#held;
    this.#held = held;
    for (let at = 0; pressed >> at; at++) if ((pressed >> at) & 1) this.onPress?.(BUTTONS[at]);
  }
}
