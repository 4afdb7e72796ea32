import { clockFace } from '@game/core';
import { html, type TemplateResult } from 'lit';
import { GameElement } from './element.ts';

/** `<game-waited>`: the time since it was made, for a player who is waiting for a match. */
export class GameWaited extends GameElement {
  readonly #since = performance.now();

  constructor() {
    super();
    this.every(250);
  }

  protected override render(): TemplateResult {
    const seconds = Math.floor((performance.now() - this.#since) / 1000);
    return html`<span role="timer" aria-live="off">Waited ${clockFace(seconds)}</span>`;
  }
}
