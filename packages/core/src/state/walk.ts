import type { Key, Node, Row } from '../schema/nodes.ts';
import { TrackedMap } from './tracked.ts';

/** Spells out a path such as `state.thieves[2].x`. It is a function because few paths are ever read. */
export type Path = () => string;

type Visitor = (node: Node, value: unknown, other: unknown, path: Path) => void;

/**
 * Visits every part of `value`, parents first, beside the same part of the snapshot `other`. It marks no map entry.
 * This is the slow path, for naming faults. The visitor must throw at a part that it would be unsafe to enter.
 */
export function walk(node: Node, value: unknown, other: unknown, path: Path, visit: Visitor): void {
  if (node.kind === 'optional' || node.kind === 'secret') {
    if (node.kind === 'secret' || value !== undefined) return walk(node.of, value, other, path, visit);
  }
  visit(node, value, other, path);
  const enter = (child: Node, part: unknown, otherPart: unknown, step: () => string): void =>
    walk(child, part, otherPart, () => path() + step(), visit);

  if (node.kind === 'object' || node.kind === 'union') {
    const row = value as Row;
    const { fields } = node.kind === 'object' ? node : node.variants[row.type as string];
    const otherRow = (node.kind === 'object' || (other as Row)?.type === row.type ? other : undefined) as Row;
    for (const name in fields) enter(fields[name], row[name], otherRow?.[name], () => `.${name}`);
  } else if (node.kind === 'list') {
    for (const [index, part] of (value as unknown[]).entries()) {
      enter(node.of, part, (other as unknown[] | undefined)?.[index], () => `[${index}]`);
    }
  } else if (node.kind === 'map') {
    const map = value as Map<Key, unknown>;
    for (const key of map.keys()) {
      const part = map instanceof TrackedMap ? map.peek(key) : map.get(key);
      enter(node.of, part, (other as Map<Key, unknown> | undefined)?.get(key), () => `[${JSON.stringify(key)}]`);
    }
  }
}
