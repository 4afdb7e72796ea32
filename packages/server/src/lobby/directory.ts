import { admits, type Ledger, type Rules } from '@game/core/engine';
import type { OpenMatch, Person, YourMatch } from '@game/protocol';
import type { Guest } from '../guests.ts';
import type { Room } from '../room.ts';
import type { Services } from '../services.ts';
import { Listing } from './listing.ts';
import type { Lobby, RoomObserver } from './lobby.ts';
import { entryFor, summaryOf } from './summary.ts';

/** How many of a guest's unfinished matches are listed: the newest. */
const MAX_YOURS = 200;

/** A guest's own matches, kept up to date until `stop`. */
export interface Yours {
  readonly listing: Listing<YourMatch>;
  stop(): void;
}

/** Where the changes to one game's lists go. In a cluster that is to every node. */
export interface Notices {
  /** Without an entry, each of these removes. */
  match(id: string, entry: OpenMatch | undefined): void;
  person(id: string, entry: Person | undefined): void;
  yours(guest: string, id: string, entry: YourMatch | undefined): void;
  /** A guest has begun or ceased to follow their own matches here. */
  looks(guest: string, looking: boolean): void;
  isLooking(guest: string): boolean;
}

interface Lists {
  notices: Notices;
  readonly matches: Listing<OpenMatch>;
  readonly people: Listing<Person>;
  /** How many channels each guest has open, and how many of those play a seat. */
  readonly present: Map<string, { channels: number; seats: number }>;
  readonly yours: Map<string, Set<(id: string, entry: YourMatch | undefined) => void>>;
}

/** Each game's lists: its open matches, who is online, and the matches of each guest who is looking. */
export class Directory implements RoomObserver {
  readonly #lists = new Map<Rules, Lists>();

  constructor(
    private readonly services: Services,
    private readonly lobby: Lobby,
  ) {}

  /** How many entries it holds, over all games. */
  get size(): number {
    return [...this.#lists.values()].reduce(
      (sum, { matches, people, yours }) => sum + matches.size + people.size + yours.size,
      0,
    );
  }

  of(rules: Rules): Lists {
    if (!this.#lists.has(rules)) {
      const matches = new Listing<OpenMatch>(this.services, rules, 'matches');
      const people = new Listing<Person>(this.services, rules, 'people');
      const yours: Lists['yours'] = new Map();
      const notices: Notices = {
        match: (id, entry) => matches.set(id, entry, !entry?.joinable),
        person: (id, entry) => people.set(id, entry),
        yours: (guest, id, entry) => yours.get(guest)?.forEach((set) => set(id, entry)),
        looks() {},
        isLooking: (guest) => yours.has(guest),
      };
      this.#lists.set(rules, { notices, matches, people, present: new Map(), yours });
    }
    return this.#lists.get(rules)!;
  }

  /** A guest has opened a channel of this game, or with -1, closed one. */
  count(rules: Rules, { id, name }: Guest, change: 1 | -1, seated: boolean): void {
    const { notices, present } = this.of(rules);
    const counts = present.get(id) ?? { channels: 0, seats: 0 };
    counts.channels += change;
    if (seated) counts.seats += change;
    if (counts.channels) present.set(id, counts);
    else present.delete(id);
    notices.person(id, counts.channels ? { id, name, playing: counts.seats > 0 } : undefined);
  }

  /** Those in which it is the guest's turn come first. */
  async yours(rules: Rules, guest: string): Promise<Yours> {
    const { yours, notices } = this.of(rules);
    const listing = new Listing<YourMatch>(this.services, rules, 'yours');
    let newer: Set<string> | undefined = new Set();
    const set = (id: string, entry: YourMatch | undefined): void => {
      newer?.add(id);
      listing.set(id, entry, !entry?.yourTurn);
    };
    const stop = (): void => {
      if (!yours.get(guest)?.delete(set) || yours.get(guest)!.size) return;
      yours.delete(guest);
      notices.looks(guest, false);
    };
    yours.set(guest, (yours.get(guest) ?? new Set()).add(set));
    notices.looks(guest, true);
    try {
      for (const { id, summary } of await this.lobby.matchesOf(rules, guest, MAX_YOURS)) {
        // A match that is parked has no summary.
        const unknown = { id, status: 'playing', seat: 1, yourTurn: false, players: [] } as const;
        if (!newer.has(id)) set(id, summary ? entryFor(rules, id, summary, guest) : unknown);
      }
    } catch (error) {
      stop();
      throw error;
    }
    newer = undefined;
    return { listing, stop };
  }

  changed({ id, match, queueing }: Room, before: Ledger | undefined): void {
    const { rules, ledger, info } = match;
    const { notices, yours } = this.of(rules);
    if (info.access === 'listed' && info !== before?.info) {
      const joinable = admits(rules, info);
      const shown = info.host !== undefined && (joinable || (info.status === 'playing' && rules.game.spectators));
      const { status, options, seats, host } = info;
      const entry = shown
        ? { id, status, options, host: seats.get(host!)!.name, players: seats.size, joinable }
        : undefined;
      notices.match(id, entry);
    }
    const followed = yours.size || this.services.cluster;
    if (!followed || queueing || (info === before?.info && ledger.turn === before.turn)) return;
    const owners = [...ledger.holders.values(), ...(before?.holders.values() ?? [])].map(({ owner }) => owner!);
    for (const guest of new Set(owners))
      if (notices.isLooking(guest)) notices.yours(guest, id, entryFor(rules, id, summaryOf(ledger), guest));
  }

  /** Gives notice of every match of a game, as if it were new. */
  retell(rules: Rules): void {
    for (const room of this.lobby.rooms.values()) if (room.match.rules === rules) this.changed(room, undefined);
  }

  released({ id, match }: Room): void {
    this.of(match.rules).notices.match(id, undefined);
  }
}
