import type { SortedMap } from '@game/core/engine';

// The journal is written first, and has every field. So an entry of a map that held no surprise for the journal holds
// none for a viewer, whose frame need look only at the rest.

interface Sifted {
  readonly older: SortedMap;
  readonly before: SortedMap;
  readonly after: SortedMap;
  readonly places: readonly number[];
}

/** A match's viewers are served right after its journal, so only the last few maps are of use. */
const KEPT = 4;
/** Fewer entries than this are as quick to look at again. */
export const MIN_SIFTED = 16;

const recent: Sifted[] = [];
let count = 0;

export function keepSifted(sifted: Sifted): void {
  recent[count++ % KEPT] = sifted;
}

/** The places in `before` of the entries that went or held a surprise, if the journal has just had this very change. */
export function siftedPlaces(older: SortedMap, before: SortedMap, after: SortedMap): readonly number[] | undefined {
  for (const each of recent)
    if (each.after === after && each.before === before && each.older === older) return each.places;
  return undefined;
}
