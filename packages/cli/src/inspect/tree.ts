import { Grid } from '@game/core';
import { SortedMap, SortedSet } from '@game/core/engine';
import type { TreeRow } from './api.ts';

type Entry = readonly [key: string | number, value: unknown];

/** A collection is listed this many entries at a time. */
const PAGE = 100;
const PREVIEW_LENGTH = 60;

function cellsOf(grid: Grid): Entry[] {
  const cells: Entry[] = [];
  grid.differences((index, value) => cells.push([index, value]));
  return cells;
}

function partsOf(value: unknown): { kind: string; size: number; entries: Iterable<Entry> } | undefined {
  if (typeof value !== 'object' || !value) return undefined;
  if (value instanceof SortedMap) return { kind: 'map', size: value.size, entries: value };
  if (value instanceof SortedSet) return { kind: 'set', size: value.size, entries: [...value].entries() };
  if (Array.isArray(value)) return { kind: 'list', size: value.length, entries: value.entries() };
  const entries = value instanceof Grid ? cellsOf(value) : Object.entries(value);
  return { kind: value instanceof Grid ? 'grid' : 'object', size: entries.length, entries };
}

/** The whole value on one line, or `undefined` if that would be longer than `room`. */
function inline(value: unknown, room: number): string | undefined {
  const parts = partsOf(value);
  if (!parts) return typeof value === 'string' ? JSON.stringify(value) : String(value);
  const keyed = parts.kind !== 'list' && parts.kind !== 'set';
  let text = '';
  for (const [key, part] of parts.entries) {
    const shown = inline(part, room - text.length);
    text += `${text && ', '}${keyed ? `${key}: ` : ''}${shown}`;
    if (shown === undefined || text.length > room) return undefined;
  }
  return keyed ? `{ ${text} }` : `[${text}]`;
}

/** The lines of a state that are unfolded. The cost is that of those lines, however large the state is. */
export function treeOf(state: object, folds: Readonly<Record<string, boolean>>): TreeRow[] {
  const rows: TreeRow[] = [];
  function list(entries: Iterable<Entry>, size: number, above: string, depth: number): void {
    let index = 0;
    for (const [key, value] of entries) {
      const more = `${above}#${index}`;
      if (index++ % PAGE === 0 && index > 1 && !folds[more])
        return void rows.push({ path: more, depth, key: '…', text: `${size - index + 1} more`, open: false });
      const path = `${above}/${encodeURIComponent(key)}`;
      const parts = partsOf(value);
      const short = inline(value, PREVIEW_LENGTH);
      const open = parts?.size ? (folds[path] ?? (!depth && !short)) : undefined;
      const text = !parts || (short && !open) ? short! : `${parts.kind} of ${parts.size}`;
      rows.push({ path, depth, key: String(key), text, open });
      if (open) list(parts!.entries, parts!.size, path, depth + 1);
    }
  }
  list(Object.entries(state), Object.keys(state).length, '', 0);
  return rows;
}

/** For `JSON.stringify`: a map or a grid becomes an object, and a set an array. */
export function asJson(_key: string, value: unknown): unknown {
  if (value instanceof SortedSet) return [...value];
  if (value instanceof Grid) return Object.fromEntries(cellsOf(value));
  return value instanceof SortedMap ? Object.fromEntries(value) : value;
}
