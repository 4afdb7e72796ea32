import {
  ABSENT,
  canMove,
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
      return (older: SortedMap, before: SortedMap) =>
        before.withValues(coastChunks(coast, before.align(older).chunks, before));
    }
    default:
      return undefined;
  }
}

/** Coasts each entry of `before` from its value in `earlier`, which is aligned with it. */
export function coastChunks(coast: Coast, earlier: readonly (readonly unknown[])[], before: SortedMap): unknown[][] {
  let chunks = before.valueChunks;
  before.valueChunks.forEach((values, chunk) => {
    const olders = earlier[chunk];
    for (let at = 0; olders !== values && at < values.length; at++) {
      if (olders[at] === values[at] || olders[at] === ABSENT) continue;
      const value = coast(olders[at], values[at]);
      if (value !== values[at]) (chunks = writable(chunks, before.valueChunks, chunk))[chunk][at] = value;
    }
  });
  return chunks;
}
