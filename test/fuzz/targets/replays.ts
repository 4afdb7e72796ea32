import assert from 'node:assert/strict';
import { openReplay } from '../../../packages/client/src/replay.ts';
import { createRandom, nodeOf } from '../../../packages/core/src/engine.ts';
import { t } from '../../../packages/core/src/index.ts';
import { BitWriter } from '../../../packages/protocol/src/bit-writer.ts';
import {
  checksum,
  encodeReplay,
  FrameReader,
  ProtocolError,
  wireSchemaOf,
} from '../../../packages/protocol/src/index.ts';
import { valueWriter } from '../../../packages/protocol/src/write-value.ts';
import { damagedBytes, damagedJson, outcome } from '../damage.ts';
import { anyRecording } from '../recordings.ts';

// Anyone can send a replay file, with a schema of their own and a checksum that fits.

export const RUNS = 300;

function headerOf(rules) {
  const { shared, guarded, standing, news } = wireSchemaOf(rules);
  return { id: 'id', name: 'random', version: 1, tickRate: 10, seat: 1, endMs: 1200, shared, guarded, standing, news };
}

/** Asks of it what a page does. */
function watch(file) {
  const replay = openReplay(file, undefined, { clock: { now: () => 0, after: () => () => {} } });
  replay.on('rang', () => {});
  for (const ms of [650, replay.endMs]) {
    replay.seek(ms);
    const { id, game, version, status, seats, turn } = replay;
    assert.deepEqual(
      [id, game, version, status, replay.sample()].map((each) => typeof each),
      ['string', 'string', 'number', 'string', 'object'],
    );
    assert(Array.isArray(turn.seats) && [...seats.values()].every(({ name }) => typeof name === 'string'));
  }
}

export function run(random) {
  const { rules, tape } = anyRecording(random);
  const part = random.pick(['header', 'header', 'records', 'file']);
  const header = part === 'header' ? damagedJson(random, headerOf(rules)) : headerOf(rules);
  let file = encodeReplay({
    header,
    chapters: [{ startMs: 0, bytes: part === 'records' ? damagedBytes(random, tape) : tape }],
  });
  if (part === 'file') {
    file = Buffer.concat([damagedBytes(random, file.subarray(0, -4)), Buffer.alloc(4)]);
    file.writeUInt32BE(checksum(file.subarray(0, -4)), file.length - 4);
  }
  return outcome(ProtocolError, () => watch(file));
}

const { rules, frames } = anyRecording(createRandom(1));
const { standing } = new FrameReader(wireSchemaOf(rules)).read(frames[0]);

/** A record at 0 ms. `write` puts in the state, which has one field. */
function recordOf(whole, write) {
  const writer = new BitWriter();
  // A keyframe with a tick and time of 0, or a still frame that flags the state and its field.
  if (whole) writer.bits(0b011_10000_10000, 13);
  else writer.bits(0b010_1_1, 5);
  write(writer);
  if (whole) valueWriter(wireSchemaOf(rules).standing)(writer, standing);
  writer.bit(false);
  const bytes = writer.toBytes();
  return Buffer.concat([
    Buffer.of(0, 128 + (bytes.length % 128), 128 + ((bytes.length >> 7) % 128), bytes.length >> 14),
    bytes,
  ]);
}

const repeated = (count, bytes) => Buffer.concat(Array(count).fill(bytes));
const list = (of) => t.list(of, { maxLength: 1e9 });
const listOf = (length, each) => (writer) => {
  writer.golomb(length);
  for (let left = each ? length : 0; left; left--) each(writer);
};
/** One edit: keep none, drop none, and insert these. */
const prepend = (length) => (writer) => [writer.bits(0b11, 2), ...[1, 0, 0, length].map((each) => writer.golomb(each))];
const cells = (from, count) => (writer) => [
  writer.bit(true),
  writer.golomb(from, 3),
  writer.golomb(count - 1),
  writer.bits(0b10, 2),
];
const GRID = t.grid(2 ** 24, 1);

function refuses(field, chapters, why) {
  const header = { ...headerOf(rules), shared: nodeOf({ field }), guarded: undefined };
  const file = encodeReplay({ header, chapters: chapters.map((bytes, at) => ({ startMs: at && 2000, bytes })) });
  assert.throws(() => watch(file), { name: 'ProtocolError', message: why });
}

export const extremes = {
  'elements that take no bits, each with many fields'() {
    const wide = Object.fromEntries(Array.from({ length: 1000 }, (_, at) => [`f${at}`, {}]));
    refuses(list(wide), [recordOf(true, listOf(200_000))], /hold nothing/);
  },
  'a list that grows for a few bytes a record': () =>
    refuses(
      list({}),
      [Buffer.concat([recordOf(true, listOf(0)), repeated(2000, recordOf(false, prepend(200_000)))])],
      /too many elements/,
    ),
  'a long list that takes no bits, copied by every record': () =>
    refuses(
      list({}),
      [Buffer.concat([recordOf(true, listOf(200_000)), repeated(2000, recordOf(false, prepend(1)))])],
      /too many elements/,
    ),
  'a chapter with no end': () =>
    refuses(
      list({}),
      [Buffer.concat([recordOf(true, listOf(0)), repeated(50_000, recordOf(false, prepend(1)))])],
      /too many records/,
    ),
  'keyframes in the middle of a chapter': () =>
    refuses(list({}), [repeated(5000, recordOf(true, listOf(200_000)))], /keyframe/),
  'chapters that are not where the index says': () =>
    refuses(list({}), Array(5000).fill(recordOf(true, listOf(200_000))), /keyframe/),
  'grids that are filled for a few bytes each': () =>
    refuses(list(GRID), [recordOf(true, listOf(1000, cells(0, 2 ** 24)))], /too many/),
  'grids that are empty but for their last cell': () =>
    refuses(list(GRID), [recordOf(true, listOf(20_000, cells(2 ** 24 - 1, 1)))], /too many/),
};
