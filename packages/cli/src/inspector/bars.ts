import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { type GameInfo, MAX_NETWORK, type Network } from '../inspect/api.ts';
import { call } from './calls.ts';
import { fieldsOf, valuesOf } from './fields.ts';
import type { Past } from './past.ts';
import type { Session } from './session.ts';

/** The timeline's length while the match's changes have not been counted. */
const LIVE_STEPS = 100_000;

const inputOf = ({ target }: Event): HTMLInputElement => target as HTMLInputElement;
const dialog = (): HTMLDialogElement => document.querySelector('dialog')!;

function slider(session: Session, network: Network, name: keyof Network, label: string): TemplateResult {
  const set = (event: Event): unknown =>
    session.act(() => call('setNetwork', Object.assign(network, { [name]: inputOf(event).valueAsNumber })));
  return html`<label class="slider">
    ${label}
    <input type="range" aria-label=${label} max=${MAX_NETWORK[name]} step="10" value=${network[name]} @input=${set} />
    <span>${network[name]} ms</span>
  </label>`;
}

function newMatchDialog(session: Session, rules: NonNullable<GameInfo['rules']>): TemplateResult {
  const { players, hasBot, options, defaultOptions } = rules;
  const start = (event: SubmitEvent): unknown => {
    const form = new FormData(event.target as HTMLFormElement);
    const [people, bots] = ['people', 'bots'].map((name) => Number(form.get(name)));
    return session.act(() => session.start({ people, bots, options: valuesOf(options, form, 'options.') }));
  };
  const people = Math.min(Math.max(players.min, 2), players.max);
  return html`<dialog aria-label="New match">
    <form method="dialog" @submit=${start}>
      <h3>A match has ${players.min === players.max ? '' : `${players.min} to `}${players.max} seats</h3>
      <label
        ><span>People</span><input name="people" type="number" required min="1" max=${players.max} value=${people}
      /></label>
      ${hasBot ? html`<label><span>Bots</span><input name="bots" type="number" min="0" max=${players.max - 1} value="0" /></label>` : nothing}
      ${fieldsOf(options, defaultOptions, 'options.')}
      <div class="tabs">
        <button class="primary">Start</button>
        <button type="button" @click=${() => dialog().close()}>Cancel</button>
      </div>
    </form>
  </dialog>`;
}

export function topBar(session: Session): TemplateResult {
  const { report, health, moment } = session;
  const rules = report?.game.rules;
  const network = health?.network;
  return html`<h1>${report?.game.name} <span class="dim">${session.isFile ? 'replay' : 'inspector'}</span></h1>
    ${
      rules &&
      html`<select
          aria-label="Match"
          @change=${(event: Event) => session.act(() => session.choose(inputOf(event).value))}
        >
          ${moment ? nothing : html`<option selected>No match</option>`}
          ${report.matches.map(({ id, label }) => html`<option value=${id} .selected=${id === moment?.id}>${label}</option>`)}
        </select>
        <button class="primary" @click=${() => dialog().showModal()}>New match</button>
        <a href="/" target="_blank">Play in a tab</a>
        ${newMatchDialog(session, rules)}`
    }
    ${network && html`<div class="network">${slider(session, network, 'lagMs', 'Lag')}${slider(session, network, 'jitterMs', 'Jitter')}</div>`}`;
}

export function timeline(session: Session): unknown {
  const { moment, past, report, isFile } = session;
  if (!moment) return nothing;
  const { realTime } = report!.game;
  const inPast = (action: (past: Past) => void): Promise<void> =>
    session.act(async () => action(await session.openPast()));
  const scrub = (event: Event): unknown => {
    const { valueAsNumber: value } = inputOf(event);
    return inPast((opened) => opened.go(past ? value : Math.floor((value / LIVE_STEPS) * (opened.times.length - 1))));
  };
  const step = (by: number) => () => inPast((opened) => opened.go(opened.index + by));
  const last = past ? past.times.length - 1 : LIVE_STEPS;
  return html`<button aria-label="Step back" @click=${step(-1)}>‹</button>
    <button class="play" @click=${() => inPast((opened) => (opened.playing ? opened.pause() : opened.play(realTime)))}>
      ${past?.playing ? 'Pause' : 'Replay'}
    </button>
    <button aria-label="Step on" ?disabled=${!past} @click=${step(1)}>›</button>
    <input type="range" aria-label="Timeline" max=${last} .value=${live(String(past?.index ?? last))} @input=${scrub} />
    <span class="time"
      >${(moment.elapsedMs / 1000).toFixed(1)} s${realTime ? ` · tick ${moment.tick}` : ''} · ${moment.status}</span
    >
    ${isFile ? nothing : html`<button class="live" aria-pressed=${!past} @click=${() => session.act(() => session.live())}>Live</button>`}`;
}
