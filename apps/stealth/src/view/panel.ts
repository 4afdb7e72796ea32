import { rematchChoices, rematch } from '@game/client';
import { type Answer, distance } from '@game/core';
import { html, nothing, render, type TemplateResult } from 'lit';
import { BLIND_COOL_DOWN_TICKS } from '../rules/cameras.ts';
import { OPEN_COOL_DOWN_TICKS } from '../rules/doors.ts';
import { stealth } from '../rules/game.ts';
import { centreOf } from '../rules/level.ts';
import {
  agentIn,
  briefingIn,
  type Phrase,
  PHRASES,
  type Role,
  ROLES,
  type SeenNetwork,
  SYMBOLS,
  ticks,
  type View,
} from '../rules/schema.ts';
import { ARMS_REACH } from '../rules/sight.ts';
import type { Audio } from './audio.ts';
import type { Played } from './controls.ts';
import type { Shown } from './scene.ts';
import { clockOf, goalOf, ROLE_NAMES, sentenceOf } from './words.ts';

const REFRESH_MS = 100;
const PROBLEM_MS = 2500;
const SAID_TICKS = ticks(4);

/** All of a match that is words and buttons: the goal, the briefing, what was said, and what can be said. */
export class Panel {
  #problem = { message: '', at: 0 };
  #played: Played | undefined;

  /** `picture` is the scene's element, which it describes for those who cannot see it. */
  constructor(
    private readonly element: HTMLElement,
    private readonly picture: HTMLElement,
    private readonly audio: Audio,
  ) {}

