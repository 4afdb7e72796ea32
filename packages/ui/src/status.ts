import type { Client } from '@game/client';
import { css, html, type TemplateResult } from 'lit';
import { GameElement, type Match, properties } from './element.ts';
import { theme } from './theme.ts';
import { turnSignal } from './turn-signal.ts';

/** `<game-status>`: says when a match or a client is reconnecting, paused or closed, and signals the player's turn. */
export class GameStatus extends GameElement {
  static override properties = properties('match', 'client');
  static override styles = [
    theme,
    css`
      .notice {
        padding: 8px 16px;
        border: 1px solid var(--line);
        border-radius: var(--radius);
        background: var(--panel);
        box-shadow: 0 6px 24px #0006;
        text-align: center;
        /* Most drops are over before anyone needs to know. */
        animation: appear 0.2s 0.3s both;
      }
      @keyframes appear {
        from {
          opacity: 0;
        }
      }
    `,
  ];

  declare match: Match | undefined;
  declare client: Client | undefined;

  constructor() {
    super();
    this.addController(turnSignal(() => this.#yourTurn));
    this.follow(() => this.match ?? this.client);
  }

  get #yourTurn(): boolean {
    const { match } = this;
    return this.isConnected && !!match && !match.closed && match.turn.seats.includes(match.seat!);
  }

  get #notice(): string | undefined {
    const { match, client } = this;
    if ((match ?? client)?.connection === 'reconnecting') return match?.paused?.message ?? 'Reconnecting…';
    if (!match) return client?.closed?.message;
    return match.result ? undefined : (match.closed ?? match.paused)?.message;
  }

  protected override render(): TemplateResult {
    return html`<div role="status">
      ${this.#notice && html`<p class="notice" part="notice">${this.#notice}</p>`}
      ${this.#yourTurn ? html`<p class="unseen">Your turn</p>` : ''}
    </div>`;
  }
}
