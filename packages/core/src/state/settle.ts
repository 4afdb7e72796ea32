import { type Key, mapValues, type Node, once, type Row } from '../schema/nodes.ts';
import { stepsOf } from '../schema/steps.ts';
import type { Settle } from './access.ts';
import { Grid } from './grid.ts';
import { SortedMap, SortedSet } from './sorted.ts';
import { TrackedMap, TrackedSet } from './tracked.ts';

/** A value outside its type. The message is a predicate, such as `is NaN`, to follow the value's path. */
export class Misfit extends Error {}

function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === 'function') return 'a function';
  return value && typeof value === 'object' ? (Array.isArray(value) ? 'an array' : 'an object') : String(value);
}

function misfit(value: unknown, wanted: string): never {
  throw new Misfit(`is ${show(value)}, but must be ${wanted}`);
}

export function limit(size: number, max: number, unit: string): void {
  if (size > max) throw new Misfit(`has ${size} ${unit}, but may have ${max}`);
}

/**
 * Checks one level of a value against its type, and returns it as the state must hold it: numbers rounded, and
 * maps and sets adopted. Throws `Misfit`.
 */
export const settlerOf: (node: Node) => Settle = /* @__PURE__ */ once((node: Node): Settle => {
  switch (node.kind) {
    case 'int':
    case 'seat': {
      const { min, max } = node;
      return (value) =>
        Number.isInteger(value) && (value as number) >= min && (value as number) <= max
          ? (value as number) + 0
          : misfit(value, `a whole number from ${min} to ${max}`);
    }
    case 'fixed':
    case 'angle': {
      const { min, max, count: toSteps, value: fromSteps } = stepsOf(node);
      const wanted = node.kind === 'angle' ? 'an angle' : `a number from ${fromSteps(min)} to ${fromSteps(max)}`;
      return (value) => {
        const count = typeof value === 'number' ? toSteps(value) : NaN;
        return count >= min && count <= max ? fromSteps(count) : misfit(value, wanted);
      };
    }
    case 'float':
      return (value) => (Number.isFinite(value) ? (value as number) + 0 : misfit(value, 'a finite number'));
    case 'bool':
      return (value) => (typeof value === 'boolean' ? value : misfit(value, 'true or false'));
    case 'string':
      return (value) => {
        // UTF-8 cannot carry half of a surrogate pair.
        if (typeof value !== 'string' || !value.isWellFormed()) return misfit(value, 'well-formed text');
        if (value.length > node.maxLength) limit([...value].length, node.maxLength, 'characters');
        return value;
      };
    case 'enum': {
      const values = new Set<unknown>(node.values);
      return (value) => (values.has(value) ? value : misfit(value, `one of ${node.values.join(', ')}`));
    }
    case 'optional': {
      const settle = settlerOf(node.of);
      return (value) => (value === undefined ? value : settle(value));
    }
    case 'secret':
      return settlerOf(node.of);
    case 'union': {
      const variants = new Map(Object.entries(mapValues(node.variants, settlerOf)));
      const wanted = `an object whose type is one of ${[...variants.keys()].join(', ')}`;
      return (value) => variants.get((value as Row | undefined)?.type as string)?.(value) ?? misfit(value, wanted);
    }
    case 'list':
      return (value) => {
        if (!Array.isArray(value)) return misfit(value, 'an array');
        limit(value.length, node.maxLength, 'elements');
        return value;
      };
    case 'map':
      return (value) => {
        if (!(value instanceof Map || value instanceof SortedMap)) return misfit(value, 'a Map');
        limit(value.size, node.maxSize, 'entries');
        if (value instanceof TrackedMap && value.touched.node === node) return value;
        const adopted = new TrackedMap(node);
        for (const [key, entry] of value as Map<Key, unknown>) adopted.set(settleKey(node.key, key), entry);
        return adopted;
      };
    case 'set':
      return (value) => {
        if (!(value instanceof Set || value instanceof SortedSet)) return misfit(value, 'a Set');
        limit(value.size, node.maxSize, 'members');
        if (value instanceof TrackedSet && value.touched.node === node) return value;
        const adopted = new TrackedSet(node);
        for (const key of value as Set<Key>) adopted.add(settleKey(node.key, key));
        return adopted;
      };
    case 'grid':
      return (value) => {
        if (!(value instanceof Grid) || value.length !== node.length) return misfit(value, `a Grid of ${node.length}`);
        return Object.isFrozen(value) ? new Grid(value.length, value.blocks) : value;
      };
    case 'object': {
      const names = Object.keys(node.fields);
      return (value) => {
        if (typeof value !== 'object' || !value || Array.isArray(value)) return misfit(value, 'an object');
        let index = 0;
        for (const name in value) {
          if (name !== names[index++] && !Object.hasOwn(node.fields, name) && (value as Row)[name] !== undefined) {
            throw new Misfit(`has the field ${show(name)}, which its schema lacks`);
          }
        }
        return value;
      };
    }
  }
});

export function settleKey(node: Node, key: unknown): Key {
  try {
    return settlerOf(node)(key) as Key;
  } catch (error) {
    throw new Misfit(`has a key that ${(error as Misfit).message}`);
  }
}
