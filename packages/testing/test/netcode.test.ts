import { playOffline, rematch } from '@game/client';
import { defineGame, t } from '@game/core';
import { describe, expect, it } from 'vitest';
import { arena } from '../../core/test/games/arena.ts';
import { heist } from '../../core/test/games/heist.ts';
import { poker } from '../../core/test/games/poker.ts';
import { simulate, SimulatedClock } from '../src/index.ts';
import { film, serverMatch, stepsOf, together } from './together.ts';

const STEP = 3 / 60;

describe('at a 200 ms round trip with jitter', () => {
  async function walking() {
    const simulation = await simulate({ games: [heist], latencyMs: 90, jitterMs: 20 });
    const [ada, bob] = await together(simulation, heist);
    await film(simulation, 2000, () => [ada.match.sample(), bob.match.sample()]);
    return { simulation, ada, bob, x: ({ match }) => match.sample().thieves.get(1).x };
  }

  it("shows a player's own input within a tick, long before the server confirms it", async () => {
    const { simulation, ada, x } = await walking();
    ada.match.setInput({ dx: 1, dy: 0 });
    await simulation.advance(35);
    expect(x(ada)).toBeGreaterThan(2);
    expect(ada.match.view.thieves.get(1).x).toBe(2);
  });

  it('predicts where the server will end up, so the player never moves back', async () => {
    const { simulation, ada, x } = await walking();
    const xs = [];
    for (const dx of [1, 0, 1, 0, 1, 0, 0]) {
      ada.match.setInput({ dx, dy: 0 });
      xs.push(...(await film(simulation, 430, () => x(ada))));
    }
    expect(Math.min(...stepsOf(xs))).toBeGreaterThanOrEqual(0);
    expect(Math.max(...stepsOf(xs))).toBeLessThan(STEP * 1.15);
    expect(xs.at(-1)).toBe(serverMatch(simulation, ada.match).state.thieves.get(1).x);
  });

  it('moves the other players smoothly', async () => {
    const { simulation, ada, bob, x } = await walking();
    ada.match.setInput({ dx: 1, dy: 0 });
    const steps = stepsOf((await film(simulation, 5000, () => x(bob))).slice(40));
    expect(Math.min(...steps)).toBeGreaterThan(STEP * 0.7);
    expect(Math.max(...steps)).toBeLessThan(STEP * 1.3);
  });

  it('eases in a correction that it could not foresee', async () => {
    const { simulation, ada, x } = await walking();
    ada.match.setInput({ dx: 1, dy: 0 });
    await film(simulation, 1000, () => x(ada));
    ada.match.setInput({ dx: 0, dy: 0 });
    void ada.match.moves.crack({ code: (serverMatch(simulation, ada.match).state.code + 1) % 10_000 });
    const xs = await film(simulation, 1500, () => x(ada));
    expect([xs[0] > 4.5, xs.at(-1)]).toEqual([true, 2]);
    expect(Math.min(...stepsOf(xs))).toBeGreaterThan(-0.8);
  });

  it('recovers from a stall', async () => {
    const { simulation, ada, bob, x } = await walking();
    ada.match.setInput({ dx: 1, dy: 0 });
    ada.link.stall(1500);
    await film(simulation, 6000, () => x(ada));
    ada.match.setInput({ dx: 0, dy: 0 });
    const xs = await film(simulation, 1000, () => x(ada));
    expect(Math.min(...stepsOf(xs))).toBeGreaterThanOrEqual(0);
    expect(xs.at(-1)).toBe(x(bob));
  });
});

describe('input', () => {
  it('is sent when it changes, and otherwise once a second', async () => {
    const simulation = await simulate({ games: [heist], latencyMs: 20 });
    const [{ match, link }] = await together(simulation, heist);
    await simulation.advance(2000);
    const before = link.sent.length;
    await film(simulation, 10_000, () => match.setInput({ dx: 1, dy: 0 }));
    expect(link.sent.length - before).toBeLessThanOrEqual(12);
    expect(match.view.thieves.get(1).x).toBeGreaterThan(31);
  });

  it('is sent at most a hundred times a second, and the last one always', async () => {
    const simulation = await simulate({ games: [heist] });
    const [{ match, link }] = await together(simulation, heist);
    await simulation.advance(2000);
    const before = link.sent.length;
    for (let ms = 0; ms < 1000; ms++) {
      match.setInput({ dx: ms % 2, dy: ms === 999 ? 1 : 0 });
      await simulation.advance(1);
    }
    await simulation.advance(200);
    expect(link.sent.length - before).toBeLessThanOrEqual(102);
    expect(match.view.thieves.get(1).y).toBeGreaterThan(0);
  });

  it('returns to neutral when the player looks away', async () => {
    let lookAway;
    const simulation = await simulate({ games: [heist] });
    const [{ match }] = await together(simulation, heist, [
      { whenAway: (callback) => ((lookAway = callback), () => {}) },
      {},
    ]);
    match.setInput({ dx: 1, dy: 0 });
    await simulation.advance(1000);
    lookAway();
    await simulation.advance(5000);
    expect(match.view.thieves.get(1).x).toBeCloseTo(5, 0);
  });

  it('throws at a value outside its schema', async () => {
    const [{ match }] = await together(await simulate({ games: [heist] }), heist);
    expect(() => match.setInput({ dx: 2, dy: 0 })).toThrow('input.dx is 2');
  });
});

