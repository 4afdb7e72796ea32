import { t } from '@game/core';
import { mapValues, type Node, nodeOf, type ObjectNode } from '@game/core/engine';
import { expect, ProtocolError } from './bit-reader.ts';
import type { FrameSchema } from './frame-schema.ts';

const MAX_DEPTH = 64;

/** Builds each node again through `t`, whose checks then hold for a schema that came from a file. */
function revive(node: Node, depth: number): never {
  expect(depth < MAX_DEPTH, 'The schema is nested too deeply');
  const child = (of: Node): never => revive(of, depth + 1);
  const fields = (object: ObjectNode): Record<string, never> => mapValues(object.fields, child);
  const schema = (): unknown => {
    switch (node.kind) {
      case 'int':
        return node.teleports ? t.teleports() : t.int(node.min, node.max);
      case 'fixed':
        expect([node.minSteps, node.maxSteps].every(Number.isSafeInteger), 'A range in the schema is not whole');
        return { ...t.fixed(node.step), minSteps: node.minSteps, maxSteps: node.maxSteps };
      case 'angle':
        return t.angle(node.steps);
      case 'seat':
      case 'float':
      case 'bool':
        return t[node.kind]();
      case 'string':
        return t.string(node.maxLength);
      case 'enum':
        return t.enum(node.values);
      case 'optional':
        return t.optional(child(node.of));
      case 'secret':
        return t.secret(child(node.of));
      case 'list':
        return t.list(child(node.of), { maxLength: node.maxLength });
      case 'map':
        return t.map(child(node.key), child(node.of), { maxSize: node.maxSize });
      case 'grid':
        return t.grid(node.length, node.max);
      case 'set':
        return t.set(child(node.key), { maxSize: node.maxSize });
      case 'union':
        return t.union(
          mapValues(node.variants, (variant) =>
            Object.fromEntries(Object.entries(fields(variant)).filter(([name]) => name !== 'type')),
          ),
        );
      case 'object':
        return fields(node);
    }
  };
  return nodeOf(schema() as never) as never;
}

/** Checks the schemas that were stored as JSON with a journal or a replay. */
export function revived<S extends FrameSchema>(stored: S): S {
  try {
    const { shared, guarded, standing, news } = stored;
    const [a, b, c, d] = [shared, guarded, standing, news].map((node) => node && revive(node, 0));
    const parts = [a, b ?? a, c, d] as (Node | undefined)[];
    expect(
      parts.every((part) => part?.kind === 'object'),
      'A part of the schema is missing',
    );
    return { ...stored, shared: a, guarded: b, standing: c, news: d };
  } catch (error) {
    throw new ProtocolError(`The stored schema is damaged: ${(error as Error).message}`);
  }
}

/** Whether the node at each path, in which `*` is a container's element, has one of the kinds given for it. */
export function hasKinds({ standing, news }: FrameSchema, wanted: Record<string, string>): boolean {
  const child = (node: Node | undefined, step: string): Node | undefined =>
    node?.kind === 'object' ? node.fields[step] : step === '*' && node && 'of' in node ? node.of : undefined;
  const kindAt = (path: string): string | undefined =>
    path.split('.').reduce(child, { kind: 'object', fields: { standing, news } })?.kind;
  return Object.entries(wanted).every(([path, kinds]) => kinds.split(' ').includes(kindAt(path)!));
}
