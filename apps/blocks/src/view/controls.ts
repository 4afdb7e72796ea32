import type { PlayedMatch } from '@game/client';
import { clampLength } from '@game/core';
import { Keyboard, Stage, TouchStick } from '@game/render-canvas';
import { HOTBAR } from '../rules/cells.ts';
import type { blocks } from '../rules/game.ts';
import { FULL_TILT, TICK_RATE } from '../rules/schema.ts';
import { element, type Hud } from './hud.ts';
import type { Scene } from './scene.ts';
import type { Settings } from './settings.ts';

const KEYS: Record<string, string[]> = {
  ...{
    forward: ['KeyW'],
    back: ['KeyS'],
    left: ['KeyA'],
    right: ['KeyD'],
    jump: ['Space'],
    sprint: ['ShiftLeft', 'ShiftRight'],
  },
  ...{ lookUp: ['ArrowUp'], lookDown: ['ArrowDown'], lookLeft: ['ArrowLeft'], lookRight: ['ArrowRight'] },
  ...{ dig: ['KeyQ'], place: ['KeyE'], torch: ['KeyF'], thirdPerson: ['KeyV'], wireframe: ['KeyG'], chat: ['KeyT'] },
  ...Object.fromEntries(HOTBAR.map((_kind, slot) => [slot, [`Digit${(slot + 1) % 10}`]])),
};
/** Radians for each pixel, and for each millisecond of a held key. */
const TURN = { mouse: 0.0024, touch: 0.006, key: 0.002 };
const TICK_MS = 1000 / TICK_RATE;
/** A held button digs or places again after this long. */
const REPEAT_MS = 240;

