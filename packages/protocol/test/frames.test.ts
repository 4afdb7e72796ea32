import { defineGame, t } from '@game/core';
import { compiledAccess, createRandom, loopAccess, Match, rulesOf } from '@game/core/engine';
import { describe, expect, it } from 'vitest';
import { BitReader } from '../src/bit-reader.ts';
import { ChangeBits } from '../src/change-bits.ts';
import {
  Baseline,
  ClientMessageReader,
  encodeClientMessage,
  encodeHello,
  fingerprintOf,
  FrameReader,
  FrameWriter,
  ProtocolError,
  sceneOf,
  wireSchemaOf,
} from '../src/index.ts';

const gameOf = (state, initial = {}, more = {}) =>
  defineGame({ name: 'g', players: { min: 1, max: 2 }, state, setup: () => initial, tickRate: 10, ...more });

/** `tick(rule)` runs one tick and returns its frame. */
function stream(state, initial) {
  let script;
  const rules = rulesOf(gameOf(state, initial, { referee: (live) => void script(live) }));
  const match = new Match(rules, { seed: 1, from: { options: {} } }, 0);
  for (const owner of 'ab') match.sit({ owner, name: owner, data: {} }, 0);
  match.advance(0);
  const writer = new FrameWriter(wireSchemaOf(rules), loopAccess);
  const reader = new FrameReader(wireSchemaOf(rules));
  const sent = [new Baseline(), new Baseline()];
  const show = () => {
    const [bytes, other] = sent.map((baseline, index) => writer.write(sceneOf(match, index + 1, 0, []), baseline));
    return { bytes, other, view: reader.read(bytes).view };
  };
  const first = show();
  return {
    rules,
    first,
    tick(rule) {
      script = rule;
      match.advance(match.dueAt);
      return show();
    },
  };
}

const range = (count) => Array.from({ length: count }, (_, index) => index);
const point = { x: t.fixed(0.01), y: t.fixed(0.01) };
const points = (count) => new Map(range(count).map((id) => [id, { x: id, y: 0 }]));
const glide = ({ things }) => things.forEach((thing) => (thing.x += 0.25));

describe('the size of a frame', () => {
  it('is one byte for any amount of steady motion', () => {
    const { tick } = stream({ things: t.map(t.int(), point) }, { things: points(1000) });
    expect(tick(glide).bytes.length).toBeGreaterThan(1000);
    const { bytes, view } = tick(glide);
    expect([bytes.length, view.things.get(999).x]).toEqual([1, 999.5]);
  });

  it('is one byte for an angle that turns steadily through ±π', () => {
    const { tick } = stream({ heading: t.angle(8) }, { heading: 0 });
    const sizes = range(12).map(() => tick((state) => (state.heading += Math.PI / 4)).bytes.length);
    expect(sizes.slice(1)).toEqual(range(11).map(() => 1));
  });

  it.each([
    ['gains a head and loses a tail', (list) => list.unshift(7) && list.pop(), 5],
    ['gains a tail and loses a head', (list) => list.push(7) && list.shift(), 9],
    ['loses three elements far apart', (list) => [9000, 5000, 10].forEach((at) => list.splice(at, 1)), 12],
    ['changes one element', (list) => (list[5000] = 1), 8],
  ])('is a few bytes when a list of 10,000 %s', (_name, change, most) => {
    const expected = range(10_000);
    const { tick } = stream({ list: t.list(t.int(0, 65535)) }, { list: range(10_000) });
    const { bytes, view } = tick(({ list }) => change(list));
    change(expected);
    expect(view.list).toEqual(expected);
    expect(bytes.length).toBeLessThanOrEqual(most);
  });
});

it('gives viewers whose frames are equal the very same array', () => {
  const own = t.map(t.seat(), t.int(), { visible: (owner, _value, { seat }) => owner === seat });
  const { tick } = stream({ things: t.map(t.int(), point), own }, { things: points(5), own: new Map() });
  const alike = tick(glide);
  expect(alike.other).toBe(alike.bytes);
  const unlike = tick((state) => state.own.set(2, 5));
  expect(unlike.other).not.toEqual(unlike.bytes);
});

