import { isSealed, mapValues, type Node, once, type Row } from '../schema/nodes.ts';
import type { Grid } from './grid.ts';
import { ABSENT, type SortedMap, type SortedSet } from './sorted.ts';

export type Same = (first: unknown, second: unknown) => boolean;

/** Compares two snapshots by value. A sealed secret never counts, so the answer tells nothing about one. */
export const sameOf: (node: Node) => Same = /* @__PURE__ */ once((node: Node): Same => {
  if (isSealed(node)) return () => true;
  const equal = equalOf(node);
  return equal
    ? (first, second) => first === second || (first !== undefined && second !== undefined && equal(first, second))
    : (first, second) => first === second;
});

function equalOf(node: Node): Same | undefined {
  switch (node.kind) {
    case 'optional':
    case 'secret':
      return sameOf(node.of);
    case 'union': {
      const variants = mapValues(node.variants, sameOf);
      return (a, b) => (a as Row).type === (b as Row).type && variants[(a as Row).type as string](a, b);
    }
    case 'object': {
      const names = Object.keys(node.fields);
      const sames = Object.values(node.fields).map(sameOf);
      return (a, b) => {
        for (let at = 0; at < names.length; at++) {
          const first = (a as Row)[names[at]];
          const second = (b as Row)[names[at]];
          if (first !== second && !sames[at](first, second)) return false;
        }
        return true;
      };
    }
    case 'list': {
      const same = sameOf(node.of);
      return (a, b) =>
        (a as unknown[]).length === (b as unknown[]).length &&
        (a as unknown[]).every((value, index) => same(value, (b as unknown[])[index]));
    }
    case 'map': {
      const same = sameOf(node.of);
      return (a, b) => sameEntries(a as SortedMap, b as SortedMap, same);
    }
    case 'set':
      return (a, b) => sameEntries((a as SortedSet).members, (b as SortedSet).members, () => true);
    case 'grid':
      return (a, b) => {
        let same = true;
        (a as Grid).differences(() => (same = false), b as Grid);
        return same;
      };
    default:
      return undefined;
  }
}

function sameEntries(first: SortedMap, second: SortedMap, same: Same): boolean {
  if (first.size !== second.size) return false;
  return first.differingKeys(second).every((key) => {
    const [a, b] = [first.find(key), second.find(key)];
    return a !== ABSENT && b !== ABSENT && same(a, b);
  });
}
