import { type Key, mapValues, type Node, once, type Row } from '../schema/nodes.ts';
import { type Combine, type FieldAccess, loopAccess } from './access.ts';
import { Grid } from './grid.ts';
import { ABSENT, type SortedMap, type SortedSet } from './sorted.ts';
import { TrackedMap, TrackedSet } from './tracked.ts';

/**
 * Makes a live value that equals the snapshot `to`. `live` began as the snapshot `from`, and a rule may since have
 * made anything of it. Its maps and sets are used again where they can be trusted, so only what differs is copied.
 */
export const restorer: (access: FieldAccess) => (node: Node) => Combine = /* @__PURE__ */ once((access) => {
  const restoreOf = once((node: Node): Combine => {
    switch (node.kind) {
      case 'optional': {
        const restore = restoreOf(node.of);
        return (live, from, to) => (to === undefined ? to : restore(live, from, to));
      }
      case 'secret':
        return restoreOf(node.of);
      case 'union': {
        const variants = mapValues(node.variants, restoreOf);
        return (live, from, to) => variants[(to as Row).type as string](live, from, to);
      }
      case 'object':
        return access.combine(Object.keys(node.fields), Object.values(node.fields).map(restoreOf)) as Combine;
      case 'list': {
        const restore = restoreOf(node.of);
        return (live, from, to) =>
          (to as unknown[]).map((value, at) => restore((live as unknown[])?.[at], (from as unknown[])?.[at], value));
      }
      case 'map': {
        const restore = restoreOf(node.of);
        return (live, from, to) => {
          const map = live instanceof TrackedMap && trusted(live, node, from) ? live : new TrackedMap(node);
          return rebase(map, to as SortedMap, (key, value, base) =>
            map.set(key, restore(map.peek(key), base.get(key), value)),
          );
        };
      }
      case 'set':
        return (live, from, to) => {
          const kept = live instanceof TrackedSet && trusted(live, node, (from as SortedSet | undefined)?.members);
          const set = kept ? live : new TrackedSet(node);
          return rebase(set, (to as SortedSet).members, (key) => set.add(key));
        };
      case 'grid':
        return (_live, _from, to) => new Grid(node.length, (to as Grid).blocks);
      default:
        return (_live, _from, to) => to;
    }
  });
  return restoreOf;
});

function trusted({ touched }: TrackedMap | TrackedSet, node: Node, from: unknown): boolean {
  return touched.node === node && touched.base === from;
}

function rebase<Live extends TrackedMap | TrackedSet>(
  live: Live,
  to: SortedMap,
  put: (key: Key, value: unknown, base: SortedMap) => void,
): Live {
  const { base } = live.touched;
  // A failed rule may have used keys that cannot be ordered, so the two lists are not merged.
  for (const keys of [live.touched.keys(live).slice(), base.differingKeys(to)]) {
    for (const key of keys) {
      const value = to.find(key);
      if (value === ABSENT) live.delete(key);
      else put(key, value, base);
    }
  }
  live.touched.reset(to);
  return live;
}

/** A mutable copy of a snapshot. */
export function thaw<T = unknown>(node: Node, snapshot: unknown): T {
  return restorer(loopAccess)(node)(undefined, undefined, snapshot) as T;
}
