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
  if (!room.quick || info.status !== 'playing' || match.ticking || dropsIn(rules, info)) return;
  const check = task((now) => {
    const holder = match.holder(seat);
    // A pause moves both of these on.
    const awaySince = holder?.awaySince ?? Infinity;
    const early = awaySince < match.ledger.origin + NO_SHOW_MS;
    if (!early || holder!.lastMove || holder!.requests.size || room.closed || match.info.result) return;
    const dueAt = (room.pause ? now : awaySince) + NO_SHOW_MS;
    if (dueAt > now) return scheduler.schedule(check, dueAt);
    const awaited = [...match.info.seats.values()].some(({ connected, bot }) => connected && !bot);
    if (awaited) room.attempt(() => match.leave(seat, now));
  });
  if (match.elapsedMs(clock.now()) < NO_SHOW_MS) scheduler.schedule(check, clock.now() + NO_SHOW_MS);
}