describe('moves', () => {
  const tally = (more) =>
    defineGame({
      name: 'tally',
      players: { min: 1, max: 1 },
      state: { seen: t.list(t.int()) },
      setup: () => ({ seen: [] }),
      moves: {
        add: {
          args: { n: t.int() },
          run: (state, { n }) => void state.seen.push(n),
          predict: (view, { n }) => void view.seen.push(n),
        },
        bulk: { args: { all: t.list(t.float()) }, run: (state, { all }) => void state.seen.push(all.length) },
      },
      ...more,
    });

  it.each([
    ['turns', {}],
    ['real time', { tickRate: 20 }],
  ])('are each made once and in order through drops and stalls, in %s', async (_name, more) => {
    const game = tally(more);
    const simulation = await simulate({ games: [game], latencyMs: 60, jitterMs: 40 });
    const [{ match, link }] = await together(simulation, game, [{}]);
    const answers = [];
    for (let n = 0; n < 300; n++) {
      answers.push(match.moves.add({ n }));
      if (n % 37 === 5) link.drop(n * 3);
      if (n % 53 === 7) link.stall(700);
      await simulation.advance(n % 100 < 20 ? 0 : 70);
    }
    expect((await simulation.until(Promise.all(answers))).every(({ ok }) => ok)).toBe(true);
    expect(match.view.seen).toEqual([...Array(300).keys()]);
  });

  it('are shown at once by their prediction, and once only', async () => {
    const game = tally({});
    const simulation = await simulate({ games: [game], latencyMs: 100 });
    const [{ match }] = await together(simulation, game, [{}]);
    void match.moves.add({ n: 7 });
    expect(match.view.seen).toEqual([]);
    expect(new Set(await film(simulation, 400, () => String(match.sample().seen)))).toEqual(new Set(['7']));
  });

  it('take back a prediction that the server refuses', async () => {
    const game = { ...arena, moves: { fire: { ...arena.moves.fire, when: () => false } } };
    const simulation = await simulate({ games: [game], latencyMs: 100 });
    const [{ match }] = await together(simulation, game, [{}]);
    await simulation.advance(1000);
    const answer = match.moves.fire();
    const ammo = await film(simulation, 600, () => match.sample().ships.get(1).ammo);
    expect([ammo[4], ammo.at(-1), (await answer).code]).toEqual([2, 3, 'not-now']);
  });

  it('are refused when invalid, too large or too fast, and later ones still count', async () => {
    const game = tally({});
    const simulation = await simulate({ games: [game] });
    const [{ match }] = await together(simulation, game, [{}]);
    const bulk = (length) => simulation.until(match.moves.bulk({ all: Array(length).fill(0.1) }));
    expect(await match.moves.add({ n: 0.5 })).toMatchObject({
      code: 'invalid',
      message: expect.stringMatching(/^Not allowed: n is 0.5, but must be a whole number/),
    });
    expect([(await bulk(40_000)).code, (await bulk(10_000)).ok]).toEqual(['too-large', true]);
    const flood = await simulation.until(Promise.all(Array.from({ length: 400 }, (_, n) => match.moves.add({ n }))));
    expect(new Set(flood.map(({ code }) => code))).toEqual(new Set([undefined, 'too-fast']));
    for (let n = 0; n < 600; n++) {
      await simulation.advance(1000 / 30);
      expect((await simulation.until(match.moves.add({ n }))).ok).toBe(true);
    }
  });
});

