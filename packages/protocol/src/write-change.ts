import type { Grid } from '@game/core';
import {
  canMove,
  chunkAt,
  contains,
  type FieldAccess,
  indexAt,
  isAbsent,
  type ListNode,
  loopVisit,
  type MapNode,
  mapValues,
  type Node,
  once,
  type Row,
  sameOf,
  type SetNode,
  type SortedMap,
  type SortedSet,
  stepsOf,
} from '@game/core/engine';
import { bitLength } from './bit-writer.ts';
import type { ChangeBits } from './change-bits.ts';
import { coderOf } from './coded.ts';
import { writeGrid } from './grids.ts';
import { editsBetween } from './list-edits.ts';
import { keepSifted, MIN_SIFTED, siftedPlaces } from './sieve.ts';
import { entriesWriter, otherWriter, valueWriter } from './write-value.ts';

/**
 * Writes how `after` differs from what a reader expects, who has seen `older` and then `before`. Where the reader
 * has seen only `before`, `older` is the same. Returns false if there is no surprise, having written only zeros.
 */
export type WriteChange<T = unknown> = (writer: ChangeBits, older: T, before: T, after: T) => boolean;

function skip(writer: ChangeBits): false {
  writer.length++;
  return false;
}

/** A 0, or a 1 and the change. */
function withFlag(write: WriteChange): WriteChange {
  return (writer, older, before, after) => {
    const at = writer.length++;
    const surprised = write(writer, older, before, after);
    if (surprised) writer.raise(at);
    else writer.length = at + 1;
    return surprised;
  };
}

/** As `withFlag`, but it does not look into what has been the very same for three frames. */
export function flagged(write: WriteChange): WriteChange {
  const writeFlagged = withFlag(write);
  return (writer, older, before, after) =>
    before === after && older === before ? skip(writer) : writeFlagged(writer, older, before, after);
}

/** If the element has a surprise: a 1, the `gap` of elements since the last one that had, and its change. */
function writeUpdate(
  writer: ChangeBits,
  gap: number,
  write: WriteChange,
  older: unknown,
  before: unknown,
  after: unknown,
): boolean {
  const at = writer.length;
  writer.length += 2 * bitLength(gap + 1);
  const surprised = write(writer, older, before, after);
  const end = writer.length;
  writer.length = at;
  if (!surprised) return false;
  if (gap) {
    writer.bit(true);
    writer.golomb(gap);
  } else writer.bits(0b11, 2);
  writer.length = end;
  return true;
}

export const changeWriter: (access: FieldAccess) => (node: Node) => WriteChange = /* @__PURE__ */ once((access) => {
  const changeOf = once((node: Node): WriteChange => {
    switch (node.kind) {
      case 'fixed':
      case 'angle': {
        const { count, wrap } = stepsOf(node);
        return (writer, older, before, after) => {
          // Most steady motion shows without counting steps.
          if ((after as number) - (before as number) === (before as number) - (older as number)) return false;
          const steps = wrap(count(after as number) - 2 * count(before as number) + count(older as number));
          if (steps) writer.surprise(steps);
          return steps !== 0;
        };
      }
      case 'secret':
        return () => false;
      case 'optional': {
        const write = changeOf(node.of);
        const writeValue = valueWriter(node.of);
        return (writer, older, before, after) => {
          if (before === undefined) {
            if (after !== undefined) writeValue(writer, after);
            return after !== undefined;
          }
          writer.bit(after === undefined);
          return after === undefined || write(writer, older ?? before, before, after);
        };
      }
      case 'union': {
        const variants = mapValues(node.variants, changeOf);
        const writeValue = valueWriter(node);
        return (writer, older, before, after) => {
          const { type } = before as Row;
          const switched = (after as Row).type !== type;
          writer.bit(switched);
          if (switched) writeValue(writer, after);
          return (
            switched || variants[type as string](writer, (older as Row).type === type ? older : before, before, after)
          );
        };
      }
      case 'object': {
        const fields = Object.values(node.fields).map((field) => withFlag(changeOf(field)));
        return (access.visit ?? loopVisit)(Object.keys(node.fields), fields, skip) as WriteChange;
      }
      case 'list':
        return listWriter(node, changeOf(node.of)) as WriteChange;
      case 'map':
        return mapWriter(node, changeOf(node.of)) as WriteChange;
      case 'grid':
        return (writer, _older, before, after) => writeGrid(writer, node, after as Grid, before as Grid);
      case 'set': {
        const write = mapWriter(node);
        return (writer, _older, before, after) => {
          const { members } = before as SortedSet;
          return write(writer, members, members, (after as SortedSet).members);
        };
      }
      default: {
        const write = otherWriter(node);
        return (writer, _older, before, after) => {
          if (before !== after) write(writer, before, after);
          return before !== after;
        };
      }
    }
  });
  return changeOf;
});

