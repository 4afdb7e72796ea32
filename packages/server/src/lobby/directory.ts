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

interface Lists {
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
      this.#lists.set(rules, { matches, people, present: new Map(), yours: new Map() });
    }
    return this.#lists.get(rules)!;
  }

  /** A guest has opened a channel of this game, or with -1, closed one. */
  count(rules: Rules, { id, name }: Guest, change: 1 | -1, seated: boolean): void {
    const { people, present } = this.of(rules);
    const counts = present.get(id) ?? { channels: 0, seats: 0 };
    counts.channels += change;
    if (seated) counts.seats += change;
    if (counts.channels) present.set(id, counts);
    else present.delete(id);
    people.set(id, counts.channels ? { id, name, playing: counts.seats > 0 } : undefined);
  }

  /** Those in which it is the guest's turn come first. */
  async yours(rules: Rules, guest: string): Promise<Yours> {
    const { yours } = this.of(rules);
    const listing = new Listing<YourMatch>(this.services, rules, 'yours');
    let newer: Set<string> | undefined = new Set();
    const set = (id: string, entry: YourMatch | undefined): void => {
      newer?.add(id);
      listing.set(id, entry, !entry?.yourTurn);
    };
    const stop = (): void => {
      if (yours.get(guest)?.delete(set) && !yours.get(guest)!.size) yours.delete(guest);
    };
    yours.set(guest, (yours.get(guest) ?? new Set()).add(set));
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
    const { matches, yours } = this.of(rules);
    if (info.access === 'listed' && info !== before?.info) {
      const joinable = admits(rules, info);
      const shown = info.host !== undefined && (joinable || (info.status === 'playing' && rules.game.spectators));
      const { status, options, seats, host } = info;
      const entry = shown
        ? { id, status, options, host: seats.get(host!)!.name, players: seats.size, joinable }
        : undefined;
      matches.set(id, entry, !joinable);
    }
    if (!yours.size || queueing || (info === before?.info && ledger.turn === before.turn)) return;
    const owners = [...ledger.holders.values(), ...(before?.holders.values() ?? [])].map(({ owner }) => owner!);
    for (const guest of new Set(owners)) {
      for (const set of yours.get(guest) ?? []) set(id, entryFor(rules, id, summaryOf(ledger), guest));
    }
  }

  released({ id, match }: Room): void {
    this.of(match.rules).matches.set(id, undefined);
  }
}
