import type { MatchView } from '@game/client';
import { nameIn } from '@game/ui';
import { html, type TemplateResult } from 'lit';
import type { tiles } from '../rules/game.ts';
import { GOING_OUT_BONUS } from '../rules/schema.ts';

export type Shown = MatchView<typeof tiles>;

export function renderPlayers(match: Shown): TemplateResult {
  const { scores, hands, bag } = match.view;
  const player = (seat: number, score: number): TemplateResult => {
    const held = hands.get(seat)!.length;
    const notes = [
      seat === match.seat && 'you',
      match.seats.get(seat)?.connected === false && 'away',
      !bag.length && `${held} left`,
    ];
    return html`<li class="player" aria-current=${match.turn.seat === seat}>
      <b class="score">${score}</b>
      <span><bdi>${nameIn(match, seat)}</bdi><small>${notes.filter(Boolean).join(' · ')}</small></span>
    </li>`;
  };
  return html`<ol class="players" aria-label="Scores">
    ${[...scores].map(([seat, score]) => player(seat, score))}
    <li class="player bag"><b>${bag.length}</b><small>in the bag</small></li>
  </ol>`;
}

/** What the last player did, as a sentence. */
export function renderLastTurn(match: Shown): TemplateResult | undefined {
  const { lastTurn } = match.view;
  if (!lastTurn) return undefined;
  const { seat, did, tiles: count, points } = lastTurn;
  const deed = { play: `scored ${points}`, swap: `swapped ${count}`, pass: 'passed', 'time-out': 'ran out of time' }[
    did
  ];
  return html`<bdi>${seat === match.seat ? 'You' : nameIn(match, seat)}</bdi> ${deed}.`;
}

export function explain(match: Shown): string {
  const { lastTurn } = match.view;
  const reasons: Record<string, string> = {
    out: `${lastTurn?.seat === match.seat ? 'You' : nameIn(match, lastTurn?.seat ?? 1)} went out, for ${GOING_OUT_BONUS} more.`,
    passes: 'Everyone passed.',
    blocked: 'No tile that is left fits the board.',
    forfeit: 'Everyone else left.',
  };
  return reasons[match.result!.reason!];
}
