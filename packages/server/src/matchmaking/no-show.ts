import type { Seat } from '@game/core';
import { dropsIn } from '@game/core/engine';
import type { Room } from '../room.ts';
import { task } from '../scheduler.ts';
import type { Services } from '../services.ts';

const NO_SHOW_MS = 60_000;

/**
 * A seat's socket has closed. A turn-based game's grace is long, so if that is at the start of a match between strangers,
 * and a minute later the seat has still made no move while someone else is there waiting, it is given up.
 */
export function watchForNoShow({ scheduler, clock }: Services, room: Room, seat: Seat): void {
  const { match } = room;
  const { rules, info } = match;
  const awaySince = match.holder(seat)?.awaySince;
  const early = info.status === 'playing' && match.elapsedMs(clock.now()) < NO_SHOW_MS;
  if (!room.quick || !early || match.ticking || dropsIn(rules, info) || awaySince === undefined) return;
  const check = task(() => {
    const holder = match.holder(seat);
    const silent = holder?.awaySince === awaySince && !holder.lastMove && !holder.requests.size;
    const awaited = [...match.info.seats.values()].some(({ connected, bot }) => connected && !bot);
    if (silent && awaited && !room.closed && !match.info.result) room.attempt((_match, now) => match.leave(seat, now));
  });
  scheduler.schedule(check, clock.now() + NO_SHOW_MS);
}
