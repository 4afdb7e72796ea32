import type { Key, Node } from '../schema/nodes.ts';
import { mergeKeys, rankOf, sortKeys } from './keys.ts';
import { flatten, SortedMap } from './sorted.ts';

const NONE: Key[] = [];

/** Which keys of a live map or set may differ from `base`, its last committed copy. */
export class Touched {
  /** Keys mostly come in order, and then need neither a set nor sorting. */
  #ascending: Key[] = NONE;
  #last: Key | undefined;
  #others: Set<Key> | undefined;
  /** Iteration runs in key order, so this one key stands for all the entries that were yielded. */
  #reached: Key | undefined;
  #order: readonly Key[] | undefined;
  /** A map's live values at the keys of `order`, until one is replaced. It spares a loop its hashing. */
  values: readonly unknown[] | undefined = undefined;
  /** Whether a key has come or gone. */
  reshaped = false;

  constructor(
    readonly node: Node,
    public base: SortedMap,
  ) {}

  get clean(): boolean {
    return this.#reached === undefined && this.#last === undefined;
  }

  fetched(key: Key): void {
    if (this.#reached === undefined || key > this.#reached) this.#mark(key);
  }

  yielded(key: Key): void {
    if (this.#reached === undefined || key > this.#reached) this.#reached = key;
  }

  written(key: Key, cameOrWent: boolean): void {
    this.#mark(key);
    this.values = undefined;
    if (cameOrWent) this.#order = undefined;
    this.reshaped ||= cameOrWent;
  }

  /** The keys of `live` in order. The list is never changed, so an iterator can hold on to it. */
  order(live: { has(key: Key): boolean }): readonly Key[] {
    if (this.#order) return this.#order;
    const keys = flatten(this.base.keyChunks);
    return (this.#order =
      this.#last !== undefined ? mergeKeys(keys, this.#marked()).filter((key) => live.has(key)) : keys);
  }

  /** The touched keys, in order. */
  keys(live: { has(key: Key): boolean }): readonly Key[] {
    const marked = this.#marked();
    if (this.#reached === undefined) return marked;
    const order = this.order(live);
    const reached = rankOf(order, this.#reached) + 1;
    return mergeKeys(reached < order.length ? order.slice(0, reached) : order, marked);
  }

  /** The live values at `keys`, if those are all the keys and a loop has just been through them. */
  valuesAt(keys: readonly Key[]): readonly unknown[] | undefined {
    return keys === this.#order ? this.values : undefined;
  }

  /** Starts again from `base`, which the live collection must now equal. */
  reset(base: SortedMap): void {
    this.base = base;
    this.reshaped = false;
    this.#ascending = NONE;
    this.#others = this.#reached = this.#last = undefined;
  }

  #mark(key: Key): void {
    if (this.#last === undefined) this.#ascending = [(this.#last = key)];
    else if (key > this.#last) this.#ascending.push((this.#last = key));
    else if (key !== this.#last) (this.#others ??= new Set()).add(key);
  }

  #marked(): readonly Key[] {
    return this.#others ? mergeKeys(this.#ascending, sortKeys(this.#others)) : this.#ascending;
  }
}

const { get: getEntry, set: setEntry, has: hasEntry } = Map.prototype;

/** A rule's `Map`. It notes the entries that it hands out or changes, and iterates in key order. */
export class TrackedMap extends Map<Key, unknown> {
  readonly #touched: Touched;

  constructor(node: Node, base: SortedMap = new SortedMap()) {
    super();
    this.#touched = new Touched(node, base);
  }

  get touched(): Touched {
    return this.#touched;
  }

  /** Reads an entry without noting it. */
  peek(key: Key): unknown {
    return getEntry.call(this, key);
  }

  /** Writes an entry without noting it. */
  poke(key: Key, value: unknown): void {
    this.#touched.values = undefined;
    setEntry.call(this, key, value);
  }

  override get(key: Key): unknown {
    const value = this.peek(key);
    if (typeof value === 'object') this.#touched.fetched(key);
    return value;
  }

  override set(key: Key, value: unknown): this {
    this.#touched.written(key, !this.has(key));
    return super.set(key, value);
  }

  // The built-in pair goes round `get` and `set`, so their writes would be missed.
  override getOrInsert(key: Key, value: unknown): unknown {
    return (this.has(key) ? this : this.set(key, value)).get(key);
  }

  override getOrInsertComputed(key: Key, compute: (key: Key) => unknown): unknown {
    return (this.has(key) ? this : this.set(key, compute(key))).get(key);
  }

  override delete(key: Key): boolean {
    if (this.has(key)) this.#touched.written(key, true);
    return super.delete(key);
  }

  override clear(): void {
    for (const key of super.keys()) this.delete(key);
  }

  override keys(): MapIterator<Key> {
    return presentKeys(this);
  }

  override values(): MapIterator<unknown> {
    return new EntryIterator(this, false) as unknown as MapIterator<unknown>;
  }

  override entries(): MapIterator<[Key, unknown]> {
    return new EntryIterator(this, true) as unknown as MapIterator<[Key, unknown]>;
  }

  override [Symbol.iterator](): MapIterator<[Key, unknown]> {
    return this.entries();
  }

  override forEach(visit: (value: unknown, key: Key, map: this) => void, thisArg?: unknown): void {
    for (const [key, value] of this) visit.call(thisArg, value, key, this);
  }
}

/** A rule's `Set`. It notes the members that come and go, and iterates in key order. */
export class TrackedSet extends Set<Key> {
  readonly #touched: Touched;

  constructor(node: Node, base: SortedMap = new SortedMap()) {
    super();
    this.#touched = new Touched(node, base);
  }

  get touched(): Touched {
    return this.#touched;
  }

  override add(key: Key): this {
    if (!this.has(key)) this.#touched.written(key, true);
    return super.add(key);
  }

  override delete(key: Key): boolean {
    if (this.has(key)) this.#touched.written(key, true);
    return super.delete(key);
  }

  override clear(): void {
    for (const key of super.keys()) this.delete(key);
  }

  override keys(): SetIterator<Key> {
    return presentKeys(this);
  }

  override values(): SetIterator<Key> {
    return presentKeys(this);
  }

  override *entries(): SetIterator<[Key, Key]> {
    for (const key of this) yield [key, key];
  }

  override [Symbol.iterator](): SetIterator<Key> {
    return presentKeys(this);
  }

  override forEach(visit: (value: Key, key: Key, set: this) => void, thisArg?: unknown): void {
    for (const key of this) visit.call(thisArg, key, key, this);
  }
}

function* presentKeys(live: TrackedMap | TrackedSet): Generator<Key, undefined> {
  for (const key of live.touched.order(live)) if (live.has(key)) yield key;
}

/** The hottest loop of most rules. V8 inlines a class's `next`, but not a generator's. */
class EntryIterator {
  static {
    // Gives it `Symbol.iterator`, and helpers such as `filter`.
    Object.setPrototypeOf(this.prototype, Iterator.prototype);
  }

  readonly #keys: readonly Key[];
  readonly #values: readonly unknown[];
  #at = 0;

  constructor(
    private readonly live: TrackedMap,
    private readonly withKeys: boolean,
  ) {
    const { touched } = live;
    this.#keys = touched.order(live);
    this.#values = touched.values ??= this.#keys.map((key) => live.peek(key));
  }

  next(): { done: boolean; value: unknown } {
    const { live } = this;
    let done = true;
    let value: unknown;
    while (done && this.#at < this.#keys.length) {
      const key = this.#keys[this.#at];
      value = this.#values === live.touched.values ? this.#values[this.#at] : live.peek(key);
      this.#at++;
      done = value === undefined && !hasEntry.call(live, key);
      if (typeof value === 'object') live.touched.yielded(key);
      if (this.withKeys && !done) value = [key, value];
    }
    return { done, value };
  }
}
