import { type Caller, fetchRecord, type PastMatch, type PlayerRecord } from '@game/client';
import { css, html, type TemplateResult } from 'lit';
import { properties } from './element.ts';
import { PagedElement } from './paged.ts';
import { theme } from './theme.ts';

const OUTCOMES = { won: 'Won', lost: 'Lost', drew: 'Drew', left: 'Left', ended: 'Played' };
const NOTHING: PlayerRecord = { highlights: [], matches: [], more: false };

/** `<game-profile>`: the viewer's rating, progress and past matches in one game. */
export class GameProfile extends PagedElement<PlayerRecord> {
  static override properties = properties('gameUrl');
  static override styles = [
    theme,
    css`
      dl {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(130px, 1fr));
        gap: 8px;
        margin: 0;
      }
      dl div {
        padding: 10px 14px;
        border-radius: var(--radius);
        background: var(--background);
      }
      dt {
        color: var(--dim);
        font-size: 0.8rem;
      }
      dd {
        margin: 0;
        font-size: 1.5rem;
        font-weight: 700;
      }
    `,
  ];

  /** The page that has the game's `<game-shell>`. Without it, replays have no link. */
  declare gameUrl: string | undefined;

  /** Someone who has never played has no token, or one that has ended. */
  protected load(client: Caller, game: { name: string }, page: number): Promise<PlayerRecord> {
    if (!client.token) return Promise.resolve(NOTHING);
    return fetchRecord(client, game, page).catch((error) =>
      error.code === 'no-token' ? NOTHING : Promise.reject(error),
    );
  }

  protected override render(): TemplateResult {
    if (!this.value) return this.renderProblem();
    const { standing, highlights, matches, more } = this.value;
    const rated = standing
      ? [
          { label: 'Rating', value: standing.rating },
          { label: 'Rank', value: standing.rank.toLocaleString() },
        ]
      : [];
    const figures = [...rated, ...highlights];
    return html`<div class="stack">
      <dl part="figures" ?hidden=${!figures.length}>
        ${figures.map(
          ({ label, value }) =>
            html`<div>
              <dt>${label}</dt>
              <dd>${value}</dd>
            </div>`,
        )}
      </dl>
      ${
        matches.length
          ? html`<ul class="rows" part="matches">
              ${matches.map((match) => this.#renderMatch(match))}
            </ul>`
          : html`<p class="dim">You have finished no match here yet.</p>`
      }
      ${this.renderPager('your matches', { more })} ${this.renderProblem()}
    </div>`;
  }

  #renderMatch({ id, endedAt, outcome, ratingChange, replay }: PastMatch): TemplateResult {
    const when = new Date(endedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    const change = ratingChange?.toLocaleString(undefined, { signDisplay: 'exceptZero' }) ?? 'Unrated';
    return html`<li>
      <span class="grow"><b>${OUTCOMES[outcome]}</b><small>${when}</small></span>
      <span class="tag ${ratingChange! > 0 ? 'on' : ''}">${change}</span>
      ${replay && this.gameUrl ? html`<a class="button" href="${this.gameUrl}?replay=${id}">Replay</a>` : ''}
    </li>`;
  }
}