it('shares with the last view all that did not change', () => {
  const { first, tick } = stream(
    { things: t.map(t.int(), point), log: t.list(t.int()) },
    { things: points(10_000), log: [1] },
  );
  const { view } = tick(({ things }) => (things.get(5000).y = 1));
  expect(view.log).toBe(first.view.log);
  expect(view.things.get(5001)).toBe(first.view.things.get(5001));
  expect([first.view.things.get(5000).y, view.things.get(5000).y]).toEqual([0, 1]);
  expect(view.things.valueChunks.filter((chunk) => !first.view.things.valueChunks.includes(chunk))).toHaveLength(1);
});

it('has a fingerprint that changes with all that a client could misread, and not with sealed secrets', () => {
  const print = (state, more) => fingerprintOf(rulesOf(gameOf(state, {}, more)));
  const base = { a: t.int(0, 9), b: t.bool() };
  const others = [
    print({ a: t.int(0, 10), b: t.bool() }),
    print({ b: t.bool(), a: t.int(0, 9) }),
    print({ a: t.secret(t.int(0, 9), () => true), b: t.bool() }),
    print(base, { tickRate: 20 }),
    print(base, { version: 2 }),
    print(base, { input: { up: t.bool() } }),
    print(base, { events: { rang: {} } }),
    print(base, { moves: { go: { run() {} } } }),
  ];
  expect(new Set([print(base), ...others]).size).toBe(others.length + 1);
  expect(print({ ...base, hidden: t.secret(t.float()) })).toBe(print(base));
});

it('codes every size of whole number, at every order and offset', () => {
  const writer = new ChangeBits();
  const values = range(54).flatMap((bits) => [2 ** bits - 1, Math.floor(2 ** bits * 0.7)]);
  for (const order of [0, 1, 4, 24]) for (const value of values) writer.golomb(value, order);
  const reader = new BitReader(writer.toBytes());
  for (const order of [0, 1, 4, 24]) expect(values.map(() => reader.golomb(order))).toEqual(values);
});

it('matches the examples in docs/protocol.md', () => {
  const hex = (bytes) => Buffer.from(bytes).toString('hex');
  const { first, tick } = stream({ x: t.fixed(0.5, { min: 0, max: 100 }) }, { x: 1 });
  const step = (state) => (state.x += 1.5);
  expect({
    hello: hex(encodeHello({ name: 'Ada' })),
    ping: hex(encodeClientMessage({ type: 'ping' })),
    x: first.view.x,
    frames: [tick(step), tick(step), tick(() => {})].map(({ bytes }) => hex(bytes)),
  }).toEqual({ hello: '01b4164610', ping: 'a0', x: 1, frames: ['3600', '00', '3e00'] });
});

describe('hostile bytes', () => {
  const messages = new ClientMessageReader(compiledAccess);
  const readMessage = (bytes, schema) => messages.payload(schema)(messages.read(bytes)[1]);
  const outcome = (read) => {
    try {
      read();
      return 'value';
    } catch (error) {
      if (error instanceof ProtocolError) return 'error';
      throw error;
    }
  };

  it('give a value or a ProtocolError, as a message or as a frame', () => {
    const random = createRandom(7);
    const state = { things: t.map(t.string(3), t.list(t.optional(point))), tags: t.set(t.enum('a', 'b', 'c')) };
    const { rules, first } = stream(state, { things: new Map([['a', [{ x: 1, y: 2 }]]]), tags: new Set('a') });
    const outcomes = range(5000).flatMap(() => {
      const bytes = Uint8Array.from(range(random.int(0, 12)), () => random.int(0, 255));
      const reader = new FrameReader(wireSchemaOf(rules));
      reader.read(first.bytes);
      return [outcome(() => reader.read(bytes)), outcome(() => readMessage(bytes, wireSchemaOf(rules).shared))];
    });
    expect(new Set(outcomes)).toEqual(new Set(['value', 'error']));
  });

  it('cannot make a few bytes stand for millions of elements', () => {
    const { input } = wireSchemaOf(rulesOf(gameOf({}, {}, { input: { lists: t.list(t.list({})) } })));
    const lists = range(60).map(() => range(10_000).map(() => ({})));
    const bytes = encodeClientMessage({ type: 'input', channel: 1, tick: 1, probe: false }, [input, { lists }]);
    expect(bytes.length).toBeLessThan(500);
    expect(() => readMessage(bytes, input)).toThrow('too many elements');
  });
});
