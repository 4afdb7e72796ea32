import { type GridNode, type Key, mapValues, type Node, once, type Row } from '../schema/nodes.ts';
import { type Capture, type FieldAccess, loopAccess, type Settle } from './access.ts';
import { Grid } from './grid.ts';
import { limit, Misfit, settleKey, settlerOf } from './settle.ts';
import { ABSENT, isAbsent, type SortedMap, SortedSet } from './sorted.ts';
import { type Touched, TrackedMap, TrackedSet } from './tracked.ts';
import { walk } from './walk.ts';

/** A value that does not fit its schema. The message names the place. */
export class SchemaError extends Error {
  override name = 'SchemaError';
}

/** Turns live values into immutable snapshots. A snapshot shares with `before` all that did not change. */
function capturing(access: FieldAccess, settler: (node: Node) => Settle): (node: Node) => Capture {
  const captureOf = once((node: Node): Capture => {
    switch (node.kind) {
      case 'optional': {
        const capture = captureOf(node.of);
        return (live, before) => (live === undefined ? live : capture(live, before));
      }
      case 'secret':
        return captureOf(node.of);
      case 'union': {
        const variants = mapValues(node.variants, captureOf);
        return (live, before) => {
          const { type } = live as Row;
          return variants[type as string](live, (before as Row | undefined)?.type === type ? before : undefined);
        };
      }
      case 'object': {
        const fields = Object.values(node.fields);
        return access.capture(Object.keys(node.fields), fields.map(settler), fields.map(captureOf)) as Capture;
      }
      case 'list':
        return listCapture(settler(node.of), captureOf(node.of)) as Capture;
      case 'map':
        return mapCapture(node.key, settler(node.of), captureOf(node.of)) as Capture;
      case 'set':
        return (live, before) => captureSet(node.key, live as TrackedSet, before as SortedSet | undefined);
      case 'grid':
        return (live, before) => {
          const after = (live as Grid).snapshot(before as Grid);
          if (after !== before) checkCells(node, after, before as Grid);
          return after;
        };
      default:
        return (live) => live;
    }
  });
  return once((node: Node): Capture => {
    const settle = settler(node);
    const capture = captureOf(node);
    return (live, before) => capture(settle(live), before);
  });
}

function listCapture(settle: Settle, capture: Capture): (live: unknown[], before?: unknown[]) => unknown[] {
  return (live, before) => {
    const known = before?.length ?? 0;
    let after = before && known === live.length ? before : live.slice();
    for (let index = 0; index < live.length; index++) {
      const previous = index < known ? before![index] : undefined;
      if (index < known && live[index] === previous) continue;
      const settled = settle(live[index]);
      if (settled !== live[index]) live[index] = settled;
      const value = capture(settled, previous);
      if (after === before && value !== previous) after = before.slice();
      if (after !== before) after[index] = value;
    }
    return after;
  };
}

function mapCapture(keyNode: Node, settle: Settle, capture: Capture): (live: TrackedMap) => SortedMap {
  return (live) => {
    const { touched } = live;
    if (touched.clean) return touched.base;
    const keys = touched.keys(live);
    const values = touched.valuesAt(keys);
    return commit(touched, keys, (key, before, index) => {
      const value = values ? values[index] : live.peek(key);
      if (value === undefined && !live.has(key)) return ABSENT;
      const added = isAbsent(before);
      if (added) settleKey(keyNode, key);
      const settled = settle(value);
      if (settled !== value) live.poke(key, settled);
      return capture(settled, added ? undefined : before);
    });
  };
}

function checkCells({ max }: GridNode, grid: Grid, before?: Grid): void {
  grid.differences((_index, value) => limit(value, max, 'in a cell'), before);
}

function captureSet(keyNode: Node, live: TrackedSet, before: SortedSet | undefined): SortedSet {
  const members = commit(live.touched, live.touched.keys(live), (key) =>
    live.has(key) ? (settleKey(keyNode, key), true) : ABSENT,
  );
  return before?.withMembers(members) ?? new SortedSet(members);
}

function commit(touched: Touched, keys: readonly Key[], next: Parameters<SortedMap['revise']>[1]): SortedMap {
  const { base } = touched;
  touched.reset(touched.reshaped ? base.revise(keys, next) : base.replace(keys, next));
  return touched.base;
}

/** Captures state, which it rounds and adopts in place. Throws `Misfit`: `locate` then finds where. */
export const stateCapture: (access: FieldAccess) => (node: Node) => Capture = /* @__PURE__ */ once((access) =>
  capturing(access, settlerOf),
);

/** Settles into a shallow copy, so that capturing leaves the caller's value alone. */
function copyingSettlerOf(node: Node): Settle {
  const settle = settlerOf(node);
  return (value) => {
    const settled = settle(
      value instanceof TrackedMap ? new Map(value) : value instanceof TrackedSet ? new Set(value) : value,
    );
    if (settled !== value || typeof value !== 'object' || value instanceof Grid) return settled;
    return Array.isArray(value) ? value.slice() : { ...value };
  };
}

const copyCapture = /* @__PURE__ */ capturing(loopAccess, copyingSettlerOf);

/** The checked, rounded and immutable copy of a value. `name` starts the path in the `SchemaError`. */
export function snapshotOf<T = unknown>(node: Node, value: unknown, name: string): T {
  try {
    return copyCapture(node)(value, undefined) as T;
  } catch (error) {
    throw locate(error, node, value, name);
  }
}

/** Makes a `Misfit` into a `SchemaError` with the path. Capturing keeps no path, since it nearly always succeeds. */
export function locate(error: unknown, root: Node, value: unknown, name: string): unknown {
  if (!(error instanceof Misfit)) return error;
  let place = (): string => name;
  try {
    walk(root, value, undefined, place, (node, part, _other, path) => {
      place = path;
      settlerOf(node)(part);
      if (node.kind === 'grid') checkCells(node, part as Grid);
      if (node.kind === 'map' || node.kind === 'set') {
        for (const key of (part as Set<Key>).keys()) settleKey(node.key, key);
      }
    });
  } catch (found) {
    return new SchemaError(`${place()} ${(found as Error).message}`);
  }
  return new SchemaError(`Part of ${name} ${error.message}`);
}
