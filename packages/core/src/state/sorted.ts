import type { Key } from '../schema/nodes.ts';
import { mergeKeys, rankOf } from './keys.ts';

/** Stands for the value of a key that a map lacks, since `undefined` is a value. */
export const ABSENT: unique symbol = /* @__PURE__ */ Symbol.for('@game/absent');
export type Absent = typeof ABSENT;

/** For hot loops: V8 inlines this, but calls out for `===` on values of mixed types. */
export function isAbsent(value: unknown): value is Absent {
  return typeof value === 'symbol';
}

const CHUNK = 16;

/** Another map's values at this map's keys, chunk for chunk, and the keys that only the other map has. */
export interface Alignment<K, V> {
  readonly chunks: readonly (readonly (V | Absent)[])[];
  readonly extra: readonly K[];
}

/** The keys of a map, in chunks. Revisions that add and remove nothing share one. */
class KeyChunks<K extends Key> {
  readonly size: number;
  /** The index in the whole map of each chunk's first key. */
  readonly starts: number[];
  readonly #firsts: K[];

  /** No chunk is empty, except the only chunk of an empty map. */
  constructor(readonly chunks: K[][]) {
    let size = 0;
    this.#firsts = chunks.map((keys) => keys[0]);
    this.starts = chunks.map(({ length }) => (size += length) - length);
    this.size = size;
  }

  /** The last chunk that starts at or before `key`, or else the first. */
  chunkOf(key: K): number {
    const rank = this.size && rankOf(this.#firsts, key);
    return rank && this.#firsts[rank] !== key ? rank - 1 : rank;
  }

  placeOf(key: K): number {
    const chunk = this.chunkOf(key);
    return place(chunk, rankOf(this.chunks[chunk], key));
  }
}

/** Where a revision that kept the keys of the map before it may have other values. */
interface Revision {
  /** Stands for that map. A reference to the map itself would keep every earlier one in memory. */
  readonly of: number;
  /** Ascending. See `place`. */
  readonly places: readonly number[];
  readonly keys: readonly Key[];
}

/** Gives the new value of a key, which is at `index` of those that are revised. */
type Next<K, V> = (key: K, value: V | Absent, index: number) => V | Absent;

/** An entry's chunk and its index there, as one number. */
const PLACE_BITS = 7;
export const place = (chunk: number, at: number): number => (chunk << PLACE_BITS) | at;
export const chunkAt = (where: number): number => where >> PLACE_BITS;
export const indexAt = (where: number): number => where & ((1 << PLACE_BITS) - 1);

const NO_KEYS = /* @__PURE__ */ new KeyChunks<never>([[]]);
const NO_VALUES: never[][] = [[]];
let mapsMade = 0;

/**
 * An immutable map in key order. It is cut into chunks, and a revision shares every chunk that it did not change,
 * so neither making a revision nor finding what differs between two of them copies or reads the whole map.
 */
export class SortedMap<K extends Key = Key, V = unknown> implements ReadonlyMap<K, V> {
  readonly #identity = mapsMade++;
  readonly #revision: Revision | undefined;

  constructor(
    readonly index: KeyChunks<K> = NO_KEYS,
    readonly valueChunks: V[][] = NO_VALUES,
    revision?: Revision,
  ) {
    this.#revision = revision;
  }

  /** `keys` must be sorted and distinct. */
  static of<K extends Key, V>(keys: K[], values: V[]): SortedMap<K, V> {
    return balanced([keys], [values]);
  }

  get size(): number {
    return this.index.size;
  }

  get keyChunks(): K[][] {
    return this.index.chunks;
  }

  find(key: K): V | Absent {
    const chunk = this.index.chunkOf(key);
    const keys = this.keyChunks[chunk];
    const at = rankOf(keys, key);
    return at < keys.length && keys[at] === key ? this.valueChunks[chunk][at] : ABSENT;
  }

  get(key: K): V | undefined {
    const value = this.find(key);
    return value === ABSENT ? undefined : value;
  }

  has(key: K): boolean {
    return this.find(key) !== ABSENT;
  }

  /** A revision with `key` set to `value`, or without it for `ABSENT`. */
  with(key: K, value: V | Absent): SortedMap<K, V> {
    return this.revise([key], () => value);
  }

