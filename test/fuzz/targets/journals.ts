import assert from 'node:assert/strict';
import { SchemaError } from '../../../packages/core/src/engine.ts';
import { checksum, journalSchemaOf, ProtocolError, upgraded } from '../../../packages/protocol/src/index.ts';
import { JournalReader, Schemas } from '../../../packages/server/src/saving/journal.ts';
import { damagedBytes, damagedJson, outcome } from '../damage.ts';
import { anyRecording } from '../recordings.ts';

// Most cases get a checksum or hash that fits, so that the damage reaches the decoder.

export const RUNS = 200;

export async function run(random) {
  const { rules, journal } = anyRecording(random);
  const part = random.pick(['schema', 'records', 'records', 'records', 'disk']);
  const schema = journalSchemaOf(rules);
  const bytes = part === 'schema' ? journal : damagedBytes(random, journal);
  const stored = new Map();
  const storage = { addSchema: (hash, json) => stored.set(hash, json), schema: (hash) => stored.get(hash) };
  const hash = await new Schemas(storage).add(part === 'schema' ? damagedJson(random, schema) : schema);
  const segment = {
    position: 0,
    keyframe: true,
    schema: hash,
    bytes,
    checksum: checksum(part === 'disk' ? journal : bytes),
  };

  const result = await outcome([ProtocolError, SchemaError, Error], async () => {
    const reader = new JournalReader(new Schemas(storage));
    const last = [...(await reader.read(segment))].at(-1);
    if (last) upgraded(rules, reader.schema, last);
  });
  if (part === 'disk' && Buffer.compare(bytes, journal)) assert.equal(result, 'refused');
  return result;
}
