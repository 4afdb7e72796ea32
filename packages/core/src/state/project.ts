import {
  hidesAnything,
  isGuarded,
  type Key,
  type MapNode,
  mapValues,
  type Node,
  once,
  type Row,
} from '../schema/nodes.ts';
import { distinctKeys } from './keys.ts';
import { isAbsent, SortedMap } from './sorted.ts';

/** Filters a snapshot for a viewer. Without one, nothing that has a visibility rule is shown. */
export type Project = (value: unknown, viewer: object | undefined, owner?: Key) => unknown;

const whole: Project = (value) => value;

function projecting(filters: (node: Node) => boolean, listOf: (project: Project) => Project): (node: Node) => Project {
  const projectOf = once((node: Node): Project => {
    if (!filters(node)) return whole;
    switch (node.kind) {
      case 'secret': {
        const project = projectOf(node.of);
        return (value, viewer, owner) =>
          viewer && node.visible?.(value, viewer, owner) ? project(value, viewer, owner) : undefined;
      }
      case 'optional': {
        const project = projectOf(node.of);
        return (value, viewer, owner) => (value === undefined ? value : project(value, viewer, owner));
      }
      case 'union': {
        const variants = mapValues(node.variants, projectOf);
        return (value, viewer, owner) => variants[(value as Row).type as string](value, viewer, owner);
      }
      case 'object': {
        const fields = Object.entries(mapValues(node.fields, projectOf)).filter(([, project]) => project !== whole);
        return (value, viewer, owner) => {
          const row = { ...(value as Row) };
          for (const [name, project] of fields) row[name] = project(row[name], viewer, owner);
          return row;
        };
      }
      case 'list':
        return listOf(projectOf(node.of));
      case 'map':
        return (isGuarded(node) ? guardedMap(node, projectOf(node.of)) : sharedMap(projectOf(node.of))) as Project;
      default:
        return whole;
    }
  });
  return projectOf;
}

function freshList(project: Project): Project {
  return (list, viewer, owner) => (list as unknown[]).map((element) => project(element, viewer, owner));
}

/** The longest list of blanks that is kept for all matches. */
const MAX_BLANKS = 64;

/** A hand of which all or nothing is seen comes out as the same array each time, so the encoder need not look into it. */
function reusedList(project: Project): Project {
  const fresh = freshList(project);
  const blanks: unknown[][] = [];
  return (list, viewer, owner) => {
    const seen = fresh(list, viewer, owner) as unknown[];
    if (seen.every((element, at) => element === (list as unknown[])[at])) return list;
    const blank = seen.length <= MAX_BLANKS && seen.every((element) => element === undefined);
    return blank ? (blanks[seen.length] ??= seen) : seen;
  };
}

type Index = SortedMap['index'];

/** A map on `index`, if that has these very keys. Two maps on one index are compared with no search. */
function onKeys(index: Index | undefined, keys: Key[], values: unknown[]): SortedMap | undefined {
  if (index?.size !== keys.length) return undefined;
  const { chunks, starts } = index;
  if (!chunks.every((some, chunk) => some.every((key, at) => key === keys[starts[chunk] + at]))) return undefined;
  return new SortedMap(
    index,
    chunks.map(({ length }, chunk) => values.slice(starts[chunk], starts[chunk] + length)),
  );
}

/** A map of which all or nothing is seen comes out as the same object each time, so the encoder need not look into it. */
function guardedMap(
  { keys: named, visible, paged }: MapNode,
  project: Project,
): (map: SortedMap, viewer?: object) => SortedMap {
  const nothing = new SortedMap();
  const lastKeysOf = once((_all: Index) => new Map<Key | undefined, Index>());
  // A paged map reaches each viewer by a stream of its own.
  if (paged) return () => nothing;
  return (map, viewer) => {
    const keys: Key[] = [];
    const values: unknown[] = [];
    let intact = true;
    const offered = named ? [viewer ? distinctKeys(named(map, viewer)) : []] : map.keyChunks;
    // This runs for each viewer, entry and tick, so its body is no closure.
    for (let chunk = 0; chunk < offered.length; chunk++) {
      const some = offered[chunk];
      const known = named ? some.map((key) => map.find(key)) : map.valueChunks[chunk];
      for (let at = 0; at < some.length; at++) {
        const value = known[at];
        if (isAbsent(value) || (visible && !(viewer && visible(some[at], value, viewer)))) continue;
        const seen = project(value, viewer, some[at]);
        keys.push(some[at]);
        values.push(seen);
        intact &&= seen === value;
      }
    }
    if (!keys.length) return nothing;
    if (keys.length === map.size) return intact ? map : onKeys(map.index, keys, values)!;
    const last = lastKeysOf(map.index);
    const { seat } = (viewer ?? {}) as { seat?: Key };
    const part = onKeys(last.get(seat), keys, values) ?? SortedMap.of(keys, values);
    last.set(seat, part.index);
    return part;
  };
}

/** Every viewer gets the same from such a map, so each chunk is filtered once for as long as it lives. */
function sharedMap(project: Project): (map: SortedMap) => SortedMap {
  const projectChunk = once((values: unknown[]) => values.map((value) => project(value, undefined)));
  return (map) => map.withValues(map.valueChunks.map(projectChunk));
}

/** The view, with every secret that the viewer may not see removed. */
export const viewOf: (node: Node) => Project = /* @__PURE__ */ projecting(hidesAnything, freshList);

/** Applies the visibility rules alone. Sealed secrets may remain, so this is only for the encoder, which skips them. */
export const guardedViewOf: (node: Node) => Project = /* @__PURE__ */ projecting(isGuarded, reusedList);
