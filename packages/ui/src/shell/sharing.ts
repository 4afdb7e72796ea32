import { MAX_NAME_LENGTH } from '@game/core/engine';
import { html, type TemplateResult } from 'lit';
import { submitted } from '../element.ts';
import { chosenOptions, optionInput } from '../options.ts';
import type { Flow } from './flow.ts';

/** Asks who is to share the device. */
export function sharingScreen(flow: Flow): TemplateResult {
  const { minPlayers, maxPlayers, hasBot, options } = flow.facts;
  const begin = (form: HTMLFormElement): void => {
    const data = new FormData(form);
    const names = data.getAll('player').map((name) => String(name).trim());
    const players = names.filter(Boolean).map((name) => ({ name }));
    const bots = Number(data.get('bots'));
    const seats = players.length + bots;
    const fits = players.length && seats >= minPlayers && seats <= maxPlayers;
    form.querySelector('.error')!.textContent = fits
      ? ''
      : `It takes ${minPlayers} to ${maxPlayers} players, with a name for each person.`;
    if (fits) flow.share({ players, bots, options: chosenOptions(form, options) });
  };
  const initial = (index: number): string =>
    index ? (index < Math.max(minPlayers, 2) ? `Player ${index + 1}` : '') : flow.name;
  return html`<main class="centre">
    <form class="card stack" tabindex="-1" aria-labelledby="sharing" @submit=${submitted(begin)}>
      <h2 id="sharing">Who is playing?</h2>
      <div class="names">
        ${Array.from({ length: Math.min(maxPlayers, 8) }, (_, index) => html`<input name="player" aria-label="Player ${index + 1}" placeholder="Nobody" maxlength=${MAX_NAME_LENGTH} dir="auto" value=${initial(index)} />`)}
      </div>
      ${hasBot ? html`<label class="field">Bots<input name="bots" type="number" min="0" max=${maxPlayers - 1} value="0" /></label>` : ''}
      ${options.map((field) => optionInput(field, flow.config.labels))}
      <p class="error" role="alert"></p>
      <div class="actions">
        <button class="primary">Start</button>
        <button type="button" @click=${() => flow.home()}>Cancel</button>
      </div>
    </form>
  </main>`;
}
