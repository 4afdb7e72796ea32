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
import { sortKeys } from './keys.ts';
import { ABSENT, SortedMap } from './sorted.ts';

/** Filters a snapshot for a viewer. Without one, nothing that has a visibility rule is shown. */
export type Project = (value: unknown, viewer: object | undefined, owner?: Key) => unknown;

const whole: Project = (value) => value;

function projecting(filters: (node: Node) => boolean): (node: Node) => Project {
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
      case 'list': {
        const project = projectOf(node.of);
        return (value, viewer, owner) => (value as unknown[]).map((element) => project(element, viewer, owner));
      }
      case 'map':
        return (isGuarded(node) ? guardedMap(node, projectOf(node.of)) : sharedMap(projectOf(node.of))) as Project;
      default:
        return whole;
    }
  });
  return projectOf;
}

/** A map of which all or nothing is seen comes out as the same object each time, so the encoder need not look into it. */
function guardedMap(
  { keys: named, visible, paged }: MapNode,
  project: Project,
): (map: SortedMap, viewer?: object) => SortedMap {
  const nothing = new SortedMap();
  // A paged map reaches each viewer by a stream of its own.
  if (paged) return () => nothing;
  return (map, viewer) => {
    const keys: Key[] = [];
    const values: unknown[] = [];
    let intact = true;
    const offer = (value: unknown, key: Key): void => {
      if (value === ABSENT || (visible && !(viewer && visible(key, value, viewer)))) return;
      const seen = project(value, viewer, key);
      keys.push(key);
      values.push(seen);
      intact &&= seen === value;
    };
    if (!named) map.forEach(offer);
    else if (viewer) for (const key of sortKeys(new Set(named(map, viewer)))) offer(map.find(key), key);
    return !keys.length ? nothing : intact && keys.length === map.size ? map : SortedMap.of(keys, values);
  };
}

/** Every viewer gets the same from such a map, so each chunk is filtered once for as long as it lives. */
function sharedMap(project: Project): (map: SortedMap) => SortedMap {
  const projectChunk = once((values: unknown[]) => values.map((value) => project(value, undefined)));
  return (map) => map.withValues(map.valueChunks.map(projectChunk));
}

/** The view, with every secret that the viewer may not see removed. */
export const viewOf: (node: Node) => Project = /* @__PURE__ */ projecting(hidesAnything);

/** Applies the visibility rules alone. Sealed secrets may remain, so this is only for the encoder, which skips them. */
export const guardedViewOf: (node: Node) => Project = /* @__PURE__ */ projecting(isGuarded);
