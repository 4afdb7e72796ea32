import type { Answer } from '@game/core';
import { CHUNK, HOTBAR } from '../rules/cells.ts';
import type { Body } from '../rules/schema.ts';
import type { Settings } from './settings.ts';
import { iconOf } from './textures.ts';

const PROBLEM_MS = 2500;

export const element = <E extends HTMLElement>(selector: string): E => document.querySelector<E>(selector)!;

function write(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** What lies over the picture: the hotbar, the place and time, the menu, and why a move was refused. */
export class Hud {
  #slot = 0;
  #problemTimer: ReturnType<typeof setTimeout> | undefined;
  readonly #slots: HTMLElement[];

  constructor(
    pixels: Uint8ClampedArray<ArrayBuffer>,
    private readonly settings: Settings,
  ) {
    this.#slots = HOTBAR.map((kind, slot) => {
      const button = Object.assign(document.createElement('button'), {
        ariaLabel: kind,
        title: kind,
        onclick: () => (this.slot = slot),
      });
      button.dataset.key = String((slot + 1) % 10);
      button.append(iconOf(kind, pixels));
      return element('#hotbar').appendChild(button);
    });
    this.slot = 0;
  }

  get slot(): number {
    return this.#slot;
  }

  set slot(slot: number) {
    this.#slot = (slot + HOTBAR.length) % HOTBAR.length;
    this.#slots.forEach((button, at) => (button.ariaPressed = String(at === this.#slot)));
  }

  set menuOpen(open: boolean) {
    element('#menu').hidden = !open;
  }

  get menuOpen(): boolean {
    return !element('#menu').hidden;
  }

  update({ x, y, z, torch }: Body, timeOfDay: number, pendingChunks: number): void {
    const minutes = Math.floor(((timeOfDay + 0.25) % 1) * 144) * 10;
    const clock = [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
    write(element('#place'), [x, y, z].map(Math.floor).join(', '));
    write(element('#clock'), clock);
    write(element('#range output'), `${this.settings.range * CHUNK} blocks`);
    element('#game').ariaBusy = String(pendingChunks > 0);
    const { thirdPerson, wireframe } = this.settings;
    for (const [action, on] of Object.entries({ torch, thirdPerson, wireframe }))
      element(`[data-action=${action}]`).ariaPressed = String(on);
  }

  report(answer: Promise<Answer>): void {
    void answer.then((given) => {
      if (given.ok) return;
      write(element('#problem'), given.message);
      clearTimeout(this.#problemTimer);
      this.#problemTimer = setTimeout(() => write(element('#problem'), ''), PROBLEM_MS);
    });
  }
}
