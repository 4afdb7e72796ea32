import { isSealed, mapValues, type Node, type ObjectNode, once } from '@game/core/engine';

/** A sealed secret: it takes no bits and reads as `undefined`. No other secret is left in a wire schema. */
const NOTHING: Node = { kind: 'secret', of: { kind: 'optional', of: { kind: 'bool' } } };

function optional(of: Node): Node {
  return of === NOTHING || of.kind === 'optional' ? of : { kind: 'optional', of };
}

function translating(secret: (node: Node, of: Node) => Node): <N extends Node>(node: N) => N {
  const translate = once((node: Node): Node => {
    switch (node.kind) {
      case 'secret':
        return secret(node, translate(node.of));
      case 'optional':
        return optional(translate(node.of));
      case 'object': {
        const fields = Object.entries(mapValues(node.fields, translate)).filter(([, field]) => field !== NOTHING);
        return { kind: 'object', fields: Object.fromEntries(fields) };
      }
      case 'union':
        return { kind: 'union', variants: mapValues(node.variants, (variant) => translate(variant) as ObjectNode) };
      case 'list':
        return { ...node, of: translate(node.of) };
      case 'map':
        return { kind: 'map', key: node.key, of: translate(node.of), maxSize: node.maxSize };
      default:
        return node;
    }
  });
  return translate as <N extends Node>(node: N) => N;
}

/**
 * The schema of what a viewer gets. Sealed secrets are gone from it, so no coder ever reads one, and a secret with
 * a rule is an optional. The coders know nothing else of visibility.
 */
export const seenSchema = /* @__PURE__ */ translating((node, of) => (isSealed(node) ? NOTHING : optional(of)));

/** The schema of the whole value, for what a client sends. */
export const wholeSchema = /* @__PURE__ */ translating((_node, of) => of);
