import { turnBetween } from '../geometry/turn.ts';
import { canMove, mapValues, type Node, once, type Row } from '../schema/nodes.ts';
import { stepsOf } from '../schema/steps.ts';
import { ABSENT, type SortedMap, writable } from './sorted.ts';

/**
 * `base`, with each `fixed` and `angle` moved by `amount` of the way from `from` to `to`. Whatever one of the three
 * lacks stays as it is in `base`, and so do all other values. It is `base` itself if nothing moves.
 */
export type Mix<T = unknown> = (base: T, from: T, to: T, amount: number) => T;

export const mixerOf: (node: Node) => Mix = /* @__PURE__ */ once((node: Node): Mix => {
  const mix = canMove(node) ? (build(node) as Mix) : undefined;
  return (base, from, to, amount) =>
    !mix || from === to || [base, from, to].some(lacking) ? base : mix(base, from, to, amount);
});

function lacking(value: unknown): boolean {
  return value === undefined || value === ABSENT;
}

function build(node: Node): Mix<number> | Mix<Row> | Mix<unknown[]> | Mix<SortedMap> | Mix | undefined {
  switch (node.kind) {
    case 'fixed':
    case 'angle': {
      // Dropping what is too small to see lets a correction that fades come to an end.
      const least = stepsOf(node).value(1) / 1000;
      return (base: number, from: number, to: number, amount: number) => {
        const shift = (node.kind === 'angle' ? turnBetween(from, to) : to - from) * amount;
        return Math.abs(shift) < least ? base : base + shift;
      };
    }
    case 'optional':
    case 'secret':
      return mixerOf(node.of);
    case 'union': {
      const variants = mapValues(node.variants, mixerOf);
      return (base: Row, from: Row, to: Row, amount: number) =>
        base.type === from.type && base.type === to.type
          ? (variants[base.type as string](base, from, to, amount) as Row)
          : base;
    }
    case 'object': {
      const fields = Object.entries(mapValues(node.fields, mixerOf)).filter(([name]) => canMove(node.fields[name]));
      const mark = Object.keys(node.fields).find((name) => 'teleports' in node.fields[name]);
      return (base: Row, from: Row, to: Row, amount: number) => {
        let mixed = base;
        if (mark && (base[mark] !== from[mark] || base[mark] !== to[mark])) return base;
        for (const [name, mix] of fields) {
          const value = mix(base[name], from[name], to[name], amount);
          if (value !== base[name]) (mixed = mixed === base ? { ...base } : mixed)[name] = value;
        }
        return mixed;
      };
    }
    case 'list': {
      const mix = mixerOf(node.of);
      return (base: unknown[], from: unknown[], to: unknown[], amount: number) => {
        // Once a list has lost an element, an index no longer means the same thing in both.
        if (Math.max(from.length, to.length) > base.length) return base;
        const mixed = base.map((value, at) => mix(value, from[at], to[at], amount));
        return mixed.every((value, at) => value === base[at]) ? base : mixed;
      };
    }
    case 'map': {
      const mix = mixerOf(node.of);
      return (base: SortedMap, from: SortedMap, to: SortedMap, amount: number) => {
        const [froms, tos] = [base.align(from).chunks, base.align(to).chunks];
        let chunks = base.valueChunks;
        base.valueChunks.forEach((values, chunk) => {
          for (let at = 0; froms[chunk] !== tos[chunk] && at < values.length; at++) {
            const value = mix(values[at], froms[chunk][at], tos[chunk][at], amount);
            if (value !== values[at]) (chunks = writable(chunks, base.valueChunks, chunk))[chunk][at] = value;
          }
        });
        return base.withValues(chunks);
      };
    }
    default:
      return undefined;
  }
}

/** The view at a fractional `tick`: what moves is between two ticks, and all else is as at the later one. */
export function between(mix: Mix, viewAt: (tick: number) => Row, tick: number): Row {
  const later = Math.ceil(tick);
  const view = viewAt(later);
  return later === tick ? view : (mix(view, view, viewAt(later - 1), later - tick) as Row);
}
