import { isRefusal } from '@game/core';
import { CLOSE_CODES } from '@game/protocol';
import type { Hub } from '../hub.ts';
import { metricsOf } from '../ops/metrics.ts';
import { monitor } from '../ops/monitor.ts';
import type { Reason } from '../reasons.ts';
import type { Room } from '../room.ts';
import { BANNED } from './bans.ts';
import type { MatchEntry, NodeAdmin, NodeReport } from './node-admin.ts';

const REMOVED: Reason = { code: 'kicked', message: "The server's operator has removed you from this match." };
const CALLED_OFF: Reason = { code: 'aborted', message: "The server's operator has called the match off." };
const MAX_PARKED_SHOWN = 200;

function entryOf({ id, match, pause }: Room, now: number): MatchEntry {
  const { status, seats } = match.info;
  return {
    id,
    game: match.rules.name,
    status,
    elapsedMs: Math.round(match.elapsedMs(now)),
    paused: pause?.code,
    seats: [...seats].map(([seat, { name, connected }]) => ({
      seat,
      name,
      player: match.holder(seat)!.owner,
      connected,
    })),
  };
}

function mentions({ id, match }: Room, search: string): boolean {
  const names = [...match.info.seats].flatMap(([seat, { name }]) => [name, match.holder(seat)!.owner ?? '']);
  return [id, match.rules.name, ...names].some((text) => text.toLowerCase().includes(search));
}

/** A match that has not started has no result to give, so its players are sent away. */
function callOff(room: Room): void {
  const { info, ledger } = room.match;
  if (info.status !== 'waiting') room.act((match, now) => match.end({ winners: [], reason: 'aborted' }, now));
  else for (const { owner } of ledger.holders.values()) if (owner) room.expel(owner, CALLED_OFF);
}

function stateOf({ services: { pressure }, unready }: Hub): NodeReport['state'] {
  if (pressure.draining) return 'draining';
  return unready ? 'not-saving' : pressure.overloaded ? 'overloaded' : 'ready';
}

/** The operator's controls for this process's hub. It starts measuring the hub's load. */
export function localAdmin(hub: Hub, name: string): NodeAdmin {
  const { lobby, services } = hub;
  const history = monitor(hub);
  const startedAt = Date.now();

  async function inRoom(id: string, change: (room: Room) => void): Promise<boolean> {
    const room = lobby.rooms.get(id);
    if (!room) return false;
    change(room);
    await room.untilStored();
    return true;
  }

  return {
    name,
    report: async () => ({
      name,
      state: stateOf(hub),
      startedAt,
      stats: hub.stats(),
      history,
      parkedCount: hub.parked.size,
      parked: [...hub.parked.values()].slice(-MAX_PARKED_SHOWN).reverse(),
    }),
    async matches({ search, limit }) {
      const wanted = search.trim().toLowerCase();
      const found = [...lobby.rooms.values()].filter((room) => !wanted || mentions(room, wanted)).reverse();
      return { total: found.length, matches: found.slice(0, limit).map((room) => entryOf(room, services.clock.now())) };
    },
    metrics: async () => metricsOf(hub),
    end: (id) => inRoom(id, callOff),
    kick: (id, player) => inRoom(id, (room) => room.expel(player, REMOVED)),
    async retry(id) {
      if (!hub.parked.delete(id)) return false;
      const room = await lobby
        .load(id)
        .catch((error: unknown) => (isRefusal(error) ? undefined : Promise.reject(error)));
      // A client that was told of the parking asks again only when it reconnects.
      const players = new Set(room?.match.ledger.holders.values().flatMap(({ owner }) => (owner ? [owner] : [])));
      for (const socket of hub.door.admitted)
        if (players.has(socket.player!)) socket.expel(CLOSE_CODES.restarting, 'Your match goes on.');
      return true;
    },
    async refreshBans() {
      const { bans } = hub.people;
      await bans.refresh();
      for (const room of [...lobby.rooms.values()]) {
        for (const { owner } of room.match.ledger.holders.values())
          if (owner && bans.has(owner)) room.expel(owner, REMOVED);
      }
      for (const socket of hub.door.admitted)
        if (socket.player && bans.has(socket.player)) socket.refuse('banned', BANNED);
    },
    async drain(draining) {
      services.pressure.draining = draining;
    },
  };
}