  /** A revision in which each of the sorted `keys` has the value that `next` gives it: this map if none changed. */
  revise(keys: readonly K[], next: Next<K, V>): SortedMap<K, V> {
    let { keyChunks, valueChunks } = this;
    let chunk = 0;
    let at = 0;
    for (let index = 0; index < keys.length; index++) {
      const key = keys[index];
      // Keys often follow each other, and then need no search.
      let found = at < keyChunks[chunk].length && keyChunks[chunk][at] === key;
      if (!found) {
        chunk = this.index.chunkOf(key);
        at = rankOf(keyChunks[chunk], key);
        found = at < keyChunks[chunk].length && keyChunks[chunk][at] === key;
      }
      const before = found ? valueChunks[chunk][at] : ABSENT;
      const after = next(key, before, index);
      if (after !== before) {
        valueChunks = writable(valueChunks, this.valueChunks, chunk);
        if (!found || isAbsent(after)) keyChunks = writable(keyChunks, this.keyChunks, chunk);
        if (isAbsent(after)) {
          keyChunks[chunk].splice(at, 1);
          valueChunks[chunk].splice(at, 1);
        } else if (found) valueChunks[chunk][at] = after;
        else {
          keyChunks[chunk].splice(at, 0, key);
          valueChunks[chunk].splice(at, 0, after);
        }
      }
      if (!isAbsent(after)) at++;
    }
    return keyChunks === this.keyChunks ? this.withValues(valueChunks) : balanced(keyChunks, valueChunks);
  }

