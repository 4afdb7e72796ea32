import type { Key } from '../schema/nodes.ts';

/** Key order: numbers by value, strings by UTF-16 code unit. */
export function sortKeys<K extends Key>(keys: Iterable<K>): K[] {
  return [...keys].sort((a, b) => (a < b ? -1 : a > b ? 1 : 0));
}

/** In key order, with no key twice. Keys that come so are not hashed or sorted. */
export function distinctKeys<K extends Key>(keys: Iterable<K>): K[] {
  const list = [...keys];
  return list.every((key, at) => !at || list[at - 1] < key) ? list : sortKeys(new Set(list));
}

/** How many of the sorted `keys` come before `key`. */
export function rankOf<K extends Key>(keys: readonly K[], key: K): number {
  let low = 0;
  for (let high = keys.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (keys[middle] < key) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The sorted union of two sorted lists, which may be one of them. */
export function mergeKeys<K extends Key>(first: readonly K[], second: readonly K[]): readonly K[] {
  if (!first.length) return second;
  if (!second.length) return first;
  const merged: K[] = [];
  let at = 0;
  for (const key of first) {
    for (; at < second.length && second[at] <= key; at++) if (second[at] !== key) merged.push(second[at]);
    merged.push(key);
  }
  return merged.concat(second.slice(at));
}
