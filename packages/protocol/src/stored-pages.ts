import { type Key, type MapNode, type Page, type Rules, snapshotOf, thaw } from '@game/core/engine';
import { BitReader, expect } from './bit-reader.ts';
import { type JournalSchema, journalSchemaOf } from './journal-schema.ts';
import { encode } from './messages.ts';
import { valueReader } from './read-value.ts';

/** A page is stored as a value of its map's entries, by the journal's schema. */
export function encodePage(rules: Rules, { field, value }: Page): Uint8Array {
  return encode([(journalSchemaOf(rules).shared.fields[field] as MapNode).of, value]);
}

/** A page as the running code holds it. Throws, with the place, if it cannot be made to fit. */
export function decodePage(rules: Rules, schema: JournalSchema, field: string, key: Key, bytes: Uint8Array): unknown {
  const stored = schema.shared.fields[field];
  expect(stored?.kind === 'map', `Its schema has no map called ${field}`);
  const reader = new BitReader(bytes);
  const value = valueReader(stored.of)(reader);
  reader.end();
  if (schema === journalSchemaOf(rules)) return value;
  const { version, game } = rules;
  expect(schema.version <= version, `It was stored by version ${schema.version}, and this is version ${version}`);
  const old = thaw(stored.of, value);
  const migrated =
    schema.version < version && game.migrateEntry ? game.migrateEntry(old, schema.version, field, key) : old;
  return snapshotOf((rules.state.fields[field] as MapNode).of, migrated, `state.${field}[${JSON.stringify(key)}]`);
}
