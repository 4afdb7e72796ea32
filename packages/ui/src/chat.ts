import { type AnyGame, type ChatLine, type Client, openChat } from '@game/client';
import { css, html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { GameElement, type Match, properties, submitted } from './element.ts';
import { Opened } from './opened.ts';
import { theme } from './theme.ts';

/** How near the end of the log counts as following it, in pixels. */
const NEAR_END = 40;

/** `<game-chat>`: the chat of `match`, or without one, of the game's lobby. It fires `game-said` for each new line. */
export class GameChat extends GameElement {
  static override properties = properties('client', 'game', 'match');
  static override styles = [
    theme,
    css`
      :host {
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
        gap: 8px;
        height: 320px;
      }
      .log {
        position: relative;
        overflow-y: auto;
        font-size: 0.95rem;
        overscroll-behavior: contain;
      }
      .log p {
        /* Stacked accents cannot spill over other lines. */
        overflow: hidden;
        padding: 3px 0;
      }
      .name {
        color: var(--accent);
        font-weight: 700;
      }
      .join,
      .leave,
      .notice {
        color: var(--dim);
        font-size: 0.85rem;
      }
      .notice {
        font-style: italic;
      }
      .mute {
        float: inline-end;
        min-height: 24px;
        padding: 0 6px;
        font-size: 0.75rem;
      }
      @media (hover: hover) {
        p:not(:hover) .mute {
          opacity: 0;
        }
      }
    `,
  ];

  declare client: Client | undefined;
  declare game: AnyGame | undefined;
  declare match: Pick<Match, 'id' | 'seat'> | undefined;
  #atEnd = true;
  #heard: number | undefined;
  readonly #resizes = new ResizeObserver(() => this.#keepAtEnd());
  readonly #chat = new Opened(
    this,
    () => [this.client, this.game, this.match],
    (signal) => {
      this.#heard = undefined;
      return this.client && this.game && openChat(this.client, this.game, { match: this.match, signal });
    },
  );

  protected override firstUpdated(): void {
    this.#resizes.observe(this.find('.log'));
  }

  protected override updated(): void {
    const lines = this.#chat.value?.lines;
    this.#keepAtEnd();
    if (!lines) return;
    for (const line of lines)
      if (line.kind === 'say' && line.number > (this.#heard ?? Infinity)) this.emit('game-said', line);
    this.#heard = Math.max(this.#heard ?? 0, lines.findLast(({ number }) => number)?.number ?? 0);
  }

  protected override render(): TemplateResult {
    const chat = this.#chat.value;
    const lines = chat?.lines ?? [];
    const unavailable = this.#chat.problem ?? chat?.closed?.message;
    return html`
      <div
        class="log"
        part="log"
        role="log"
        aria-label="Chat"
        aria-live=${this.#heard === undefined ? 'off' : 'polite'}
        tabindex="0"
        @scroll=${this.#scrolled}
      >
        ${repeat(
          lines,
          (line) => line,
          (line) => guard([line], () => this.#renderLine(line)),
        )}
        ${unavailable && html`<p class="notice">${unavailable}</p>`}
      </div>
      ${this.renderProblem()}
      <form class="row" @submit=${submitted(() => this.#send())}>
        <input
          class="grow"
          aria-label="Message"
          placeholder="Message, or /help"
          autocomplete="off"
          enterkeyhint="send"
          dir="auto"
        />
        <button ?disabled=${!chat || !!unavailable}>Send</button>
      </form>
    `;
  }

  #renderLine(line: ChatLine): TemplateResult {
    const { kind, name, text, seat, author } = line;
    if (kind === 'notice') return html`<p class="notice">${text}</p>`;
    if (kind !== 'say') return html`<p class=${kind}><bdi>${name}</bdi> ${kind === 'join' ? 'joined' : 'left'}</p>`;
    const own = author === this.client!.player && (this.match ? seat === this.match.seat : name === this.client!.name);
    const mute = (): void => this.#chat.value!.mute(line);
    // The keyboard's way is /mute, since a stop at every line would put the field out of reach.
    return html`<p class="say" part="line">
      ${own ? '' : html`<button class="quiet mute" tabindex="-1" aria-label="Mute ${name}" @click=${mute}>Mute</button>`}
      <bdi class="name">${name}</bdi>
      ${this.match && !seat ? html`<span class="tag">watching</span>` : ''}
      <bdi class="text">${text}</bdi>
    </p>`;
  }

  /** A line that is refused goes back in the field. */
  async #send(): Promise<void> {
    const field = this.find<HTMLInputElement>('input');
    const text = field.value;
    if (!text.trim()) return;
    field.value = '';
    this.#atEnd = true;
    if (!(await this.attempt(() => this.#chat.value!.say(text)))) field.value ||= text;
  }

  #scrolled(): void {
    const { scrollHeight, scrollTop, clientHeight } = this.find('.log');
    if (clientHeight) this.#atEnd = scrollHeight - scrollTop - clientHeight < NEAR_END;
  }

  #keepAtEnd(): void {
    const log = this.find('.log');
    if (this.#atEnd) log.scrollTop = log.scrollHeight;
  }
}
