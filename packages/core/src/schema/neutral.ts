import { Grid } from '../state/grid.ts';
import { SortedMap, SortedSet } from '../state/sorted.ts';
import { mapValues, type Node } from './nodes.ts';
import { stepsOf } from './steps.ts';

const nearestZero = (min: number, max: number): number => Math.min(Math.max(0, min), max);

/** The value nearest to nothing: an input at rest, and what a left-out option stands for. */
export function neutralOf(node: Node): unknown {
  switch (node.kind) {
    case 'int':
    case 'seat':
      return nearestZero(node.min, node.max);
    case 'fixed':
      return stepsOf(node).value(nearestZero(node.minSteps, node.maxSteps));
    case 'angle':
    case 'float':
      return 0;
    case 'bool':
      return false;
    case 'string':
      return '';
    case 'enum':
      return node.values[0];
    case 'optional':
      return undefined;
    case 'union':
      return neutralOf(Object.values(node.variants)[0]);
    case 'list':
      return [];
    case 'map':
      return new SortedMap();
    case 'set':
      return new SortedSet();
    case 'grid':
      return new Grid(node.length).snapshot();
    case 'secret':
      return neutralOf(node.of);
    case 'object':
      return mapValues(node.fields, neutralOf);
  }
}
