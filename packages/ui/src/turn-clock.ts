import type { AnyGame, MatchView } from '@game/client';
import { css, html, type TemplateResult } from 'lit';
import { GameElement, properties } from './element.ts';
import { theme } from './theme.ts';

const TICK_MS = 250;
const URGENT_SECONDS = 10;

/** `<game-turn-clock>`: the seconds that are left of a match's turn. It shows nothing in a turn with no limit. */
export class GameTurnClock extends GameElement {
  static override properties = properties('match');
  static override styles = [
    theme,
    css`
      :host {
        display: inline;
        color: inherit;
        font-variant-numeric: tabular-nums;
      }
    `,
  ];

  declare match: Omit<MatchView<AnyGame>, 'on'> | undefined;

  constructor() {
    super();
    this.every(TICK_MS);
  }

  protected override render(): TemplateResult | undefined {
    const { match } = this;
    if (match?.turn.endsAtMs === undefined) return undefined;
    const seconds = Math.max(Math.ceil((match.turn.endsAtMs - match.elapsedMs()) / 1000), 0);
    return html`<span role="timer" aria-live="off" class=${seconds <= URGENT_SECONDS ? 'error' : ''}
      >${seconds} s</span
    >`;
  }
}
