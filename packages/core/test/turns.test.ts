import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { defineGame, redoMove, refuse, t, undoMove } from '../src/index.ts';
import { ticTacToe } from './games/tic-tac-toe.ts';
import { table } from './table.ts';

describe('tic-tac-toe', () => {
  it.each([
    [[0, 3, 1, 4, 2], [1]],
    [[0, 2, 1, 4, 8, 6], [2]],
    [[0, 1, 2, 4, 3, 5, 7, 6, 8], []],
  ])('played as %j is won by %j', (cells, winners) => {
    const { match, move } = table(ticTacToe);
    cells.forEach((cell, index) => expect(move(1 + (index % 2), 'mark', { cell })).toEqual({ ok: true }));
    expect(match.info.result.winners).toEqual(winners);
  });

  it('takes at most 25 lines, as the manual shows it', () => {
    const source = readFileSync(new URL('games/tic-tac-toe.ts', import.meta.url), 'utf8');
    expect(source.trimEnd().split('\n').length).toBeLessThanOrEqual(25);
    expect(readFileSync(new URL('../../../docs/turns.md', import.meta.url), 'utf8')).toContain(source);
  });
});

it('takes a limit from the options and the host, and tells the game when the power moves', () => {
  const game = defineGame({
    name: 'clock',
    players: { min: 2, max: 2 },
    options: { seconds: t.int(0, 99) },
    state: { hosts: t.list(t.optional(t.seat())) },
    setup: () => ({ hosts: [] }),
    turns: { limitMs: ({ options, host }) => host && options.seconds * 1000 },
    onHost: (state, { host }) => void state.hosts.push(host),
  });
  expect(table(game).turn(1).endsAtMs).toBe(undefined);
  const { match, turn, wait, command } = table(game, { terms: { options: { seconds: 5 } } });
  expect(turn(1).endsAtMs).toBe(5000);
  expect([command(2, 'handOver', { seat: 2 }), command(1, 'handOver', { seat: 2 })]).toEqual(['not-host', undefined]);
  match.drop(2, 0);
  expect(command(1, 'handOver', { seat: 2 })).toBe('no-such-seat');
  match.connect(2, 0, false);
  for (const seat of [1, 2]) match.drop(seat, 0);
  wait(60_000);
  expect([match.state.hosts, turn(1)]).toMatchObject([[2, 1, 2, undefined], { seat: 2, endsAtMs: undefined }]);
});

describe('a turn whose last awaited player leaves', () => {
  const close = (state, { turn }) => (state.closed++, turn.set([]));
  function afterLeaving({ first = [1, 2, 3], onTimeout = close, ...more }) {
    const { match, move, turn, problems } = table(
      defineGame({
        name: 'sealed',
        players: { min: 3, max: 3 },
        state: { closed: t.int() },
        setup: () => ({ closed: 0 }),
        turns: { limitMs: 1000, onTimeout },
        onStart: (_state, { turn }) => turn.set(first),
        moves: { bid: { run: (_state, _args, { seat, turn }) => turn.done(seat) } },
        ...more,
      }),
    );
    for (const seat of [1, 2]) move(seat, 'bid');
    match.leave(3, 0);
    expect(problems).toEqual([]);
    return { closed: match.state.closed, seats: turn(1).seats, status: match.info.status };
  }

  it('times out if it is simultaneous, so that nobody moves twice', () => {
    expect(afterLeaving({})).toMatchObject({ closed: 1, seats: [] });
    const onTimeout = (_state, { end }) => end({ winners: [1] });
    expect(afterLeaving({ onTimeout })).toMatchObject({ seats: [], status: 'over' });
  });

  it('is closed once if onLeave closes it', () => {
    expect(afterLeaving({ onLeave: close })).toMatchObject({ closed: 1, seats: [] });
  });

  it('passes on if it was theirs alone, or if no rule passes it', () => {
    expect(afterLeaving({ first: [3] })).toMatchObject({ closed: 0, seats: [1] });
    expect(afterLeaving({ onTimeout() {} })).toMatchObject({ closed: 0, seats: [1] });
  });
});

