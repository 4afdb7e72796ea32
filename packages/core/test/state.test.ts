import { describe, expect, it } from 'vitest';
import { compiledAccess, createRandom, loopAccess, nodeOf, snapshotOf } from '../src/engine.ts';
import { defineGame, refuse, t } from '../src/index.ts';
import { ABSENT, EMPTY_MAP, withNumbered } from '../src/state/sorted.ts';
import { table } from './table.ts';

const point = { x: t.fixed(0.1), y: t.fixed(0.1) };
const state = {
  things: t.map(t.int(0, 99_999), point),
  names: t.set(t.string(3)),
  list: t.list(t.int(0, 9), { maxLength: 3 }),
  shape: t.union({ dot: {}, ring: { heading: t.angle(4) } }),
  note: t.optional(t.string(2)),
};

/** `run(rule)` makes a move that does whatever `rule` does. */
function bench(count, settings) {
  let script;
  const things = new Map(Array.from({ length: count }, (_, id) => [id, { x: id, y: 0 }]));
  const game = defineGame({
    name: 'bench',
    players: { min: 1, max: 1 },
    state,
    setup: () => ({ things, names: new Set(), list: [], shape: { type: 'dot' } }),
    moves: { run: { run: (...args) => script(...args) } },
  });
  const at = table(game, settings);
  return { ...at, run: (rule) => ((script = rule), at.move(1, 'run')) };
}

describe.each([
  ['plain loops', { access: loopAccess, audit: false }],
  ['compiled access', { access: compiledAccess, audit: false }],
  ['the audit', { audit: true }],
])('a commit with %s', (_name, settings) => {
  it.each([
    [(s) => (s.things.get(2).x = NaN), 'state.things[2].x is NaN'],
    [(s) => s.things.set(-1, { x: 0, y: 0 }), 'state.things has a key that is -1'],
    [(s) => s.things.set('1', { x: 0, y: 0 }) && [...s.things], 'state.things has a key that is "1"'],
    [(s) => s.things.set(7, { x: 0 }), 'state.things[7].y is undefined'],
    [(s) => (s.things.get(1).z = 1), 'state.things[1] has the field "z"'],
    [(s) => (s.things = {}), 'state.things is an object, but must be a Map'],
    [(s) => s.names.add('four'), 'state.names has a key that has 4 characters, but may have 3'],
    [(s) => s.list.push(1.5), 'state.list[0] is 1.5'],
    [(s) => s.list.push(1, 2, 3, 4), 'state.list has 4 elements'],
    [(s) => (s.list.length = 1), 'state.list[0] is undefined'],
    [
      (s) => (s.shape = { type: 'box' }),
      'state.shape is an object, but must be an object whose type is one of dot, ring',
    ],
    [(s) => (s.note = null), 'state.note is null'],
    [(s) => (s.note = '\ud800'), 'must be well-formed text'],
  ])('fails at a value outside its type, names it, and changes nothing: %#', (spoil, message) => {
    const { run, match, problems } = bench(3, settings);
    const before = match.state;
    const answer = run((s) => {
      s.things.get(0).y = 5;
      spoil(s);
    });
    expect(answer).toEqual({ ok: false, code: 'error', message: 'Something went wrong in the game.' });
    expect(problems[0].message).toContain(message);
    expect(problems[0].message).toContain('after moves.run()');
    expect(run((s) => void [...s.things.values()])).toEqual({ ok: true });
    expect(match.state).toBe(before);
  });

  it('rounds fixed values and wraps angles, in the live state too', () => {
    const { run, match } = bench(1, settings);
    run((s) => {
      Object.assign(s.things.get(0), { x: 0.1 + 0.2, y: -0.04 });
      s.shape = { type: 'ring', heading: 1.4 * Math.PI };
    });
    let live;
    run((s) => (live = { ...s.things.get(0), ...s.shape }));
    expect(live).toEqual({ x: 0.3, y: 0, type: 'ring', heading: -Math.PI / 2 });
    expect(match.state.things.get(0)).toEqual({ x: 0.3, y: 0 });
  });

  it('iterates maps and sets in key order, however they were filled', () => {
    const { run, match } = bench(0, settings);
    let seen;
    run((s) => {
      for (const id of [10, 9, 100]) s.things.set(id, { x: 0, y: 0 });
      for (const name of ['b', 'a', 'B']) s.names.add(name);
      seen = [
        [...s.things.keys()],
        [...s.names],
        s.things instanceof Map,
        [...structuredClone(s).things.keys()].sort(),
      ];
    });
    expect(seen).toEqual([[9, 10, 100], ['B', 'a', 'b'], true, [10, 100, 9]]);
    expect([...match.state.things.keys()]).toEqual([9, 10, 100]);
  });

  it('commits what is written through getOrInsert', () => {
    const { run, match } = bench(2, settings);
    run(({ things }) => {
      for (const id of [0, 5]) things.getOrInsert(id, { x: 5, y: 0 }).y++;
      for (const id of [1, 6]) things.getOrInsertComputed(id, (x) => ({ x: -x, y: 0 })).y++;
    });
    expect([...match.state.things.values()]).toEqual([0, 1, 5, -6].map((x) => ({ x, y: 1 })));
  });

  it('gives a committed set the operations of a Set', () => {
    const { run, match } = bench(0, settings);
    run(({ names }) => names.add('a').add('b'));
    const operations = 'union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom';
    for (const name of operations.split(' '))
      for (const other of ['a', 'bc', 'abc', 'z'].map((letters) => new Set(letters)))
        expect(match.state.names[name](other)).toEqual(new Set('ab')[name](other));
  });

  it('lets a loop delete and add entries', () => {
    const { run, match } = bench(4, settings);
    run(({ things }) => {
      for (const [id, thing] of things) {
        things.delete(id + 1);
        things.set(id + 10, { ...thing });
      }
    });
    expect([...match.state.things.keys()]).toEqual([0, 2, 10, 12]);
  });

  it('undoes a refused rule, whatever it did to the maps', () => {
    const { run, match } = bench(100, settings);
    const before = match.state;
    run((s) => {
      s.things.forEach((thing) => thing.x++);
      s.things.clear();
      s.things = new Map();
      s.names.add('x');
      refuse('no', 'No.');
    });
    let live;
    run((s) => (live = [s.things.size, s.things.get(99).x, s.names.size]));
    expect(live).toEqual([100, 99, 0]);
    expect(match.state).toBe(before);
  });
});

