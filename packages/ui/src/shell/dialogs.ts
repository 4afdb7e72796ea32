import type { AnyGame, PlayedMatch } from '@game/client';
import { html, type TemplateResult } from 'lit';
import type { Match } from '../element.ts';
import { linkField, pageLink } from '../links.ts';
import type { Flow } from './flow.ts';

const dismissable = (title: string, body: unknown): TemplateResult =>
  html`<h2 id="dialog-title">${title}</h2>
    ${body}<button class="primary">Close</button>`;

/** What the bar over a match can open. Each goes in a form that any of its buttons closes. */
export const DIALOGS = {
  rules: () => dismissable('How to play', html`<slot name="rules"></slot>`),
  players: (_flow, online) => dismissable('Players', html`<game-players .match=${online}></game-players>`),
  share: ({ facts }, online) =>
    dismissable(`Share this ${facts.persistent ? 'world' : 'match'}`, [
      linkField('Invitation link', pageLink({ join: online!.id })),
      facts.spectators ? linkField("Spectators' link", pageLink({ watch: online!.id })) : '',
    ]),
  leave(flow, online) {
    const people = [...(online?.seats.values() ?? [])].filter(({ bot }) => !bot);
    const votes = people.filter(({ abort }) => abort).length;
    const vote = (): unknown => (online as PlayedMatch<AnyGame>).command({ type: 'abort' });
    return html`<h2 id="dialog-title">Leave the match?</h2>
      <p class="dim">You give your seat up, and cannot come back to it.</p>
      <div class="actions">
        <button class="primary">Stay</button>
        <button @click=${() => flow.giveUp()}>Leave for good</button>
        ${people.length > 1 ? html`<button @click=${vote}>Vote to call it off (${votes} of ${people.length})</button>` : ''}
      </div>`;
  },
} satisfies Record<string, (flow: Flow, online: Match | undefined) => TemplateResult>;
