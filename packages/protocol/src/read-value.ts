import {
  type FieldAccess,
  type Key,
  loopAccess,
  type MapNode,
  type Misfit,
  type Node,
  once,
  type SetNode,
  settlerOf,
  SortedMap,
  SortedSet,
  stepsOf,
} from '@game/core/engine';
import { type BitReader, expect, ProtocolError } from './bit-reader.ts';
import { readGrid } from './grids.ts';
import { rangeReader, SMALL_RANGE } from './numbers.ts';

export type ReadValue<T = unknown> = (reader: BitReader) => T;

/** The schema's own check of a scalar, failing with a `ProtocolError`. */
export function checkerOf(node: Node): (value: unknown) => unknown {
  const settle = settlerOf(node);
  return (value) => {
    try {
      return settle(value);
    } catch (misfit) {
      throw new ProtocolError(`A value ${(misfit as Misfit).message}`);
    }
  };
}

function checked(node: Node, read: ReadValue): ReadValue {
  const check = checkerOf(node);
  return (reader) => check(read(reader));
}

/** Reads a whole snapshot of a wire schema. What it returns fits the schema, whatever the bytes. */
export const valueReaderWith: (access: FieldAccess) => (node: Node) => ReadValue = /* @__PURE__ */ once((access) =>
  once((node: Node) => build(node, access)),
);

export const valueReader = /* @__PURE__ */ valueReaderWith(loopAccess);

function build(node: Node, access: FieldAccess): ReadValue {
  const readerOf = valueReaderWith(access);
  switch (node.kind) {
    case 'int':
      return checked(node, rangeReader(node.min, node.max));
    case 'seat':
      return checked(node, (reader) => reader.golomb(1) + 1);
    case 'fixed':
    case 'angle': {
      const { min, max, value } = stepsOf(node);
      const read = rangeReader(min, max);
      return checked(node, (reader) => value(read(reader)));
    }
    case 'float':
      return checked(node, (reader) => reader.float());
    case 'bool':
      return (reader) => reader.bit();
    case 'string':
      return checked(node, (reader) => reader.string());
    case 'enum': {
      const read = rangeReader(0, node.values.length - 1);
      return checked(node, (reader) => node.values[read(reader)]);
    }
    case 'secret':
      return () => undefined;
    case 'optional': {
      const read = readerOf(node.of);
      return (reader) => (reader.bit() ? read(reader) : undefined);
    }
    case 'union': {
      const variants = Object.values(node.variants).map(readerOf);
      const readIndex = readerOf({ kind: 'int', min: 0, max: variants.length - 1 });
      return (reader) => variants[readIndex(reader) as number](reader);
    }
    case 'object':
      return access.make(Object.keys(node.fields), Object.values(node.fields).map(readerOf));
    case 'list': {
      const read = readerOf(node.of);
      return (reader) => {
        const values: unknown[] = [];
        for (let left = reader.count(node.maxLength); left; left--) values.push(read(reader));
        return values;
      };
    }
    case 'map':
      return entriesReader(node);
    case 'grid':
      return (reader) => readGrid(reader, node);
    case 'set': {
      const read = entriesReader(node);
      return (reader) => new SortedSet(read(reader));
    }
  }
}

/** Reads a scalar that is known to differ from `before`. */
export function otherReader(node: Node): (reader: BitReader, before: unknown) => unknown {
  if (node.kind === 'bool') return (_reader, before) => !before;
  const read = valueReader(node);
  if (node.kind !== 'int' || node.max - node.min < SMALL_RANGE) return read;
  const check = checkerOf(node);
  return (reader, before) =>
    reader.bit() ? check((before as number) + (reader.bit() ? -1 : 1) * (reader.golomb() + 1)) : read(reader);
}

export function entriesReader(node: MapNode | SetNode): ReadValue<SortedMap> {
  const readFirst = valueReader(node.key);
  const readNext = otherReader(node.key);
  const readValue = node.kind === 'map' ? valueReader(node.of) : () => true;
  return (reader) => {
    const keys: Key[] = [];
    const values: unknown[] = [];
    for (let left = reader.count(node.maxSize); left; left--) {
      const last = keys.at(-1);
      const key = (last === undefined ? readFirst(reader) : readNext(reader, last)) as Key;
      expect(last === undefined || key > last, 'Keys are out of order');
      keys.push(key);
      values.push(readValue(reader));
    }
    return SortedMap.of(keys, values);
  };
}
