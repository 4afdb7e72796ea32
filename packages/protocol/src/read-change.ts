import type { Grid } from '@game/core';
import {
  ABSENT,
  canMove,
  type Key,
  type ListNode,
  type MapNode,
  mapValues,
  type Node,
  once,
  place,
  type Row,
  type SetNode,
  type SortedMap,
  type SortedSet,
  stepsOf,
  writable,
} from '@game/core/engine';
import { type BitReader, expect } from './bit-reader.ts';
import { coastMap, coasterOf } from './coast.ts';
import { readGrid } from './grids.ts';
import { checkerOf, entriesReader, otherReader, valueReader } from './read-value.ts';

/** The counterpart of `WriteChange`. The result shares with `before` all that did not change. */
export type ReadChange<T = unknown> = (reader: BitReader, older: T, before: T) => T;

export const flaggedReader: (node: Node) => ReadChange = /* @__PURE__ */ once((node: Node): ReadChange => {
  const read = changeReader(node);
  const coast = coasterOf(node);
  return (reader, older, before) => (reader.bit() ? read(reader, older, before) : coast(older, before));
});

const changeReader: (node: Node) => ReadChange = /* @__PURE__ */ once((node: Node): ReadChange => {
  switch (node.kind) {
    case 'fixed':
    case 'angle': {
      const { count, value, wrap } = stepsOf(node);
      const check = checkerOf(node);
      return (reader, older, before) =>
        check(value(wrap(2 * count(before as number) - count(older as number) + reader.surprise())));
    }
    case 'optional': {
      const read = changeReader(node.of);
      const readValue = valueReader(node.of);
      return (reader, older, before) =>
        before === undefined ? readValue(reader) : reader.bit() ? undefined : read(reader, older ?? before, before);
    }
    case 'union': {
      const variants = mapValues(node.variants, changeReader);
      const readValue = valueReader(node);
      return (reader, older, before) => {
        const { type } = before as Row;
        if (reader.bit()) return readValue(reader);
        return variants[type as string](reader, (older as Row).type === type ? older : before, before);
      };
    }
    case 'object': {
      const fields = Object.entries(mapValues(node.fields, flaggedReader));
      return (reader, older, before) => {
        let after = before as Row;
        for (const [name, read] of fields) {
          const current = after[name];
          const value = read(reader, (older as Row)[name], current);
          if (value !== current) (after = after === before ? { ...after } : after)[name] = value;
        }
        return after;
      };
    }
    case 'list':
      return listReader(node) as ReadChange;
    case 'map':
      return mapReader(node) as ReadChange;
    case 'grid':
      return (reader, _older, before) => readGrid(reader, node, before as Grid);
    case 'set': {
      const read = membershipReader(node);
      return (reader, _older, before) => (before as SortedSet).withMembers(read(reader, (before as SortedSet).members));
    }
    default: {
      const read = otherReader(node);
      return (reader, _older, before) => read(reader, before);
    }
  }
});

/** Walks a map's entries by the gaps between their indexes. */
class Cursor {
  chunk = 0;
  at = -1;

  constructor(private readonly chunks: readonly Key[][]) {}

  skip(gap: number): void {
    for (this.at += gap + 1; this.at >= this.chunks[this.chunk].length; this.at -= this.chunks[this.chunk - 1].length) {
      expect(++this.chunk < this.chunks.length, 'An index is past the end of its map');
    }
  }
}

function mapReader(node: MapNode): ReadChange<SortedMap> {
  const moves = canMove(node);
  const read = changeReader(node.of);
  const coast = coasterOf(node.of);
  const readMembership = membershipReader(node);
  return (reader, older, before) => {
    const { valueChunks } = before;
    if (!moves) older = before;
    const earlier = before.align(older).chunks;
    const surprising: number[] = [];
    let chunks = valueChunks;
    for (const cursor = new Cursor(before.keyChunks); reader.bit();) {
      cursor.skip(reader.golomb());
      const { chunk, at } = cursor;
      const value = valueChunks[chunk][at];
      surprising.push(place(chunk, at));
      chunks = writable(chunks, valueChunks, chunk);
      chunks[chunk][at] = read(reader, earlier[chunk][at] === ABSENT ? value : earlier[chunk][at], value);
    }
    return readMembership(reader, coastMap(coast, older, before, earlier, chunks, surprising));
  };
}

function membershipReader(node: MapNode | SetNode): (reader: BitReader, map: SortedMap) => SortedMap {
  const readEntries = entriesReader(node);
  return (reader, map) => {
    if (!reader.bit()) return map;
    const cursor = new Cursor(map.keyChunks);
    const removed = Array.from({ length: reader.count(map.size) }, () => {
      cursor.skip(reader.golomb());
      return map.keyChunks[cursor.chunk][cursor.at];
    });
    const added = readEntries(reader);
    return map.revise(removed, () => ABSENT).revise([...added.keys()], (key) => added.get(key));
  };
}

function listReader(node: ListNode): ReadChange<unknown[]> {
  const read = changeReader(node.of);
  const readFlagged = flaggedReader(node.of);
  const readValue = valueReader(node.of);
  const coast = coasterOf(node);
  const within = (holds: boolean): void => expect(holds, 'An index is past the end of its list');

  return (reader, older, before) => {
    if (!reader.bit()) {
      const earlier = older.length === before.length ? older : before;
      const after = (coast(older, before) as unknown[]).slice();
      for (let at = -1; reader.bit();) {
        at += reader.golomb() + 1;
        within(at < before.length);
        after[at] = read(reader, earlier[at], before[at]);
      }
      return after;
    }
    if (!reader.bit()) {
      within(before.length > 1);
      return [readFlagged(reader, before[1], before[0])].concat(before.slice(0, -1));
    }
    const after: unknown[] = [];
    let from = 0;
    const keep = (count: number): void => {
      while (count--) after.push(before[from++]);
    };
    const edits = reader.count(before.length + 1);
    for (let left = edits; left; left--) {
      const [kept, drop, insert] = [reader.golomb(), reader.golomb(), reader.count(node.maxLength - after.length)];
      within(from + kept + drop <= before.length);
      keep(kept);
      for (let at = 0; at < insert; at++) {
        after.push(at < drop ? readFlagged(reader, before[from + at], before[from + at]) : readValue(reader));
      }
      from += drop;
    }
    keep(before.length - from);
    return edits ? after : before;
  };
}