  show(match: Shown, played: Played | undefined, signal: AbortSignal): void {
    const update = (): void => {
      const { x, y } = agentIn(match.view);
      const label = `The building. The Agent is in column ${Math.floor(x)}, row ${Math.floor(y)}.`;
      if (this.picture.ariaLabel !== label) this.picture.ariaLabel = label;
      render(this.#render(match), this.element);
    };
    const timer = setInterval(update, REFRESH_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    this.#played = played;
    update();
  }

  /** Shows why a move was refused, if it was. */
  report(answer: Promise<Answer> | undefined): void {
    void answer?.then((given) => given.ok || (this.#problem = { message: given.message, at: performance.now() }));
  }

  pressKey(key: string): void {
    this.element.querySelector<HTMLElement>(`[aria-keyshortcuts="${key}"]`)?.click();
  }

  /** Moves the focus along the buttons, for a gamepad. */
  choose(step: number): void {
    const buttons = [...this.element.querySelectorAll<HTMLElement>('.tray button, .symbols button')];
    const at = buttons.indexOf(document.activeElement as HTMLElement);
    buttons.at(at < 0 ? Math.min(step, 0) : (at + step) % buttons.length)?.focus();
  }

  pressChosen(): void {
    this.element.querySelector<HTMLElement>(':focus')?.click();
  }

  /** Asks for what the result's main button would. */
  playOn(): void {
    const played = this.#played!;
    rematch(played, { choice: rematchChoices(stealth, played)[0] }).then(
      (detail) => this.element.dispatchEvent(new CustomEvent('game-match', { detail, bubbles: true })),
      ({ message }: Error) => (this.#problem = { message, at: performance.now() }),
    );
  }

  #render(match: Shown): TemplateResult {
    const { view } = match;
    const network = view.network.get('handler');
    const role: Role = network ? 'handler' : 'agent';
    const playing = !!this.#played && !match.result && view.beganAt !== undefined;
    const problem = performance.now() - this.#problem.at < PROBLEM_MS ? this.#problem.message : '';
    return html`<header class=${view.hunted ? 'hunted' : ''}>
        <span class="role ${role}">${ROLE_NAMES[role]}</span>
        <b class="goal" role="status">${match.result ? view.title : goalOf(view)}</b>
        <span role="timer">${clockOf(view)}</span>
        <button aria-keyshortcuts="M" aria-pressed=${this.audio.muted} @click=${() => this.audio.toggle()}>Mute</button>
      </header>
      <div class="shade ${role} ${view.hunted || network?.exposure ? 'alarm' : ''}"></div>
      <div class="talk" role="log">
        ${ROLES.map((speaker) => said(view, speaker))}${problem && html`<p class="problem">${problem}</p>`}
      </div>
      ${view.beganAt === undefined && !match.result ? this.#renderBriefing(match, role) : nothing}
      ${playing ? this.#renderSwitch(view, network) : nothing}
      <footer class="tray" ?inert=${!playing}>
        ${network && [meter('Doors', network.openReadyAt - view.now, OPEN_COOL_DOWN_TICKS), meter('Cameras', network.blindReadyAt - view.now, BLIND_COOL_DOWN_TICKS)]}
        ${PHRASES[role].map((phrase, at) => html`<button aria-keyshortcuts=${'ZXCV'[at]} @click=${() => this.#say(phrase)}>${sentenceOf(phrase)}</button>`)}
      </footer>`;
  }

  #say(phrase: Phrase): void {
    this.report(this.#played!.moves.say({ phrase }));
  }

  #renderBriefing({ view, seat, options, id }: Shown, role: Role): TemplateResult {
    const waiting = !this.#played || view.ready.has(seat!);
    return html`<section class="briefing" aria-labelledby="mission">
      <p class="role ${role}">
        ${id === 'offline' ? 'Practice' : `Mission ${options.mission}`} · You are the ${ROLE_NAMES[role]}
      </p>
      <h2 id="mission">${view.title}</h2>
      <p>${briefingIn(view)}</p>
      <button aria-keyshortcuts="E" ?disabled=${waiting} @click=${() => this.report(this.#played!.moves.ready())}>
        ${waiting ? 'Waiting for your partner…' : 'Ready'}
      </button>
    </section>`;
  }

  /** While the Agent stands at a switch: its symbols, to report or to patch with, and then the press. */
  #renderSwitch(view: View, network: SeenNetwork | undefined): TemplateResult | undefined {
    const { moves } = this.#played!;
    const screen = [...(view.sight.get('agent')?.switches.values() ?? [])].find((each) => each.screen)?.screen;
    const atHole = [...(network?.holes ?? [])].some(
      ([cell, { patched }]) => !patched && distance(agentIn(view), centreOf(cell)) <= ARMS_REACH,
    );
    if (screen === 'ready')
      return html`<div class="symbols">
        <button class="press" aria-keyshortcuts="E" @click=${() => this.report(moves.press())}>Press the switch</button>
      </div>`;
    if (!screen && !atHole) return undefined;
    return html`<div class="symbols">
      <p role="status">${screen ? `Tell the Handler: a ${screen}` : 'Patch the hole with what the Agent sees'}</p>
      ${SYMBOLS.map((symbol, at) => html`<button class="symbol ${symbol}" aria-label=${symbol} aria-keyshortcuts=${at + 1} @click=${() => (screen ? this.#say(symbol) : this.report(moves.patch({ symbol })))}></button>`)}
    </div>`;
  }
}

/** A reported symbol stays up until it is used. */
function said({ said: last, now }: View, speaker: Role): TemplateResult | undefined {
  const { phrase, at = 0 } = last.get(speaker) ?? {};
  const symbol = SYMBOLS.find((each) => each === phrase);
  if (!phrase || (!symbol && now - at > SAID_TICKS)) return undefined;
  return html`<p>
    <span class="role ${speaker}">${ROLE_NAMES[speaker]}</span> ${sentenceOf(phrase)}
    ${symbol && html`<span class="symbol ${symbol}"></span>`}
  </p>`;
}

function meter(name: string, ticksLeft: number, coolDownTicks: number): TemplateResult {
  return html`<label class=${ticksLeft > 0 ? 'cooling' : ''}
    >${name}<progress .value=${1 - Math.max(ticksLeft, 0) / coolDownTicks}></progress
  ></label>`;
}
