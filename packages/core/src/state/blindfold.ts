import { hidesAnything, type Key, type MapNode, mapValues, type Node, type Row } from '../schema/nodes.ts';
import { thaw } from './restore.ts';
import type { SortedMap } from './sorted.ts';

const HIDDEN = Symbol();

/** A mutable copy of a view that calls `peek` at any read whose result the viewer could not know. */
export function blindfolded(node: Node, seen: unknown, peek: () => never): unknown {
  if (!hidesAnything(node)) return thaw(node, seen);
  const trapped = (target: object): object =>
    new Proxy(target, {
      get: (_target, name) => (Reflect.get(target, name) === HIDDEN ? peek() : Reflect.get(target, name)),
    });
  switch (node.kind) {
    case 'secret':
      return seen === undefined ? HIDDEN : blindfolded(node.of, seen, peek);
    case 'optional':
      return seen === undefined && node.of.kind !== 'secret' ? seen : blindfolded(node.of, seen, peek);
    case 'union':
      return blindfolded(node.variants[(seen as Row).type as string], seen, peek);
    case 'object':
      return trapped(mapValues(node.fields, (field, name) => blindfolded(field, (seen as Row)[name], peek)));
    case 'list':
      return trapped((seen as unknown[]).map((element) => blindfolded(node.of, element, peek)));
    default:
      return blindfoldedMap(node as MapNode, seen as SortedMap, peek);
  }
}

function blindfoldedMap(node: MapNode, seen: SortedMap, peek: () => never): Map<Key, unknown> {
  const map = new Map([...seen].map(([key, value]) => [key, blindfolded(node.of, value, peek)]));
  const partial = !!(node.visible ?? node.keys);
  const known = (key: Key): Key => (partial && !map.has(key) ? peek() : key);
  const byKey: Row = {
    get: (key: Key) => (map.get(known(key)) === HIDDEN ? peek() : map.get(key)),
    has: (key: Key) => map.has(known(key)),
    delete: (key: Key) => map.delete(known(key)),
    set: (key: Key, value: unknown) => map.set(key, value),
  };
  return new Proxy(map, {
    get(_map, name) {
      if (Object.hasOwn(byKey, name)) return byKey[name as string];
      if (partial || (name !== 'size' && name !== 'keys' && [...map.values()].includes(HIDDEN))) peek();
      const member: unknown = Reflect.get(map, name);
      return typeof member === 'function' ? member.bind(map) : member;
    },
  });
}

/** Whether the view `after` shows a secret or a guarded entry in a place where the view `before` did not. */
export function uncovers(node: Node, before: unknown, after: unknown): boolean {
  if (after === undefined || after === before || !hidesAnything(node)) return false;
  // What is new to the state came from the rule, which is watched for what it reads.
  if (before === undefined) return node.kind === 'secret' || (node.kind === 'optional' && node.of.kind === 'secret');
  switch (node.kind) {
    case 'secret':
    case 'optional':
      return uncovers(node.of, before, after);
    case 'union': {
      const type = (after as Row).type as string;
      return type === (before as Row).type && uncovers(node.variants[type], before, after);
    }
    case 'object':
      return Object.entries(node.fields).some(([name, field]) =>
        uncovers(field, (before as Row)[name], (after as Row)[name]),
      );
    case 'list':
      return (before as unknown[]).some((element, index) => uncovers(node.of, element, (after as unknown[])[index]));
    default: {
      const { of, visible, keys } = node as MapNode;
      const earlier = before as SortedMap;
      return [...(after as SortedMap)].some(([key, value]) =>
        earlier.has(key) ? uncovers(of, earlier.get(key), value) : !!(visible ?? keys),
      );
    }
  }
}
