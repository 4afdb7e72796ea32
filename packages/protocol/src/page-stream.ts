import type { Seat } from '@game/core';
import { ABSENT, type Area, type Key, type Pages, type Row, type Shelf, SortedMap, sortKeys } from '@game/core/engine';
import { coderOf } from './coded.ts';
import { seenSchema } from './wire-schema.ts';

/** Roughly what an entry's key costs. */
const KEY_BYTES = 4;

function sizeOf({ node }: Shelf, value: unknown): number {
  return KEY_BYTES + coderOf(seenSchema(node.of))(value).bytes.length;
}

/** What one viewer has of one paged map. A tick in which nothing near has changed costs nothing. */
class Window {
  shown = new SortedMap();
  #map: SortedMap | undefined;
  #area: Area | undefined;
  /** How many of the area's keys are known to be shown. */
  #done = 0;

  constructor(private readonly shelf: Shelf) {}

  /** Returns what is left of the budget. The last entry may overdraw it, or a large one would never go. */
  update(map: SortedMap, area: Area, budget: number): number {
    const { shelf, shown } = this;
    if (this.#map && map !== this.#map) {
      const changed = shelf.differingKeys(this.#map, map).filter((key) => shown.has(key));
      if (changed.length) this.shown = shown.revise(changed, (key) => map.find(key));
      if (this.shown.size < shown.size) this.#done = 0;
    }
    this.#map = map;
    if (area !== this.#area) {
      this.shown = this.shown.revise(
        [...this.shown.keys()].filter((key) => !area.held.has(key)),
        () => ABSENT,
      );
      [this.#area, this.#done] = [area, 0];
    }
    const added: Key[] = [];
    for (; budget > 0 && this.#done < area.keys.length && map.has(area.keys[this.#done]); this.#done++) {
      const key = area.keys[this.#done];
      if (this.shown.has(key)) continue;
      added.push(key);
      budget -= sizeOf(shelf, map.get(key));
    }
    if (added.length) this.shown = this.shown.revise(sortKeys(added), (key) => map.get(key));
    return budget;
  }
}

/** Lets a match's paged maps into one viewer's frames, nearest entry first, a few at a time. */
export class PageStream {
  readonly #windows: Window[];

  constructor(private readonly pages: Pages) {
    this.#windows = pages.shelves.map((shelf) => new Window(shelf));
  }

  /** `guarded` with the viewer's part of each paged map. Entries that are new to it take about `budget` bytes. */
  overlay(guarded: Row, state: Row, seat: Seat | undefined, budget: number): Row {
    const whole = { ...guarded };
    this.pages.shelves.forEach((shelf, at) => {
      budget = this.#windows[at].update(state[shelf.field] as SortedMap, shelf.areaOf(seat), budget);
      whole[shelf.field] = this.#windows[at].shown;
    });
    return whole;
  }
}
