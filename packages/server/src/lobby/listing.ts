import {
  compiledAccess,
  type MapNode,
  once,
  rankOf,
  type Row,
  type Rules,
  type Same,
  sameOf,
  SortedMap,
} from '@game/core/engine';
import { Baseline, FrameWriter, type FrameSchema, type ListName, PAGE_SIZE, pageSchemasOf } from '@game/protocol';
import type { Line, Subscription } from '../line.ts';
import { task } from '../scheduler.ts';
import type { Services } from '../services.ts';

/** Changes are gathered for this long, so a watcher gets a few frames a second however busy the list is. */
const GATHER_MS = 250;
const LATER = 2 ** 40;

const writerOf = once((schema: FrameSchema) => new FrameWriter(schema, compiledAccess));
const NO_STANDING = {};

/** One of the lobby's lists, oldest first, which keeps the pages that are being watched up to date. */
export class Listing<Entry> {
  readonly frames: FrameWriter;
  readonly #same: Same;
  readonly #keyOf = new Map<string, number>();
  readonly #keys: number[] = [];
  readonly #entries: Entry[] = [];
  readonly #watchers = new Set<PageWatcher>();
  #serial = 0;
  readonly #flush = task(() => {
    const pages = new Map<number, Row>();
    for (const watcher of this.#watchers) {
      if (!pages.has(watcher.page)) pages.set(watcher.page, this.page(watcher.page));
      if (!watcher.show(pages.get(watcher.page)!)) this.#changed();
    }
  });

  constructor(
    private readonly services: Services,
    readonly rules: Rules,
    name: ListName,
  ) {
    const schema = pageSchemasOf(rules)[name];
    this.frames = writerOf(schema);
    this.#same = sameOf((schema.shared.fields.entries as MapNode).of);
  }

  get size(): number {
    return this.#keys.length;
  }

  /** Those that are `later` come after all that are not. Without an entry, it removes. */
  set(id: string, entry: Entry | undefined, later = false): void {
    const old = this.#keyOf.get(id);
    if (old === undefined && !entry) return;
    if (old !== undefined) {
      const at = rankOf(this.#keys, old);
      if (entry && later === old >= LATER) {
        if (this.#same(this.#entries[at], entry)) return;
        this.#entries[at] = entry;
        return this.#changed();
      }
      this.#keyOf.delete(id);
      for (const list of [this.#keys, this.#entries]) list.splice(at, 1);
    }
    if (entry) {
      const key = ++this.#serial + (later ? LATER : 0);
      const at = rankOf(this.#keys, key);
      this.#keyOf.set(id, key);
      this.#keys.splice(at, 0, key);
      this.#entries.splice(at, 0, entry);
    }
    this.#changed();
  }

  page(number: number): { total: number; entries: SortedMap<number, Entry> } {
    const range = [number * PAGE_SIZE, (number + 1) * PAGE_SIZE];
    return { total: this.size, entries: SortedMap.of(this.#keys.slice(...range), this.#entries.slice(...range)) };
  }

  /** Returns the function that stops it. */
  watch(watcher: PageWatcher): () => void {
    this.#watchers.add(watcher);
    if (!watcher.show(this.page(watcher.page))) this.#changed();
    return () => {
      this.#watchers.delete(watcher);
      if (!this.#watchers.size) this.services.scheduler.schedule(this.#flush, Infinity);
    };
  }

  #changed(): void {
    const { scheduler, clock } = this.services;
    if (this.#watchers.size) scheduler.schedule(this.#flush, Math.min(this.#flush.dueAt, clock.now() + GATHER_MS));
  }
}

/** A client's channel to one page of a list. */
export class PageWatcher implements Subscription {
  readonly rules: Rules;
  readonly #sent = new Baseline();
  #stop: (() => void) | undefined;

  constructor(
    private readonly line: Line,
    private readonly id: number,
    private readonly listing: Listing<unknown>,
    readonly page: number,
    private readonly onEnd?: () => void,
  ) {
    this.rules = listing.rules;
  }

  begin(): void {
    this.line.send({ type: 'opened', channel: this.id, id: '', claim: 0 });
    this.#stop = this.listing.watch(this);
  }

  /** A slow reader is passed over, and later gets one frame with all that has changed. */
  show(state: Row): boolean {
    if (this.line.backlog > this.line.services.limits.skipBacklogBytes) return false;
    const scene = { tick: 0, elapsedMs: 0, state, guarded: undefined, standing: NO_STANDING, news: undefined };
    const frame = this.listing.frames.write(scene, this.#sent);
    if (frame) this.line.sendFrame(this.id, frame);
    return true;
  }

  leave(): void {
    this.line.forget(this.id);
    this.drop();
  }

  drop(): void {
    this.#stop?.();
    this.onEnd?.();
  }
}
