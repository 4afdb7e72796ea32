import {
  canMove,
  chunkAt,
  indexAt,
  isAbsent,
  mapValues,
  type Node,
  once,
  type Row,
  type SortedMap,
  stepsOf,
  writable,
} from '@game/core/engine';

/** What follows `older` and `before` when nothing surprising happens. It is `before` itself if nothing is moving. */
export type Coast<T = unknown> = (older: T, before: T) => T;

export const coasterOf: (node: Node) => Coast = /* @__PURE__ */ once((node: Node): Coast => {
  const coast = canMove(node) ? (build(node) as Coast) : undefined;
  if (!coast) return (_older, before) => before;
  return (older, before) =>
    older === before || older === undefined || before === undefined ? before : coast(older, before);
});

function build(node: Node): Coast<number> | Coast<Row> | Coast<unknown[]> | Coast<SortedMap> | Coast | undefined {
  switch (node.kind) {
    case 'fixed':
    case 'angle': {
      const { count, value, wrap } = stepsOf(node);
      return (older: number, before: number) => value(wrap(2 * count(before) - count(older)));
    }
    case 'optional':
      return coasterOf(node.of);
    case 'union': {
      const variants = mapValues(node.variants, coasterOf);
      return (older: Row, before: Row) =>
        older.type === before.type ? (variants[before.type as string](older, before) as Row) : before;
    }
    case 'object': {
      const names = Object.keys(node.fields).filter((name) => canMove(node.fields[name]));
      const coasters = names.map((name) => coasterOf(node.fields[name]));
      return (older: Row, before: Row) => {
        let after = before;
        for (let index = 0; index < names.length; index++) {
          const name = names[index];
          const current = before[name];
          const value = coasters[index](older[name], current);
          if (value !== current) (after = after === before ? { ...before } : after)[name] = value;
        }
        return after;
      };
    }
    case 'list': {
      const coast = coasterOf(node.of);
      return (older: unknown[], before: unknown[]) => {
        if (older.length !== before.length) return before;
        const after = before.map((value, at) => coast(older[at], value));
        return after.every((value, at) => value === before[at]) ? before : after;
      };
    }
    case 'map': {
      const coast = coasterOf(node.of);
      return (older: SortedMap, before: SortedMap) => coastMap(coast, older, before);
    }
    default:
      return undefined;
  }
}

/**
 * `before`, with each entry coasted from its value in `older`, of which `earlier` is the alignment. `chunks` has the
 * entries at the places `surprising`, which are left as they are.
 */
export function coastMap(
  coast: Coast,
  older: SortedMap,
  before: SortedMap,
  earlier = before.align(older).chunks,
  chunks = before.valueChunks,
  surprising: readonly number[] = [],
): SortedMap {
  const { valueChunks } = before;
  let next = 0;
  for (const where of before.differingPlaces(older, earlier)) {
    const chunk = chunkAt(where);
    const at = indexAt(where);
    while (next < surprising.length && surprising[next] < where) next++;
    if ((next < surprising.length && surprising[next] === where) || isAbsent(earlier[chunk][at])) continue;
    const value = coast(earlier[chunk][at], valueChunks[chunk][at]);
    if (value !== valueChunks[chunk][at]) (chunks = writable(chunks, valueChunks, chunk))[chunk][at] = value;
  }
  return before.withValues(chunks);
}
