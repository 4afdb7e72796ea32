import { mapValues, type Row } from '../schema/nodes.ts';
import { Grid } from '../state/grid.ts';
import { SortedMap, SortedSet } from '../state/sorted.ts';

/** No object of a schema can have this field. */
const GRID = 'constructor';

/** A snapshot in the types that survive `postMessage`. */
export function packed(value: unknown): unknown {
  if (typeof value !== 'object' || !value) return value;
  if (Array.isArray(value)) return value.map(packed);
  if (value instanceof SortedMap) return new Map([...value].map(([key, entry]) => [key, packed(entry)]));
  if (value instanceof SortedSet) return new Set(value);
  if (value instanceof Grid) return { [GRID]: value.length, blocks: value.blocks };
  return mapValues(value as Row, packed);
}

/** A mutable copy of what was packed. */
export function unpacked(value: unknown): unknown {
  if (typeof value !== 'object' || !value) return value;
  if (Array.isArray(value)) return value.map(unpacked);
  if (value instanceof Map) return new Map([...value].map(([key, entry]) => [key, unpacked(entry)]));
  if (value instanceof Set) return new Set(value);
  const row = value as Row;
  if (Object.hasOwn(row, GRID)) return new Grid(row[GRID] as unknown as number, row.blocks as Grid['blocks']);
  return mapValues(row, unpacked);
}
