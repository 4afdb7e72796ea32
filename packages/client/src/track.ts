import { type Key, SortedMap } from '@game/core/engine';
import type { Tracker } from './api.ts';

const EMPTY: ReadonlyMap<Key, unknown> = /* @__PURE__ */ new SortedMap();

/** Returns the function that tells `tracker` how a map differs from the last one given. It costs what differs. */
export function follower(tracker: Tracker<Key, unknown, unknown>): (map?: ReadonlyMap<Key, unknown>) => void {
  const made = new Map<Key, unknown>();
  let last = EMPTY;
  return (map = EMPTY) => {
    const before = last;
    last = map;
    const sorted = map instanceof SortedMap && before instanceof SortedMap;
    for (const key of sorted ? map.differingKeys(before) : new Set([...before.keys(), ...map.keys()])) {
      if (!map.has(key)) {
        tracker.remove?.(made.get(key), key);
        made.delete(key);
      } else if (!made.has(key) || map.get(key) !== before.get(key)) {
        if (!made.has(key)) made.set(key, tracker.add(map.get(key), key));
        tracker.update?.(made.get(key), map.get(key), key);
      }
    }
  };
}
