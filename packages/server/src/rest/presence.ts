import type { Seat } from '@game/core';
import { Allowance } from '../limits.ts';
import type { Room, Viewer } from '../room.ts';
import { task } from '../scheduler.ts';
import type { Services } from '../services.ts';

/** A player with no socket counts as connected for this long after a request. The grace period starts after that. */
const PRESENT_MS = 120_000;

/** Stands in a room for a player who uses REST. It is shown nothing, since they ask for their view. */
class Presence implements Viewer {
  readonly moves = new Allowance();
  readonly passive = true;
  readonly #expiry = task(() => this.room.detach(this, false));

  constructor(
    private readonly services: Services,
    private readonly room: Room,
    readonly seat: Seat,
  ) {}

  renew(): void {
    this.services.scheduler.schedule(this.#expiry, this.services.clock.now() + PRESENT_MS);
  }

  show(): void {}

  answer(): void {}

  paused(): void {}

  dismissed(): void {
    this.services.scheduler.schedule(this.#expiry, Infinity);
  }
}

/** The seat's viewer, whose limits a request shares. A page that has the seat open keeps it. */
export function attend(services: Services, room: Room, seat: Seat): Viewer {
  let viewer = room.viewerOf(seat);
  if (!viewer) {
    room.act((match, now) => match.connect(seat, now, false));
    room.attach((viewer = new Presence(services, room, seat)));
  }
  if (viewer instanceof Presence) viewer.renew();
  return viewer;
}