  /** `revise`, for keys that the map has and keeps. Those that changed last time mostly change again, and need no search. */
  replace(keys: readonly K[], next: Next<K, V>): SortedMap<K, V> {
    const { index: own, valueChunks } = this;
    const last = this.#revision;
    const known =
      last?.keys === keys || (last?.keys.length === keys.length && last.keys.every((key, at) => key === keys[at]));
    const places = known ? last.places : keys.map((key) => own.placeOf(key));
    let chunks = valueChunks;
    for (let index = 0; index < places.length; index++) {
      const chunk = chunkAt(places[index]);
      const at = indexAt(places[index]);
      const before = valueChunks[chunk][at];
      const after = next(keys[index], before, index) as V;
      if (after !== before) (chunks = writable(chunks, valueChunks, chunk))[chunk][at] = after;
    }
    // A single chunk is compared as quickly as its places are read.
    return this.withValues(chunks, chunks.length > 1 ? { of: this.#identity, places, keys } : undefined);
  }

  /** The same keys with other values. */
  withValues(valueChunks: V[][], revision?: Revision): SortedMap<K, V> {
    return valueChunks === this.valueChunks ? this : new SortedMap(this.index, valueChunks, revision);
  }

  /** Lines `other` up with this map. A chunk that the two share is the very same array in the result. */
  align(other: SortedMap<K, V>): Alignment<K, V> {
    const extra: K[] = [];
    if (other.keyChunks === this.keyChunks) return { chunks: other.valueChunks, extra };
    const { keyChunks, valueChunks } = other;
    let chunk = other.size ? 0 : 1;
    let at = 0;
    const advance = (): void => {
      if (++at < keyChunks[chunk].length) return;
      chunk++;
      at = 0;
    };
    /** Moves up to `key`, or to the end without one. */
    const seek = (key?: K): void => {
      for (; chunk < keyChunks.length && (key === undefined || keyChunks[chunk][at] < key); advance()) {
        extra.push(keyChunks[chunk][at]);
      }
    };
    const chunks = this.keyChunks.map((keys) => {
      seek(keys[0]);
      if (keyChunks[chunk] === keys) return valueChunks[chunk++];
      return keys.map((key) => {
        seek(key);
        if (chunk === keyChunks.length || keyChunks[chunk][at] !== key) return ABSENT;
        const value = valueChunks[chunk][at];
        advance();
        return value;
      });
    });
    seek();
    return { chunks, extra };
  }

  /**
   * The places, ascending, at which `other` may lack this map's key or have another value. `chunks` is its alignment.
   * Between a map and its own revision they are known, and nothing is compared.
   */
  differingPlaces(other: SortedMap<K, V>, chunks: Alignment<K, V>['chunks']): readonly number[] {
    if (other === this) return [];
    if (other.#revision?.of === this.#identity) return other.#revision.places;
    if (this.#revision?.of === other.#identity) return this.#revision.places;
    const places: number[] = [];
    this.valueChunks.forEach((values, chunk) => {
      const others = chunks[chunk];
      // `Object.is` reads neither object, where `===` fetches both from memory to learn their types.
      for (let at = 0; others !== values && at < values.length; at++)
        if (!Object.is(values[at], others[at])) places.push(place(chunk, at));
    });
    return places;
  }

  /** The sorted keys that only one of the two maps has, or whose values are not the very same. */
  differingKeys(other: SortedMap<K, V>): readonly K[] {
    const { chunks, extra } = this.align(other);
    const keys: K[] = [];
    for (const where of this.differingPlaces(other, chunks)) {
      const chunk = chunkAt(where);
      const at = indexAt(where);
      if (chunks[chunk][at] !== this.valueChunks[chunk][at]) keys.push(this.keyChunks[chunk][at]);
    }
    return mergeKeys(keys, extra);
  }

  keys(): MapIterator<K> {
    return flatten(this.keyChunks).values();
  }

  values(): MapIterator<V> {
    return flatten(this.valueChunks).values();
  }

  *entries(): MapIterator<[K, V]> {
    for (let chunk = 0; chunk < this.keyChunks.length; chunk++) {
      const keys = this.keyChunks[chunk];
      for (let at = 0; at < keys.length; at++) yield [keys[at], this.valueChunks[chunk][at]];
    }
  }

  [Symbol.iterator](): MapIterator<[K, V]> {
    return this.entries();
  }

  /** As JSON it is its entries, and not its chunks. */
  toJSON(): [K, V][] {
    return [...this];
  }

  forEach(visit: (value: V, key: K, map: this) => void, thisArg?: unknown): void {
    for (let chunk = 0; chunk < this.keyChunks.length; chunk++) {
      const keys = this.keyChunks[chunk];
      for (let at = 0; at < keys.length; at++) visit.call(thisArg, this.valueChunks[chunk][at], keys[at], this);
    }
  }
}

export const EMPTY_MAP = /* @__PURE__ */ new SortedMap<never, never>();

/** The keys from 1 up, by their number. */
const runs: KeyChunks<number>[] = [];

/** `map.with`, for keys that count from 1. While they are few and have no gap, all such maps share them. */
export function withNumbered<V>(map: SortedMap<number, V>, key: number, value: V): SortedMap<number, V> {
  const keys = map.keyChunks[0];
  if (key > CHUNK || key !== map.size + 1 || key !== (keys.at(-1) ?? 0) + 1) return map.with(key, value);
  runs[key] ??= new KeyChunks([keys.concat(key)]);
  return new SortedMap(runs[key], [map.valueChunks[0].toSpliced(key, 0, value)]);
}

/** An immutable set in key order. */
export class SortedSet<K extends Key = Key> implements ReadonlySet<K> {
  constructor(readonly members: SortedMap<K, unknown> = new SortedMap()) {}

  get size(): number {
    return this.members.size;
  }

  has(key: K): boolean {
    return this.members.has(key);
  }

  /** This set if `members` are its own. */
  withMembers(members: SortedMap<K, unknown>): SortedSet<K> {
    return members === this.members ? this : new SortedSet(members);
  }

  keys(): SetIterator<K> {
    return this.members.keys();
  }

  values(): SetIterator<K> {
    return this.keys();
  }

  *entries(): SetIterator<[K, K]> {
    for (const key of this) yield [key, key];
  }

  [Symbol.iterator](): SetIterator<K> {
    return this.keys();
  }

  toJSON(): K[] {
    return [...this];
  }

  forEach(visit: (value: K, key: K, set: this) => void, thisArg?: unknown): void {
    for (const key of this) visit.call(thisArg, key, key, this);
  }

  union<U>(other: ReadonlySetLike<U>): Set<K | U> {
    return new Set(this).union(other);
  }

  intersection<U>(other: ReadonlySetLike<U>): Set<K & U> {
    return new Set(this).intersection(other);
  }

  difference<U>(other: ReadonlySetLike<U>): Set<K> {
    return new Set(this).difference(other);
  }

  symmetricDifference<U>(other: ReadonlySetLike<U>): Set<K | U> {
    return new Set(this).symmetricDifference(other);
  }

  isSubsetOf(other: ReadonlySetLike<unknown>): boolean {
    return new Set(this).isSubsetOf(other);
  }

  isSupersetOf(other: ReadonlySetLike<unknown>): boolean {
    return new Set(this).isSupersetOf(other);
  }

  isDisjointFrom(other: ReadonlySetLike<unknown>): boolean {
    return new Set(this).isDisjointFrom(other);
  }
}

/** `chunks`, or a copy, in which the chunk at `index` is not shared with `original`. */
export function writable<T>(chunks: T[][], original: T[][], index: number): T[][] {
  const copy = chunks === original ? chunks.slice() : chunks;
  if (copy[index] === original[index]) copy[index] = copy[index].slice();
  return copy;
}

/** `Array.prototype.flat` is many times slower. The result may be a chunk itself, so it is not to be written to. */
export function flatten<T>(chunks: readonly T[][]): readonly T[] {
  if (chunks.length === 1) return chunks[0];
  const all: T[] = [];
  for (const chunk of chunks) for (const item of chunk) all.push(item);
  return all;
}

/** Splits long chunks, joins short neighbours and drops empty ones. */
function balanced<K extends Key, V>(keyChunks: K[][], valueChunks: V[][]): SortedMap<K, V> {
  const rechunk = <T>(chunks: T[][]): T[][] => {
    const result: T[][] = [];
    for (const chunk of chunks) {
      const last = result.length - 1;
      if (!chunk.length) continue;
      if (chunk.length > 2 * CHUNK) {
        for (let at = 0; at < chunk.length; at += CHUNK) result.push(chunk.slice(at, at + CHUNK));
      } else if (last >= 0 && result[last].length + chunk.length <= CHUNK / 2) {
        result[last] = result[last].concat(chunk);
      } else result.push(chunk);
    }
    // A copy has no spare room.
    return result.length > 1 ? result.slice() : result.map((chunk) => chunk.slice());
  };
  const chunks = rechunk(keyChunks);
  return chunks.length ? new SortedMap(new KeyChunks(chunks), rechunk(valueChunks)) : new SortedMap();
}
