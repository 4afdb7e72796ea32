import { clockFace, type Seat } from '@game/core';
import { nameIn } from '@game/ui';
import { COUNTDOWN_TICKS, MATCH_TICKS, TICK_RATE } from '../rules/schema.ts';
import { element, setText } from './dom.ts';
import { SKINS } from './palette.ts';
import type { Shown } from './scene.ts';

function tagOf(match: Shown, seat: Seat): string {
  const player = match.seats.get(seat);
  if (!player) return 'left';
  return seat === match.seat ? 'you' : player.connected ? '' : 'away';
}

/** The names, scores and clock. It is called for every frame, and touches only what has changed. */
export function updateHud(match: Shown): void {
  const { snakes, lastTick } = match.sample();
  for (const [seat, { body, colour }] of snakes) {
    element(`#player-${seat}`).style.setProperty('--colour', SKINS[colour].main);
    setText(`#player-${seat} .score`, String(body.length));
    setText(`#player-${seat} .name`, nameIn(match, seat));
    setText(`#player-${seat} .tag`, tagOf(match, seat));
  }
  const seconds = Math.max(
    Math.ceil(Math.min(lastTick / TICK_RATE - match.elapsedMs() / 1000, MATCH_TICKS / TICK_RATE)),
    0,
  );
  setText('#clock', clockFace(seconds));
  element('#clock').classList.toggle('urgent', seconds <= 10);
  setText('#overtime', lastTick > COUNTDOWN_TICKS + MATCH_TICKS ? 'overtime' : '');
}