/** A grid takes a search of all its cells to code, and often enters many views. */
function entryWriter(node: Node): (writer: ChangeBits, value: unknown) => void {
  if (!contains(node, ({ kind }) => kind === 'grid')) return valueWriter(node);
  const code = coderOf(node);
  return (writer, value) => writer.append(code(value));
}

function mapWriter(node: MapNode | SetNode, write?: WriteChange): WriteChange<SortedMap> {
  const moves = canMove(node);
  // How a list is coded depends on which of its fields are seen, so the journal's secrets could show in a viewer's bytes.
  const sifts = moves && !contains(node, ({ kind }) => kind === 'list');
  const writeEntries = entriesWriter(node.key, node.kind === 'map' ? entryWriter(node.of) : undefined);
  return (writer, older, before, after) => {
    const {
      valueChunks,
      index: { starts },
    } = before;
    const earlier = moves ? before.align(older).chunks : valueChunks;
    const { chunks: later, extra: added } = before.align(after);
    // Only an entry that has changed now, or was moving before, can hold a surprise.
    const known = before.size < MIN_SIFTED ? undefined : siftedPlaces(older, before, after);
    const changed = known ?? before.differingPlaces(after, later);
    const moving = known ?? before.differingPlaces(moves ? older : before, earlier);
    const places: number[] | undefined = sifts && writer.complete && changed.length >= MIN_SIFTED ? [] : undefined;
    const removed: number[] = [];
    let next = 0;
    for (let a = 0, b = 0; a < changed.length || b < moving.length;) {
      const where = b === moving.length || (a < changed.length && changed[a] < moving[b]) ? changed[a] : moving[b];
      if (a < changed.length && changed[a] === where) a++;
      if (b < moving.length && moving[b] === where) b++;
      const chunk = chunkAt(where);
      const at = indexAt(where);
      const index = starts[chunk] + at;
      const value = valueChunks[chunk][at];
      const old = earlier[chunk][at];
      const now = later[chunk][at];
      if (isAbsent(now)) removed.push(index);
      else if (now === value && old === value) continue;
      else if (write && writeUpdate(writer, index - next, write, isAbsent(old) ? value : old, value, now))
        next = index + 1;
      else continue;
      places?.push(where);
    }
    if (places) keepSifted({ older, before, after, places });
    if (write) writer.bit(false);

    const cameOrWent = removed.length + added.length > 0;
    writer.bit(cameOrWent);
    if (cameOrWent) {
      writer.golomb(removed.length);
      removed.forEach((index, at) => writer.golomb(at ? index - removed[at - 1] - 1 : index));
      writeEntries(writer, added, after);
    }
    return cameOrWent || next > 0;
  };
}

function listWriter(node: ListNode, write: WriteChange): WriteChange<unknown[]> {
  const moves = canMove(node);
  const same = sameOf(node.of);
  const writeFlagged = flagged(write);
  const writeValue = valueWriter(node.of);

  const slid = (before: unknown[], after: unknown[]): boolean =>
    after.length > 1 && after.every((value, at) => (at ? same(before[at - 1], value) : !same(before[0], value)));

  return (writer, older, before, after) => {
    const { length } = before;
    if (after.length === length && slid(before, after)) {
      writer.bits(0b10, 2);
      writeFlagged(writer, before[1], before[0], after[0]);
      return true;
    }

    const earlier = moves && older.length === length ? older : before;
    let stirred = after.length === length ? 0 : Infinity;
    for (let at = 0; at < length && stirred < Infinity; at++) {
      if (!same(before[at], after[at]) || !same(earlier[at], before[at])) stirred++;
    }
    if (!stirred) return false;

    // An inserted element costs about twice as much as one that is changed in place.
    const edits = editsBetween(before, after, same);
    if (stirred <= 2 * edits.reduce((sum, { insert }) => sum + insert, 0)) {
      writer.bit(false);
      let next = 0;
      for (let at = 0; at < length; at++) {
        if (writeUpdate(writer, at - next, write, earlier[at], before[at], after[at])) next = at + 1;
      }
      writer.bit(false);
      return next > 0;
    }

    writer.bits(0b11, 2);
    writer.golomb(edits.length);
    let from = 0;
    let to = 0;
    for (const { keep, drop, insert } of edits) {
      for (const count of [keep, drop, insert]) writer.golomb(count);
      from += keep;
      to += keep;
      for (let at = 0; at < insert; at++) {
        if (at < drop) writeFlagged(writer, before[from + at], before[from + at], after[to + at]);
        else writeValue(writer, after[to + at]);
      }
      from += drop;
      to += insert;
    }
    return true;
  };
}
