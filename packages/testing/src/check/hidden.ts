import type { Random } from '@game/core';
import {
  hidesAnything,
  type Key,
  type Node,
  type Row,
  snapshotOf,
  type SortedMap,
  type SortedSet,
  stepsOf,
} from '@game/core/engine';
import { everyValue, randomValue } from '../random-value.ts';
import { type Place, valueAt } from './places.ts';

/** A single value of the state that a viewer cannot see. */
export interface Secret {
  readonly place: Place;
  readonly node: Node;
  readonly value: unknown;
}

/** A larger collection is sampled, with both of its ends, since those are where cards are drawn from. */
const MOST_ELEMENTS = 256;

function some<T>(items: readonly T[], random: Random): readonly T[] {
  if (items.length <= MOST_ELEMENTS) return items;
  return [...new Set([items[0], items.at(-1)!, ...Array.from({ length: MOST_ELEMENTS }, () => random.pick(items))])];
}

/** The values of a snapshot that `seen`, a view of it, lacks. */
export function* secretsIn(
  node: Node,
  value: unknown,
  seen: unknown,
  random: Random,
  place: Place = [],
): Generator<Secret> {
  if (value === undefined || (seen !== undefined && !hidesAnything(node))) return;
  const inside = (child: Node, step: Place[number]): Generator<Secret> =>
    secretsIn(child, valueAt(value, [step]), valueAt(seen, [step]), random, [...place, step]);
  const each = function* (child: Node, keys: Iterable<Key>): Generator<Secret> {
    for (const key of some([...keys], random)) yield* inside(child, [key]);
  };
  switch (node.kind) {
    case 'secret':
    case 'optional':
      return yield* secretsIn(node.of, value, seen, random, place);
    case 'union':
      return yield* secretsIn(node.variants[(value as Row).type as string], value, seen, random, place);
    case 'object':
      for (const name in node.fields) yield* inside(node.fields[name], name);
      return;
    case 'list':
      return yield* each(node.of, (value as unknown[]).keys());
    case 'map':
      return node.paged ? undefined : yield* each(node.of, (value as SortedMap).keys());
    case 'set':
      return yield* each(node.key, (value as SortedSet).keys());
    case 'grid':
      return yield* each({ kind: 'int', min: 0, max: node.max }, Array(node.length).keys());
    default:
      yield { place, node, value };
  }
}

/** Up to `most` values that a secret might have had instead. */
export function alternatives(
  { node, value }: Secret,
  most: number,
  seats: readonly number[],
  random: Random,
): unknown[] {
  const near = (): unknown => {
    if (node.kind !== 'int' && node.kind !== 'fixed') return snapshotOf(node, randomValue(node, random), 'value');
    const {
      min,
      max,
      count,
      value: valueOf,
    } = node.kind === 'fixed' ? stepsOf(node) : { ...node, count: Number, value: Number };
    const at = count(value as number);
    return valueOf(random.int(Math.max(min, at - 2 * most), Math.min(max, at + 2 * most)));
  };
  const found = new Set(everyValue(node, 2 * most, seats) ?? Array.from({ length: 2 * most }, near));
  found.delete(value);
  return random.shuffle([...found]).slice(0, most);
}
