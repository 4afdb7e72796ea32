import type { Key, MapNode } from '../schema/nodes.ts';
import type { Seat } from '../schema/t.ts';
import { sortKeys } from '../state/keys.ts';
import { ABSENT, SortedMap } from '../state/sorted.ts';

/** The entries of a paged map that one viewer is near. It is replaced when the viewer's centre changes. */
export interface Area {
  readonly centre: Key | undefined;
  /** Nearest first. */
  readonly keys: readonly Key[];
  /** The keys of this centre and of the last few that overlap it, so that walking about a place loads and sends nothing. */
  readonly recent: readonly (readonly Key[])[];
  readonly held: ReadonlySet<Key>;
}

const NOWHERE: Area = { centre: undefined, keys: [], recent: [], held: new Set() };

const RECENT_CENTRES = 6;
/** At most this many entries enter a map in one tick. */
const ARRIVALS_A_TICK = 256;

/** Which entries of one paged map are wanted in memory, and those that are on their way in or out. */
export class Shelf {
  /** Wanted, and not yet asked for. Nearest first. */
  readonly missing = new Set<Key>();
  /** Asked for, and not yet answered. Such an entry cannot change, so the answer cannot be stale. */
  readonly asked = new Set<Key>();
  /** `ABSENT` for an entry that is to be created. */
  readonly arrived = new Map<Key, unknown>();
  /** In memory, with perhaps nobody near. */
  readonly spare = new Set<Key>();
  readonly #areas = new Map<Seat | undefined, Area>();
  /** How many areas hold each key. */
  readonly #holds = new Map<Key, number>();
  #compared: { from: SortedMap; to: SortedMap; keys: readonly Key[] } | undefined;

  constructor(
    readonly field: string,
    readonly node: MapNode,
  ) {}

  get viewers(): Iterable<Seat | undefined> {
    return this.#areas.keys();
  }

  areaOf(seat: Seat | undefined): Area {
    return this.#areas.get(seat) ?? NOWHERE;
  }

  /** Returns the keys that nobody was near until now. `near` gives the keys for the centre. */
  move(seat: Seat | undefined, centre: Key | undefined, near: (centre: Key) => Key[]): Key[] {
    const before = this.areaOf(seat);
    const keys = centre === undefined ? [] : near(centre);
    const held = new Set(keys);
    const recent = [keys, ...before.recent.filter((others) => others.some((key) => held.has(key)))].slice(
      0,
      RECENT_CENTRES,
    );
    for (const others of recent) for (const key of others) held.add(key);
    const holds = this.#holds;
    const fresh = keys.filter((key) => !holds.has(key));
    for (const key of held) holds.set(key, (holds.get(key) ?? 0) + 1);
    for (const key of before.held) {
      holds.set(key, holds.get(key)! - 1);
      if (holds.get(key)) continue;
      for (const set of [holds, this.missing, this.arrived]) set.delete(key);
      this.spare.add(key);
    }
    if (centre === undefined) this.#areas.delete(seat);
    else this.#areas.set(seat, { centre, keys, recent, held });
    return fresh;
  }

  wants(key: Key): boolean {
    return this.#holds.has(key);
  }

  /** The map with what has arrived, and without what nobody is near. */
  restock(map: SortedMap, create: (key: Key) => unknown): SortedMap {
    if (!this.arrived.size && !this.spare.size) return map;
    const changes = new Map<Key, unknown>();
    for (const [key, value] of this.arrived) {
      if (changes.size === ARRIVALS_A_TICK) break;
      this.arrived.delete(key);
      changes.set(key, value === ABSENT ? create(key) : value);
    }
    for (const key of this.spare) if (!this.wants(key)) changes.set(key, ABSENT);
    this.spare.clear();
    return map.revise(sortKeys(changes.keys()), (key) => changes.get(key));
  }

  /** All that is loaded near a seat. */
  seenBy(seat: Seat, map: SortedMap): SortedMap {
    const keys = sortKeys(this.areaOf(seat).keys.filter((key) => map.has(key)));
    return SortedMap.of(
      keys,
      keys.map((key) => map.get(key)),
    );
  }

  /** Every viewer asks about the same two revisions in a tick, so the last answer is kept. */
  differingKeys(from: SortedMap, to: SortedMap): readonly Key[] {
    if (this.#compared?.from !== from || this.#compared.to !== to)
      this.#compared = { from, to, keys: from.differingKeys(to) };
    return this.#compared.keys;
  }
}
