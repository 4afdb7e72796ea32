import { mapValues, Match, neutralOf, type Node, type Row, type Rules } from '@game/core/engine';

/**
 * Lets a running match outlive an edit of its schema. A field that is gone is dropped. A new one gets what `setup` gives
 * it, or else the value nearest to nothing. Any other misfit is left for the engine to report.
 */
export function refitterOf(rules: Rules, tell: (text: string) => void): NonNullable<Rules['refit']> {
  const told = new Set<string>();
  let fresh: Row | undefined;

  function fit(node: Node, old: unknown, model: unknown, path: string): unknown {
    if (node.kind === 'secret') return fit(node.of, old, model, path);
    if (typeof old !== 'object' || !old) return old;
    if (node.kind === 'optional') return fit(node.of, old, model, path);
    if (node.kind === 'list' && Array.isArray(old))
      return old.map((each) => fit(node.of, each, undefined, `${path}[]`));
    if (node.kind === 'map' && old instanceof Map)
      return new Map([...old].map(([key, each]) => [key, fit(node.of, each, undefined, `${path}[]`)]));
    const object = node.kind === 'union' ? node.variants[(old as Row).type as string] : node;
    if (object?.kind !== 'object') return old;
    return mapValues(object.fields, (field, name) => {
      const [place, given] = [`${path}.${name}`, (model as Row | undefined)?.[name]];
      if (name in old) return fit(field, (old as Row)[name], given, place);
      if (!told.has(place))
        tell(`${place} is new, and was filled in. A deployed game needs a higher version and migrate() for that.`);
      told.add(place);
      return given ?? neutralOf(field);
    });
  }

  return (state, terms) => {
    fresh ??= new Match(rules, { seed: 1, from: terms }, 0).state;
    return fit(rules.state, state, fresh, 'state') as Row;
  };
}