describe('undo', () => {
  const own = (_card, viewer, owner) => viewer.seat === owner;
  const move = (run) => ({ run: (state, _args, context) => void run(state, context) });
  const game = defineGame({
    name: 'undo',
    players: { min: 2, max: 2 },
    turns: true,
    state: {
      count: t.int(),
      open: t.bool(),
      pin: t.secret(t.int()),
      deck: t.list(t.secret(t.int())),
      hands: t.map(t.seat(), t.list(t.secret(t.int(), own))),
      prize: t.secret(t.int(), (_prize, viewer) => viewer.open),
      fog: t.map(t.int(), t.int(), { visible: (key, _value, viewer) => key <= viewer.count }),
    },
    viewpoint: ({ open, count }) => ({ open, count }),
    timers: { ring: {} },
    onTimer: { ring: (state) => void (state.count += 10) },
    setup: () => ({
      count: 0,
      open: false,
      pin: 7,
      deck: [1, 2],
      hands: new Map(),
      prize: 9,
      fog: new Map([
        [0, 0],
        [50, 1],
      ]),
    }),
    onJoin: (state, { seat }) => void state.hands.set(seat, [3, 4]),
    moves: {
      undo: undoMove,
      redo: redoMove,
      add: move((state) => state.count++),
      end: move((_state, { turn }) => turn.next()),
      wind: move((_state, { after }) => after(1000, 'ring')),
      heckle: { ...move((state) => (state.count += 2)), anytime: true },
      sort: move(({ hands }, { seat }) => hands.get(seat).reverse()),
      measure: move((state) => (state.count += state.deck.length + state.hands.get(2).length)),
      bury: move((state) => (state.pin = 8)),
      tend: move(({ fog }) => fog.set(0, fog.get(0) + 1)),
      fumble: move(() => refuse('no', 'No.')),
      roll: move((state, { random }) => (state.count += random.int(1, 1))),
      draw: move(({ hands, deck }, { seat }) => hands.get(seat).push(deck.pop())),
      guess: move((state) => state.pin === 1234 && state.count++),
      probe: move((state) => state.pin === 7 && refuse('cold', 'Cold.')),
      spy: move((state) => (state.count = state.hands.get(2)[0])),
      show: move((state, { seat }) => (state.count = state.hands.get(seat)[0])),
      flip: move((state) => (state.open = true)),
      walk: move((state) => (state.count = 50)),
      feel: move((state) => state.fog.has(49) && state.count++),
      swallow: move((state) => {
        try {
          state.count = state.pin;
        } catch {
          state.count = 1;
        }
      }),
    },
  });

  it('steps back and forward through a turn, timers included, and says what can be done', () => {
    const { match, move: make, wait, problems } = table(game);
    const can = (seat) => [match.views.standing(seat).canUndo, match.views.standing(seat).canRedo];
    expect([make(1, 'undo').code, make(1, 'redo').code]).toEqual(['nothing-to-undo', 'nothing-to-redo']);
    for (const name of ['add', 'wind', 'add', 'undo', 'undo']) expect(make(1, name)).toEqual({ ok: true });
    wait(2000);
    expect([match.state.count, can(1), can(2)]).toEqual([1, [true, true], [false, false]]);
    expect([make(2, 'undo').code, make(1, 'undo').ok, match.state.count, can(1)]).toEqual([
      'not-your-turn',
      true,
      0,
      [false, true],
    ]);
    for (const name of ['redo', 'sort']) make(1, name);
    expect([match.state.count, can(1), problems]).toEqual([1, [true, false], []]);
  });

  it.each(['sort', 'measure', 'bury', 'tend'])('takes back %s, which shows nobody anything hidden', (name) => {
    const { match, move: make } = table(game);
    const before = match.state;
    expect([make(1, name).ok, match.state === before, make(1, 'fumble').code, make(1, 'undo').ok]).toEqual([
      true,
      false,
      'no',
      true,
    ]);
    expect(match.state).toEqual(before);
  });

  it.each(['roll', 'draw', 'guess', 'probe', 'spy', 'show', 'flip', 'walk', 'feel', 'swallow'])(
    'cannot go back past %s, which uses chance or a secret',
    (name) => {
      const { move: make, problems } = table(game);
      for (const each of ['add', name]) make(1, each);
      expect(make(1, 'undo').code).toBe('irreversible');
      expect([make(1, 'sort').ok, make(1, 'undo').ok, make(1, 'undo').code, problems]).toEqual([
        true,
        true,
        'irreversible',
        [],
      ]);
    },
  );

  it.each([
    ['the end of the turn', ({ move: make }) => [make(1, 'end'), make(2, 'end')]],
    ["another player's move", ({ move: make }) => make(2, 'heckle')],
    ['a timer', ({ move: make, wait }) => [make(1, 'wind'), wait(1000)]],
  ])('cannot go back past %s', (_name, happen) => {
    const at = table(game);
    at.move(1, 'add');
    happen(at);
    expect(at.move(1, 'undo').code).toBe('nothing-to-undo');
  });

  it('needs turns', () => {
    expect(() => table(defineGame({ ...game, turns: false }))).toThrow('needs turns, and no tickRate, for undo');
  });
});
