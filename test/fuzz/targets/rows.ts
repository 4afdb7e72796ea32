import assert from 'node:assert/strict';
import { rulesOf, snapshotOf } from '../../../packages/core/src/engine.ts';
import { defineGame, t } from '../../../packages/core/src/index.ts';
import {
  checksum,
  decodePage,
  encodePage,
  journalSchemaOf,
  ProtocolError,
  revived,
} from '../../../packages/protocol/src/index.ts';
import { randomFields, randomValue, schemaOf } from '../../../packages/protocol/test/random-games.ts';
import { encodeTails, foldLog } from '../../../packages/server/src/saving/tail-log.ts';
import { damagedBytes, outcome } from '../damage.ts';

// What is stored beside a journal: the pages of its maps, and the log of its latest changes.

export const RUNS = 200;

function page(random) {
  const shape = { kind: 'object', fields: randomFields(random, 2, 3) };
  const state = { pages: t.map(t.int(), schemaOf(shape)) };
  const rules = rulesOf(
    defineGame({ name: 'paged', players: { min: 1, max: 1 }, state, setup: () => ({ pages: new Map() }) }),
  );
  const value = snapshotOf(rules.state.fields.pages.of, randomValue(random, shape, false), 'page');
  const bytes = damagedBytes(random, encodePage(rules, { field: 'pages', value }));
  return outcome(ProtocolError, () => decodePage(rules, revived(journalSchemaOf(rules)), 'pages', 1, bytes));
}

/** What joins the journal with a good checksum must be the bytes that were logged. */
async function logRow(random) {
  const journal = Uint8Array.from({ length: 100 }, () => random.int(0, 255));
  const tails = [10, 40, 70].map((position) => ({
    id: 'A'.repeat(16),
    position,
    bytes: journal.subarray(position, position + 30),
  }));
  let [segments, end] = [[], 10];
  const storage = {
    readLog: () => [damagedBytes(random, encodeTails(tails))],
    journalEnds: () => new Map([[tails[0].id, end]]),
    save: (writes) => (segments = writes.flatMap((write) => write.segments)),
  };
  await foldLog(storage, { error() {} });
  for (const { position, bytes, checksum: sum } of segments) {
    if (position !== end || sum !== checksum(bytes)) break;
    assert.deepEqual([...bytes], [...journal.subarray(end, (end += bytes.length))]);
  }
  return end === journal.length ? 'accepted' : 'refused';
}

export const run = (random) => random.pick([page, logRow])(random);
