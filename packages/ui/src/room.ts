import { type AnyGame, type Command, factsOf, type PlayedMatch, type Player, type Seat } from '@game/client';
import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { GameElement, type Match, properties } from './element.ts';
import { linkField, pageLink } from './links.ts';
import { describeOptions, labelOf, type Labels } from './options.ts';
import { theme } from './theme.ts';

/** `<game-room>`: a match that has not started, with its invitation, its seats and the host's controls. */
export class GameRoom extends GameElement {
  static override properties = properties('match', 'game', 'labels', 'link');
  static override styles = [
    theme,
    css`
      .code {
        font:
          700 1.9rem/1.1 ui-monospace,
          monospace;
        letter-spacing: 0.14em;
        color: var(--accent);
        user-select: all;
      }
      .rows > li {
        flex-wrap: wrap;
        justify-content: flex-end;
      }
      .rows .grow {
        min-width: 40%;
      }
      .seat {
        display: grid;
        flex: none;
        place-items: center;
        width: 30px;
        height: 30px;
        border: 1px solid var(--line);
        border-radius: 50%;
        color: var(--dim);
        font-size: 0.85rem;
      }
    `,
  ];

  declare match: Match | undefined;
  declare game: AnyGame | undefined;
  declare labels: Labels | undefined;
  /** The invitation. The default is this page, with `?join=` and the match's id. */
  declare link: string | undefined;
  #seats: unknown;

  constructor() {
    super();
    this.follow(() => this.match);
  }

  get #hosting(): boolean {
    const { hosted, seat, host } = this.match!;
    return hosted && !!seat && seat === host;
  }

  /** A refusal is about the seats as they were. */
  protected override willUpdate(): void {
    if (this.match?.seats !== this.#seats) this.problem = undefined;
    this.#seats = this.match?.seats;
  }

  protected override render(): TemplateResult | undefined {
    const { match, game } = this;
    if (!match || !game) return undefined;
    const { options, maxPlayers, hasBot } = factsOf(game);
    const free = maxPlayers - match.seats.size;
    return html`<section class="card stack" part="card" aria-labelledby="title">
      <div class="row">
        <div class="grow">
          <h2 id="title">
            ${{ private: 'Private match', listed: 'Open match', reserved: 'Your match' }[match.access]}
          </h2>
          <small>${describeOptions(match.options, options, this.labels)}</small>
        </div>
        ${match.access === 'reserved' ? '' : html`<div class="field">Code <span class="code" part="code">${match.code}</span></div>`}
      </div>
      ${match.access === 'reserved' ? '' : linkField('Invitation link', this.link ?? pageLink({ join: match.id }))}
      <ul class="rows" aria-label="Players" aria-live="polite">
        ${repeat(
          match.seats,
          ([seat]) => seat,
          ([seat, player]) => this.#renderSeat(seat, player),
        )}
        ${
          free && match.access !== 'reserved'
            ? html`<li>
                <span class="seat" aria-hidden="true">+</span>
                <span class="grow dim">${free} free ${free > 1 ? 'seats' : 'seat'}</span>
                ${this.#hosting && hasBot ? html`<button @click=${() => this.#ask({ type: 'addBot' })}>Add a bot</button>` : ''}
              </li>`
            : ''
        }
      </ul>
      <p class="dim" role="status">${this.#waitingFor()}</p>
      ${this.renderProblem()} ${this.#renderActions()}
    </section>`;
  }

  #renderSeat(seat: Seat, { name, bot, connected, ready, role }: Player): TemplateResult {
    const match = this.match!;
    const own = seat === match.seat;
    const host = match.hosted && seat === match.host;
    const notes = [own && 'you', host && 'host', bot && 'bot', !connected && 'away'].filter(Boolean);
    return html`<li part="seat">
      <span class="seat" aria-hidden="true">${seat}</span>
      <span class="grow"><bdi>${name}</bdi><small>${notes.join(' · ')}</small></span>
      ${role && (own && match.access !== 'reserved' ? this.#renderRoles(role) : html`<span class="tag">${labelOf(this.labels, role)}</span>`)}
      ${match.hosted && !host ? html`<span class="tag ${ready ? 'on' : ''}">${ready ? 'Ready' : 'Not ready'}</span>` : ''}
      ${this.#hosting && !own ? html`<button class="quiet" aria-label="Remove ${name}" @click=${() => this.#ask({ type: 'kick', seat })}>Remove</button>` : ''}
    </li>`;
  }

  #renderRoles(current: string): TemplateResult {
    const pick = ({ target }: Event): void => this.#ask({ type: 'role', role: (target as HTMLSelectElement).value });
    return html`<select aria-label="Your role" @change=${pick}>
      ${factsOf(this.game!).roles.map((role) => html`<option value=${role} .selected=${live(role === current)}>${labelOf(this.labels, role)}</option>`)}
    </select>`;
  }

  #renderActions(): TemplateResult | undefined {
    const { seat, seats, hosted } = this.match!;
    const ready = seat && seats.get(seat)?.ready;
    if (!hosted || !seat) return undefined;
    return html`<div class="actions">
      ${
        this.#hosting
          ? html`<button class="primary" @click=${() => this.#ask({ type: 'start' })}>Start</button>
              <button @click=${() => this.#ask({ type: 'abort' })}>Call it off</button>`
          : html`<button class=${ready ? '' : 'primary'} @click=${() => this.#ask({ type: 'ready', ready: !ready })}>
              ${ready ? 'I am not ready' : 'I am ready'}
            </button>`
      }
    </div>`;
  }

  #waitingFor(): string {
    const { seats, host, hosted } = this.match!;
    const missing = factsOf(this.game!).minPlayers - seats.size;
    if (missing > 0) return `Waiting for ${missing} more ${missing > 1 ? 'players' : 'player'}.`;
    if (!hosted) return 'The match starts when everyone is here.';
    if ([...seats].some(([seat, { ready }]) => seat !== host && !ready)) return 'Waiting for everyone to be ready.';
    return this.#hosting ? 'Everyone is ready.' : 'Waiting for the host to start.';
  }

  #ask(command: Command): void {
    void this.attempt(() => (this.match as PlayedMatch<AnyGame>).command(command as never)).then(() =>
      this.requestUpdate(),
    );
  }
}
