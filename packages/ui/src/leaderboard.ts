import { fetchLeaderboard, type Leaderboard, type Standing } from '@game/client';
import { css, html, type TemplateResult } from 'lit';
import { PagedElement } from './paged.ts';
import { theme } from './theme.ts';

const row = ({ rank, rating, matches }: Standing, name: string, you: boolean): TemplateResult =>
  html`<tr aria-current=${you}>
    <td>${rank.toLocaleString()}</td>
    <td><bdi>${name}</bdi></td>
    <td class="dim">${matches}</td>
    <td>${rating}</td>
  </tr>`;

/** `<game-leaderboard>`: a game's best players, and the viewer's own rank. */
export class GameLeaderboard extends PagedElement<Leaderboard> {
  static override styles = [
    theme,
    css`
      :host {
        container-type: inline-size;
      }
      table {
        width: 100%;
        border-collapse: collapse;
        font-variant-numeric: tabular-nums;
      }
      th,
      td {
        padding: 7px 8px;
        text-align: end;
      }
      th {
        color: var(--dim);
        font-size: 0.8rem;
      }
      tr > :nth-child(2) {
        width: 100%;
        text-align: start;
      }
      [aria-current='true'] {
        background: color-mix(in srgb, var(--accent) 16%, transparent);
        font-weight: 600;
      }
      /* On a phone, names need the room. */
      @container (max-width: 380px) {
        tr > :nth-child(3) {
          display: none;
        }
      }
    `,
  ];

  protected readonly load = fetchLeaderboard;

  protected override render(): TemplateResult {
    if (!this.value) return this.renderProblem();
    const { entries, own, total, pageSize } = this.value;
    if (!total) return html`<p class="dim">Nobody has a rating yet. Play someone online to be the first.</p>`;
    return html`<div class="stack">
      <table part="table">
        <thead>
          <tr>
            <th>Rank</th>
            <th>Player</th>
            <th>Matches</th>
            <th>Rating</th>
          </tr>
        </thead>
        <tbody>
          ${entries.map((entry) => row(entry, entry.name, entry.you))}
        </tbody>
        <tfoot>
          ${own && !entries.some(({ you }) => you) ? row(own, 'You', true) : ''}
        </tfoot>
      </table>
      ${this.renderPager('the leaderboard', { pages: Math.ceil(total / pageSize) })} ${this.renderProblem()}
    </div>`;
  }
}