it('compares only the entries that a rule touched', () => {
  const { run, match } = bench(10_000, { audit: false, access: compiledAccess });
  let reads = 0;
  run(({ things }) => {
    for (const thing of things.values())
      Object.defineProperty(thing, 'y', { get: () => (reads++, 0), enumerable: true });
  });
  reads = 0;
  run(({ things }) => {
    for (let id = 0; id < 10_000; id += 100) things.get(id).x++;
  });
  expect([reads, match.state.things.get(9900).x]).toEqual([100, 9901]);
  reads = 0;
  run(({ things }) => {
    for (const [id] of things) if (id === 9) break;
  });
  expect(reads).toBe(10);
});

describe('the audit', () => {
  it('names a write through a reference from an earlier rule', () => {
    const { run, problems } = bench(3);
    let kept;
    run(({ things }) => void (kept = things.get(2)));
    expect(run(() => void kept.x++).ok).toBe(false);
    expect(problems[0].message).toContain('state.things[2].x was written through a reference from an earlier rule');
  });

  it('names an object that is in two places', () => {
    const { run, problems } = bench(3);
    run(({ things }) => void things.set(9, things.get(1)));
    expect(problems[0].message).toContain('state.things[9] is the same object as state.things[1]');
  });

  it('names a field whose step distorts its motion, once, and not one whose step is fine', () => {
    const { run, problems } = bench(1);
    for (let count = 0; count < 70; count++) run(({ things }) => void (things.get(0).y += 5.01));
    expect(problems).toEqual([]);
    const coarse = bench(1);
    for (let count = 0; count < 70; count++) coarse.run(({ things }) => void (things.get(0).x += 0.14));
    expect(coarse.problems.map(({ message }) => message)).toEqual([
      'Rounding state.things[0].x to 0.1 changes its motion by 29%: use a finer step',
    ]);
  });
});

it("copies a value from outside without changing the caller's", () => {
  const given = Object.freeze({ at: Object.freeze([Object.freeze({ x: 0.26, y: 0 })]), by: new Map([[2, 1]]) });
  const copy = snapshotOf(nodeOf({ at: t.list(point), by: t.map(t.seat(), t.int()) }), given, 'args');
  expect([copy.at, [...copy.by]]).toEqual([[{ x: 0.3, y: 0 }], [[2, 1]]]);
});

it.each([
  [{ name: 'a b' }, "A game's name"],
  [{ players: { min: 3, max: 2 } }, 'needs players'],
  [{ state: { deep: { score: 5 } } }, 'state.deep.score must be a type'],
  [{ state: { toString: t.int() } }, 'state.toString has a name'],
  [{ state: { by: t.set(t.float()) } }, 'state.by has a key that is not'],
  [{ events: { won: { by: t.map(t.enum('a', 'a'), t.int()) } } }, 'events.won has a t.enum that is not'],
  [{ options: { pin: t.secret(t.int()) } }, 'cannot hold a secret'],
  [{ step() {} }, 'needs a tickRate'],
  [{ timers: { bomb: {} } }, 'needs onTimer.bomb'],
  [{ players: { min: 1, max: 2, graceMs: '5s' } }, 'players.graceMs to be a number of milliseconds, not 5s'],
  [{ version: 1.5 }, 'a whole number as its version'],
  [{ replays: { public: true } }, 'needs replays.show'],
  [{ predicted: ['ball'] }, 'has ball in predicted, but not in its state'],
  [{ roles: { solo: 1 } }, 'has roles for 1 players, but seats 2'],
])('rejects a definition that cannot work: %o', (fault, message) => {
  expect(() =>
    table(defineGame({ name: 'g', players: { min: 1, max: 2 }, state: {}, setup: () => ({}), ...fault })),
  ).toThrow(message);
});

it('keeps apart maps that share their numbered keys, whatever gaps come and go', () => {
  const random = createRandom(2);
  const pairs = Array.from({ length: 8 }, () => ({ map: EMPTY_MAP, model: new Map() }));
  for (let value = 0; value < 400; value++) {
    const pair = random.pick(pairs);
    const { map, model } = pair;
    const key = random.chance(0.85) ? map.size + 1 : random.int(1, 20);
    if (model.delete(key)) pair.map = map.with(key, ABSENT);
    else {
      pair.map = withNumbered(map, key, value);
      model.set(key, value);
    }
    expect(pairs.map((each) => [...each.map])).toEqual(pairs.map((each) => [...each.model].sort(([a], [b]) => a - b)));
  }
});
