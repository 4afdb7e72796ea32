import { admits, optionsFor, type Row, type Rules } from '@game/core/engine';
import { createHash } from 'node:crypto';
import { type Referral, rethrowAfter } from '../cluster/elsewhere.ts';
import type { Lease } from '../cluster/leases.ts';
import type { Room } from '../room.ts';
import { task } from '../scheduler.ts';
import type { Services } from '../services.ts';
import type { Storage } from '../storage/storage.ts';
import type { Lobby } from './lobby.ts';

interface Search {
  readonly rules: Rules;
  readonly options: Row;
  readonly referral: Referral | undefined;
  readonly suits: (room: Room) => unknown;
}

/**
 * The id of a game's nth public world for these options. It follows from them, so a world that sleeps can be found.
 * Only those that are not the default count, so a new option does not lose a world.
 */
function publicWorldId(rules: Rules, options: Row, index: number): string {
  const defaults = optionsFor(rules, undefined);
  const chosen = Object.keys(options)
    .sort()
    .filter((name) => JSON.stringify(options[name]) !== JSON.stringify(defaults[name]))
    .map((name) => [name, options[name]]);
  return createHash('sha256')
    .update(JSON.stringify([rules.name, chosen, index]))
    .digest('base64url')
    .slice(0, 16);
}

/** The first public world that `suits` or has a free seat: its room, or if it is yet to be made, its id. */
export async function findPublicWorld(
  services: Services,
  lobby: Lobby,
  storage: Storage | undefined,
  { rules, options, referral, suits }: Search,
): Promise<Room | string> {
  const { cluster, scheduler, clock } = services;
  for (let index = referral?.passed ?? 0; ; index++) {
    const id = publicWorldId(rules, options, index);
    let lease: Lease | undefined;
    try {
      // Without the lease, two nodes could each find the id free.
      lease = await cluster?.claim(id, () => {
        // While the database shows the lease as this node's, any other would send the request back.
        if (referral?.topic !== id) cluster.placement.place(rules, referral);
      });
      const ended = !(await lobby.load(id)) && (await storage?.match(id));
      lease?.confirm();
      const room = lobby.rooms.get(id);
      if (!room && !ended) return id;
      if (!room || room.match.info.result || !(admits(rules, room.match.info) || suits(room))) continue;
      room.wake();
      return room;
    } catch (error) {
      rethrowAfter(index, error);
    } finally {
      // The caller makes the world before any task runs.
      if (lease) scheduler.schedule(task(lease.release), clock.now());
    }
  }
}
