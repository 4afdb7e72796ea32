import type { Grid } from '@game/core';
import {
  flatten,
  type Key,
  mapValues,
  type Node,
  once,
  type Row,
  type SortedMap,
  type SortedSet,
  stepsOf,
} from '@game/core/engine';
import type { BitWriter } from './bit-writer.ts';
import { writeGrid } from './grids.ts';
import { NEAR, rangeWriter, SMALL_RANGE } from './numbers.ts';

export type WriteValue<T = unknown> = (writer: BitWriter, value: T) => void;

/** Writes a whole snapshot of a wire schema. */
export const valueWriter: (node: Node) => WriteValue = /* @__PURE__ */ once((node: Node) => build(node) as WriteValue);

function build(node: Node): WriteValue<never> {
  switch (node.kind) {
    case 'int':
      return rangeWriter(node.min, node.max);
    case 'seat':
      return (writer, seat: number) => writer.golomb(seat - 1, 1);
    case 'fixed':
    case 'angle': {
      const { min, max, count } = stepsOf(node);
      const write = rangeWriter(min, max);
      return (writer, value: number) => write(writer, count(value));
    }
    case 'float':
      return (writer, value: number) => writer.float(value);
    case 'bool':
      return (writer, value: boolean) => writer.bit(value);
    case 'string':
      return (writer, value: string) => writer.string(value);
    case 'enum': {
      const indexes = new Map(node.values.map((value, index) => [value, index]));
      const write = rangeWriter(0, indexes.size - 1);
      return (writer, value: string) => write(writer, indexes.get(value)!);
    }
    case 'secret':
      return () => {};
    case 'optional': {
      const write = valueWriter(node.of);
      return (writer, value: unknown) => {
        writer.bit(value !== undefined);
        if (value !== undefined) write(writer, value);
      };
    }
    case 'union': {
      const writeType = valueWriter({ kind: 'enum', values: Object.keys(node.variants) });
      const variants = mapValues(node.variants, valueWriter);
      return (writer, value: Row) => {
        writeType(writer, value.type);
        variants[value.type as string](writer, value);
      };
    }
    case 'object': {
      const names = Object.keys(node.fields);
      const writes = Object.values(node.fields).map(valueWriter);
      return (writer, value: Row) => {
        for (let at = 0; at < names.length; at++) writes[at](writer, value[names[at]]);
      };
    }
    case 'list': {
      const write = valueWriter(node.of);
      return (writer, values: unknown[]) => {
        writer.golomb(values.length);
        for (const value of values) write(writer, value);
      };
    }
    case 'map': {
      const write = entriesWriter(node.key, valueWriter(node.of));
      return (writer, map: SortedMap) => write(writer, flatten(map.keyChunks), map);
    }
    case 'grid':
      return (writer, grid: Grid) => writeGrid(writer, node, grid);
    case 'set': {
      const write = entriesWriter(node.key);
      return (writer, { members }: SortedSet) => write(writer, flatten(members.keyChunks), members);
    }
  }
}

/** Writes a scalar that is known to differ from `before`. */
export function otherWriter(node: Node): (writer: BitWriter, before: unknown, after: unknown) => void {
  if (node.kind === 'bool') return () => {};
  const write = valueWriter(node);
  if (node.kind !== 'int' || node.max - node.min < SMALL_RANGE) return (writer, _before, after) => write(writer, after);
  return (writer, before, after) => {
    const difference = (after as number) - (before as number);
    const near = Math.abs(difference) <= NEAR;
    writer.bit(near);
    if (!near) return write(writer, after);
    writer.bit(difference < 0);
    writer.golomb(Math.abs(difference) - 1);
  };
}

/** Writes the entries of `map` at the sorted `keys`. A set's entries have no value. */
export function entriesWriter<Writer extends BitWriter>(
  key: Node,
  writeValue?: (writer: Writer, value: unknown) => void,
): (writer: Writer, keys: readonly Key[], map: SortedMap) => void {
  const writeFirst = valueWriter(key);
  const writeNext = otherWriter(key);
  return (writer, keys, map) => {
    writer.golomb(keys.length);
    for (let at = 0; at < keys.length; at++) {
      if (at) writeNext(writer, keys[at - 1], keys[at]);
      else writeFirst(writer, keys[at]);
      writeValue?.(writer, map.get(keys[at]));
    }
  };
}
