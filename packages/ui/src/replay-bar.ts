import type { AnyGame, Replay } from '@game/client';
import { css, html, type TemplateResult } from 'lit';
import { GameElement, properties } from './element.ts';
import { theme } from './theme.ts';

const SPEEDS = [0.5, 1, 2, 4];

/** `<game-replay-bar>`: plays, seeks and changes the speed of a replay. With its `file`, it can save that too. */
export class GameReplayBar extends GameElement {
  static override properties = properties('replay', 'file');
  static override styles = [
    theme,
    css`
      .primary {
        min-width: 76px;
      }
      input {
        height: 44px;
      }
    `,
  ];

  declare replay: Replay<AnyGame> | undefined;
  declare file: Uint8Array<ArrayBuffer> | undefined;

  constructor() {
    super();
    this.follow(() => this.replay);
  }

  protected override render(): TemplateResult | undefined {
    const { replay } = this;
    if (!replay) return undefined;
    const valueOf = ({ target }: Event): number => Number((target as HTMLInputElement).value);
    return html`<div class="row">
      <button class="primary" @click=${() => (replay.playing ? replay.pause() : replay.play())}>
        ${replay.playing ? 'Pause' : 'Play'}
      </button>
      <input
        class="grow"
        type="range"
        aria-label="Position"
        min=${replay.startMs}
        max=${replay.endMs}
        step="100"
        .valueAsNumber=${replay.elapsedMs()}
        @input=${(event: Event) => replay.seek(valueOf(event))}
      />
      <select aria-label="Speed" @change=${(event: Event) => (replay.speed = valueOf(event))}>
        ${SPEEDS.map((speed) => html`<option value=${speed} ?selected=${speed === replay.speed}>${speed}×</option>`)}
      </select>
      ${this.file && html`<button @click=${this.#save}>Save</button>`}
    </div>`;
  }

  #save(): void {
    const href = URL.createObjectURL(new Blob([this.file!]));
    Object.assign(document.createElement('a'), {
      href,
      download: `${this.replay!.game}-${this.replay!.id}.replay`,
    }).click();
    URL.revokeObjectURL(href);
  }
}
