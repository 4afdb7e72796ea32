import type { AnyGame, PlayedMatch, Player, Seat } from '@game/client';
import { html, type TemplateResult } from 'lit';
import { GameElement, type Match, properties } from './element.ts';
import { theme } from './theme.ts';

/** `<game-players>`: who is in a world. Its founder can remove the others. */
export class GamePlayers extends GameElement {
  static override properties = properties('match');
  static override styles = theme;

  declare match: Match | undefined;

  constructor() {
    super();
    this.follow(() => this.match);
  }

  protected override render(): TemplateResult | undefined {
    const match = this.match as PlayedMatch<AnyGame> | undefined;
    if (!match) return undefined;
    const row = ([seat, { name, connected }]: [Seat, Player]): TemplateResult => {
      const remove = (): unknown => this.attempt(() => match.command({ type: 'kick', seat }));
      return html`<li>
        <bdi class="grow" id="seat-${seat}">${name}</bdi>
        ${seat === match.seat ? html`<span class="tag">You</span>` : ''}
        ${connected ? '' : html`<span class="tag">Away</span>`}
        ${seat === match.host ? html`<span class="tag on">Owner</span>` : ''}
        ${match.host === match.seat && seat !== match.seat ? html`<button aria-describedby="seat-${seat}" @click=${remove}>Remove</button>` : ''}
      </li>`;
    };
    return html`<ul class="rows" part="players">
        ${[...match.seats].map(row)}
      </ul>
      ${this.renderProblem()}`;
  }
}