/** Connects the keyboard, the mouse and touch to a match, until `signal` aborts. */
export class Controls {
  readonly #keyboard = new Keyboard(
    KEYS,
    (action) => this.#press(action),
    () => this.#send(),
  );
  readonly #stage = new Stage(element('#stick'));
  readonly #stick = new TouchStick(this.#stage);
  /** The actions that a mouse button or a finger holds. */
  readonly #held = new Set<string>();
  #editedAt = 0;
  #sentAt = 0;
  #jumpedAt = -Infinity;

  constructor(
    private readonly match: PlayedMatch<typeof blocks>,
    private readonly scene: Scene,
    private readonly hud: Hud,
    private readonly settings: Settings,
    signal: AbortSignal,
  ) {
    this.#stage.addLayer((context) => this.#stick.draw(context), { space: 'screen' });
    this.#listenToMouse(signal);
    this.#listenToTouch(signal);
    const slider = element<HTMLInputElement>('#range input');
    slider.value = String(settings.range);
    slider.addEventListener('input', () => (settings.range = slider.valueAsNumber), { signal });
    slider.addEventListener('change', () => void this.#tellRange(), { signal });
    void this.#tellRange();
    addEventListener('blur', () => this.#held.clear(), { signal });
    signal.addEventListener('abort', () => {
      for (const device of [this.#keyboard, this.#stick, this.#stage]) device.destroy();
      document.exitPointerLock?.();
    });
  }

  /** Call it on each frame. */
  update(deltaMs: number): void {
    const keys = this.#keyboard;
    const now = performance.now();
    this.#turn(keys.axis('lookLeft', 'lookRight'), keys.axis('lookUp', 'lookDown'), TURN.key * deltaMs);
    for (const action of ['dig', 'place'])
      if (this.#isDown(action) && now - this.#editedAt > REPEAT_MS) this.#press(action);
    // The server takes one input a tick, so a look that changes on every frame is sent no more often.
    if (now - this.#sentAt >= TICK_MS) this.#send();
    this.#stage.render();
  }

  #isDown(action: string): boolean {
    return this.#keyboard.isDown(action) || this.#held.has(action);
  }

  #turn(right: number, down: number, radians: number): void {
    const { look } = this.scene;
    look.yaw -= right * radians;
    look.pitch = Math.max(-1.56, Math.min(look.pitch - down * radians, 1.56));
  }

  #send(): void {
    const [keys, stick] = [this.#keyboard, this.#stick];
    const { yaw, pitch } = this.scene.look;
    const { x: right, y: ahead } = clampLength(
      { x: keys.axis('left', 'right') + stick.x, y: keys.axis('back', 'forward') - stick.y },
      1,
    );
    this.#sentAt = performance.now();
    this.match.setInput({
      x: Math.round(FULL_TILT * (right * Math.cos(yaw) - ahead * Math.sin(yaw))),
      y: Math.round(FULL_TILT * (right * Math.sin(yaw) + ahead * Math.cos(yaw))),
      // A tap that ended within its tick would be lost.
      jump: this.#isDown('jump') || this.#sentAt - this.#jumpedAt < 1.5 * TICK_MS,
      sprint: keys.isDown('sprint') || -stick.y > 0.95,
      look: { yaw, pitch },
    });
  }

  #press(action: string): void {
    const { match, hud, settings } = this;
    const { target } = this.scene;
    if (action === 'dig' || action === 'place') this.#editedAt = performance.now();
    if (action === 'dig' && target) hud.report(match.moves.dig(target.cell));
    if (action === 'place' && target) hud.report(match.moves.place({ ...target.before, kind: HOTBAR[hud.slot] }));
    if (action === 'jump') this.#jumpedAt = performance.now();
    if (action === 'torch') hud.report(match.moves.torch({ lit: !match.sample().players.get(match.seat)!.torch }));
    if (action === 'home') hud.report(match.moves.home());
    if (action === 'thirdPerson' || action === 'wireframe') settings[action] = !settings[action];
    if (action === 'menu') hud.menuOpen = !hud.menuOpen;
    if (action === 'play') this.#play();
    if (action === 'chat' && document.querySelector('game-shell')!.focusChat()) document.exitPointerLock();
    if (/^\d$/.test(action)) hud.slot = Number(action);
  }

  /** The range is limited like any costly move, so it is asked for until it is granted. */
  async #tellRange(): Promise<void> {
    const answer = await this.match.moves.see({ range: this.settings.range });
    if (!answer.ok && answer.code === 'too-fast') setTimeout(() => void this.#tellRange(), 1000);
  }

  #play(): void {
    this.hud.menuOpen = false;
    // A browser refuses the lock for a moment after the player has left it. The next click gets it.
    if (matchMedia('(pointer: fine)').matches)
      void Promise.resolve(this.scene.canvas.requestPointerLock()).catch(() => {});
  }

  #listenToMouse(signal: AbortSignal): void {
    const { canvas } = this.scene;
    const locked = (): boolean => document.pointerLockElement === canvas;
    const onButton = ({ button, type }: MouseEvent): void => {
      const action = button === 0 ? 'dig' : 'place';
      if (type === 'mouseup') this.#held.delete(action);
      else if (locked() && this.#held.add(action)) this.#press(action);
    };
    canvas.addEventListener('click', () => locked() || this.#play(), { signal });
    canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    canvas.addEventListener('mousedown', onButton, { signal });
    addEventListener('mouseup', onButton, { signal });
    canvas.addEventListener(
      'mousemove',
      ({ movementX, movementY }) => locked() && this.#turn(movementX, movementY, TURN.mouse),
      { signal },
    );
    canvas.addEventListener('wheel', ({ deltaY }) => (this.hud.slot += Math.sign(deltaY)), { signal, passive: true });
    document.addEventListener('pointerlockchange', () => (this.hud.menuOpen = !locked()), { signal });
  }

  #listenToTouch(signal: AbortSignal): void {
    const fingers = new Map<number, PointerEvent>();
    const onLook = (event: PointerEvent): void => {
      const last = event.type === 'pointermove' && fingers.get(event.pointerId);
      if (event.pointerType !== 'touch') return;
      if (last) this.#turn(event.clientX - last.clientX, event.clientY - last.clientY, TURN.touch);
      if (event.type === 'lostpointercapture') fingers.delete(event.pointerId);
      else fingers.set(event.pointerId, event);
    };
    for (const type of ['pointerdown', 'pointermove', 'lostpointercapture'] as const)
      this.scene.canvas.addEventListener(type, onLook, { signal });
    for (const button of document.querySelectorAll<HTMLElement>('[data-action]'))
      button.addEventListener('click', () => this.#press(button.dataset.action!), { signal });
    for (const button of document.querySelectorAll<HTMLElement>('[data-hold]')) {
      const action = button.dataset.hold!;
      button.addEventListener('pointerdown', () => this.#held.add(action) && this.#press(action), { signal });
      button.addEventListener('lostpointercapture', () => this.#held.delete(action), { signal });
    }
  }
}
