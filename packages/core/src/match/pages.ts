import type { Rules } from '../rules.ts';
import { type Key, type MapNode, once, type Row } from '../schema/nodes.ts';
import type { Seat } from '../schema/t.ts';
import { SchemaError, snapshotOf } from '../state/capture.ts';
import { viewOf } from '../state/project.ts';
import { settleKey } from '../state/settle.ts';
import { ABSENT, SortedMap } from '../state/sorted.ts';
import type { RuleRunner } from './rule-runner.ts';
import { Shelf } from './shelf.ts';
import type { Views } from './views.ts';

/** An entry that is stored in a row of its own: one of a paged map, or what is remembered of a guest. */
export interface Page {
  readonly field: string;
  readonly key: Key;
  /** A snapshot, or `ABSENT` if there is to be no row. */
  readonly value: unknown;
}

export const pagedFieldsOf: (rules: Rules) => readonly string[] = /* @__PURE__ */ once(({ state: { fields } }: Rules) =>
  Object.keys(fields).filter((name) => (fields[name] as MapNode).paged),
);

export const pageId = (field: string, key: Key): string => JSON.stringify([field, key]);

const EMPTY = /* @__PURE__ */ new SortedMap();

/**
 * The part of a match that is in no keyframe. It does no I/O: the match's owner answers `takeMissing` with `provide`,
 * and `takeChanges` with `saved`. What has not been reported saved stays here, so an owner with no storage loses nothing.
 */
export class Pages {
  readonly shelves: readonly Shelf[];
  readonly #unsaved = new Map<string, Page>();
  readonly #changes = new Map<string, Page>();

  constructor(private readonly runner: RuleRunner) {
    const { rules } = runner;
    this.shelves = pagedFieldsOf(rules).map((field) => new Shelf(field, rules.state.fields[field] as MapNode));
    this.adopt();
  }

  /** Takes in the entries that came with the state: from `setup`, or from a release in which the map was not paged. */
  adopt(): void {
    for (const { field, spare } of this.shelves) {
      for (const [key, value] of this.runner.state[field] as SortedMap) {
        this.put({ field, key, value });
        spare.add(key);
      }
    }
  }

  put(page: Page): void {
    for (const pages of [this.#unsaved, this.#changes]) pages.set(pageId(page.field, page.key), page);
  }

  /** The newest value of a page, given what storage had. */
  newest(field: string, key: Key, stored: unknown): unknown {
    const page = this.#unsaved.get(pageId(field, key));
    return page ? page.value : stored;
  }

  /** Notes what a rule has changed. Throws, having noted nothing, if it has written over what is not loaded. */
  committed(before: Row, after: Row): void {
    const changed = this.shelves.flatMap((shelf) => {
      const { field } = shelf;
      const [from, to] = [before[field], after[field]] as SortedMap[];
      return from.differingKeys(to).map((key) => {
        if (from.has(key)) return { shelf, page: { field, key, value: to.find(key) } };
        throw new SchemaError(
          `state.${field}[${JSON.stringify(key)}] is not loaded, so it cannot be set: wait until get() gives it`,
        );
      });
    });
    for (const { shelf, page } of changed) {
      this.put(page);
      if (page.value === ABSENT && shelf.wants(page.key)) shelf.arrived.set(page.key, ABSENT);
    }
  }

  /** Follows the viewers, and brings the state's paged maps a step closer to what they are near. Call it between rules. */
  turn(views: Views): void {
    const { runner } = this;
    const { seats, options } = runner.ledger.info;
    for (const shelf of this.shelves) {
      const { field, node } = shelf;
      const map = runner.state[field] as SortedMap;
      try {
        for (const seat of shelf.viewers) if (seat && !seats.has(seat)) this.#move(shelf, map, seat, undefined);
        for (const seat of runner.rules.game.spectators ? [...seats.keys(), undefined] : seats.keys())
          this.#move(shelf, map, seat, node.paged!.centre(views.viewer(seat)));
        const create = (key: Key): unknown => snapshotOf(node.of, node.paged!.create(key, options), `${field}[${key}]`);
        const stocked = shelf.restock(map, create);
        if (stocked !== map) runner.restore({ ...runner.state, [field]: stocked }, runner.ledger);
      } catch (error) {
        runner.report(`${field}.paged`, error);
      }
    }
  }

  /** Up to `most` keys of one map for the owner to read, if any are wanted. */
  takeMissing(most: number): { field: string; keys: Key[] } | undefined {
    const shelf = this.shelves.find(({ missing }) => missing.size);
    if (!shelf) return undefined;
    const keys: Key[] = [];
    for (const key of shelf.missing) {
      if (keys.push(key) === most) break;
    }
    for (const key of keys) if (shelf.missing.delete(key)) shelf.asked.add(key);
    return { field: shelf.field, keys };
  }

  provide({ field, key, value }: Page): void {
    const shelf = this.shelves.find((each) => each.field === field)!;
    if (shelf.asked.delete(key) && shelf.wants(key)) shelf.arrived.set(key, value);
  }

  takeChanges(): Page[] {
    const pages = [...this.#changes.values()];
    this.#changes.clear();
    return pages;
  }

  saved(pages: Iterable<Page>): void {
    for (const page of pages) {
      const id = pageId(page.field, page.key);
      if (this.#unsaved.get(id) === page) this.#unsaved.delete(id);
    }
  }

  /** The state as a journal has it. */
  without(state: Row): Row {
    return this.shelves.reduce((rest, { field }) => ({ ...rest, [field]: EMPTY }), state);
  }

  /** A bot's view, with all that is loaded near it. */
  around(view: Row, seat: Seat): Row {
    return this.shelves.reduce((whole, shelf) => {
      const { field, node } = shelf;
      const near = shelf.seenBy(seat, this.runner.state[field] as SortedMap);
      const project = viewOf(node.of);
      return {
        ...whole,
        [field]: near.withValues(near.valueChunks.map((values) => values.map((value) => project(value, undefined)))),
      };
    }, view);
  }

  #move(shelf: Shelf, map: SortedMap, seat: Seat | undefined, centre: Key | undefined): void {
    if (centre === shelf.areaOf(seat).centre) return;
    const { field, node } = shelf;
    const near = (at: Key): Key[] => [...new Set(node.paged!.near(at))].map((key) => settleKey(node.key, key));
    for (const key of shelf.move(seat, centre, near)) {
      if (map.has(key) || shelf.asked.has(key)) continue;
      const page = this.#unsaved.get(pageId(field, key));
      if (page) shelf.arrived.set(key, page.value);
      else shelf.missing.add(key);
    }
  }
}