describe('events and tracking', () => {
  it('fires an event when the drawn view reaches its tick', async () => {
    const simulation = await simulate({ games: [arena], latencyMs: 40, jitterMs: 60 });
    const [ada, bob] = await together(simulation, arena);
    await simulation.advance(2000);
    const log = [];
    bob.match.subscribe(() => bob.match.view.shots.size && !log.length && log.push('confirmed'));
    bob.match.on('fired', ({ by }) => log.push(`fired by ${by}, with ${bob.match.sample().shots.size} in sight`));
    void ada.match.moves.fire();
    await simulation.advance(500);
    expect(log).toEqual(['confirmed', 'fired by 1, with 1 in sight']);
  });

  it('lets a handler that is added straight after joining hear the events of the start', async () => {
    const game = defineGame({ ...poker, onStart: (_state, { emit }) => emit('won', { seat: 1, pot: 0 }) });
    const simulation = await simulate({ games: [game] });
    const { client } = await simulation.connect();
    const heard = [];
    void client.quickMatch(game).then((match) => match.on('won', (data) => heard.push(data)));
    await together(simulation, game, [{}]);
    await simulation.advance(10);
    expect(heard).toEqual([{ seat: 1, pot: 0 }]);
  });

  it('adds, updates and removes what it tracks, with no call to sample()', async () => {
    const simulation = await simulate({ games: [arena] });
    const [{ match }] = await together(simulation, arena, [{}]);
    const log = [];
    match.track((view) => view.shots, {
      add: ({ x }) => (log.push('add'), { xs: [x] }),
      update: (sprite, { x }) => sprite.xs.push(x),
      remove: ({ xs }) => log.push(`remove after ${Math.round(xs.at(-1) - xs[0])}`),
    });
    void match.moves.fire();
    await simulation.advance(3000);
    expect(log).toEqual(['add', 'remove after 18']);
  });

  it('updates what it has added, though the entry stands still', async () => {
    const simulation = await simulate({ games: [heist] });
    const [{ match }] = await together(simulation, heist);
    const placed = [];
    match.track((view) => view.thieves, { add: () => ({}), update: (_sprite, _thief, seat) => placed.push(seat) });
    await simulation.advance(500);
    expect(placed).toEqual([1, 2]);
  });

  it('keeps the same view and sample while nothing changes, and does not call subscribers', async () => {
    const simulation = await simulate({ games: [heist] });
    const [{ match }] = await together(simulation, heist);
    await simulation.advance(500);
    const { subscribe, view } = match;
    let calls = 0;
    subscribe(() => calls++);
    const samples = await film(simulation, 1000, () => match.sample());
    expect([calls, match.view === view, new Set(samples).size]).toEqual([0, true, 1]);
  });
});

it('skips a slow reader ahead, and still answers its moves', async () => {
  const game = defineGame({
    name: 'noise',
    players: { min: 2, max: 2 },
    state: { noise: t.list(t.float()) },
    setup: () => ({ noise: [] }),
    tickRate: 30,
    referee: (state, { random }) => void (state.noise = Array.from({ length: 100 }, random.float)),
    moves: { poke: { run() {} } },
  });
  const simulation = await simulate({ games: [game], latencyMs: 10 });
  const [slow, quick] = await together(simulation, game);
  const answer = slow.match.moves.poke();
  await simulation.advance(11);
  slow.link.stall(8000);
  await simulation.advance(8500);
  expect(await answer).toEqual({ ok: true });
  expect(slow.link.received.length).toBeLessThan(quick.link.received.length / 4);
  expect([slow.match.tick, slow.match.view]).toEqual([quick.match.tick, quick.match.view]);
});

it('sends nothing to a viewer when only a secret changes in a turn-based match', async () => {
  const game = defineGame({
    name: 'pin',
    players: { min: 2, max: 2 },
    state: { pin: t.secret(t.int()) },
    setup: () => ({ pin: 0 }),
    moves: { set: { run: (state) => void state.pin++ } },
  });
  const simulation = await simulate({ games: [game] });
  const [ada, bob] = await together(simulation, game);
  const before = bob.link.received.length;
  await simulation.until(ada.match.moves.set());
  await simulation.advance(100);
  expect([bob.link.received.length, serverMatch(simulation, bob.match).state.pin]).toEqual([before, 1]);
});

describe('offline play', () => {
  it('runs a turn-based match against bots, with their hands hidden', async () => {
    const clock = new SimulatedClock();
    const match = await playOffline(poker, { clock, seed: 3, bots: 2, options: { chips: 50 } });
    expect([...match.view.players.values()].map(({ hand }) => hand[0] !== undefined)).toEqual([true, false, false]);
    expect((await match.moves.bet({ raise: 60 })).code).toBe('too-poor');
    expect(await match.moves.bet({ raise: 5 })).toEqual({ ok: true });
    await clock.until(() => match.result);
    const next = await rematch(match);
    expect([match.closed.code, next.status, next.view.players.get(1).chips]).toEqual(['left', 'playing', 50]);
    await next.leave();
    await clock.advance(0);
    expect(clock.pending).toBe(0);
  });

  it('runs in real time, with prediction', async () => {
    const clock = new SimulatedClock();
    const match = await playOffline(arena, { clock });
    await clock.advance(500);
    match.setInput({ dx: 1, dy: 0 });
    const steps = stepsOf((await film(clock, 1000, () => match.sample().ships.get(1).x)).slice(4));
    for (const step of steps) expect(step).toBeCloseTo(10 / 60, 1);
  });
});
