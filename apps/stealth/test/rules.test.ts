import { describe, expect, it } from 'vitest';
import { keyAt } from '../src/rules/level.ts';
import { briefingIn, SYMBOLS } from '../src/rules/schema.ts';
import { AGENT, briefed, cameraAt, HANDLER, LOCKED, NETWORKED, plainLevel, SWITCH } from './missions.ts';

function begun(changes) {
  const at = briefed(plainLevel(changes));
  for (const seat of [AGENT, HANDLER]) at.move(seat, 'ready');
  at.wait(100);
  return Object.assign(at, {
    walk(x, y, ms) {
      at.match.setInput(AGENT, 0, { x: 8 * x, y: 8 * y }, at.now);
      at.wait(ms);
      at.match.setInput(AGENT, 0, { x: 0, y: 0 }, at.now);
    },
    agent: () => at.view(HANDLER).agents.get(AGENT),
    sight: () => at.view(AGENT).sight.get('agent'),
    network: () => at.view(HANDLER).network.get('handler'),
    /** Each mood that the first guard goes through. */
    moods(ms) {
      const moods = Array.from({ length: ms / 50 }, () => (at.wait(50), [...at.match.state.guards.values()][0].mood));
      return moods.filter((mood, index) => mood !== moods[index - 1]);
    },
  });
}

it('briefs each role apart, and lets nobody act until both are ready', () => {
  const at = briefed(plainLevel());
  expect([AGENT, HANDLER].map((seat) => [briefingIn(at.view(seat))])).toEqual([
    ['For the Agent.'],
    ['For the Handler.'],
  ]);
  at.move(AGENT, 'ready');
  at.match.setInput(AGENT, 0, { x: 8, y: 0 }, at.now);
  expect([at.move(HANDLER, 'open', { cell: NETWORKED }).code, at.view(AGENT).agents.get(AGENT).x]).toEqual([
    'not-now',
    2.5,
  ]);
});

it('keeps each role to its own moves, phrases and legs', () => {
  const at = begun();
  const tried = [
    at.move(AGENT, 'open', { cell: NETWORKED }),
    at.move(HANDLER, 'press'),
    at.move(AGENT, 'say', { phrase: 'go' }),
    at.move(HANDLER, 'say', { phrase: 'star' }),
    at.move(HANDLER, 'blind', { camera: 7 }),
  ];
  expect(tried.map(({ code }) => code)).toEqual(['not-now', 'not-now', 'not-yours', 'not-yours', 'no-camera']);
  at.match.setInput(HANDLER, 0, { x: 8, y: 0 }, at.now);
  at.wait(500);
  expect(at.agent()).toEqual({ x: 2.5, y: 2.5 });
});

it('shows the Agent what is near and not behind a wall, and the Handler the guards that a camera sees', () => {
  const at = begun({ start: keyAt(3, 4), routes: [[keyAt(8, 4)], [keyAt(1, 1)]], cameras: [cameraAt(10, 4, Math.PI)] });
  const guards = (seat) => [...at.view(seat).guards.values()].map(({ x }) => x);
  expect([guards(AGENT), guards(HANDLER)]).toEqual([[1.5], [8.5]]);
  expect([keyAt(5, 4), keyAt(7, 4), keyAt(10, 1)].map((cell) => at.sight().cells.get(cell))).toEqual([
    'wall',
    undefined,
    undefined,
  ]);
  expect([at.sight().treasure, at.sight().exit, at.view(AGENT).network.size, at.view(HANDLER).sight.size]).toEqual([
    undefined,
    keyAt(1, 6),
    0,
    0,
  ]);
  expect(at.network().holes.get(SWITCH)).toEqual({ patched: false, jammedUntil: 0, symbol: undefined });
  at.move(HANDLER, 'blind', { camera: 0 });
  at.wait(100);
  expect(guards(HANDLER)).toEqual([]);
});

describe('a networked door', () => {
  it('opens for a moment, with a cool-down', () => {
    const at = begun({ start: keyAt(9, 2) });
    expect([NETWORKED, NETWORKED, LOCKED].map((cell) => at.move(HANDLER, 'open', { cell }).code)).toEqual([
      undefined,
      'cooling-down',
      'not-networked',
    ]);
    at.wait(5000);
    at.walk(1, 0, 1500);
    expect(at.agent().x).toBe(10.7);
    at.move(HANDLER, 'open', { cell: NETWORKED });
    at.walk(1, 0, 1500);
    expect(at.agent().x).toBeGreaterThan(14);
  });

  it('does not close on the Agent', () => {
    const at = begun({ start: keyAt(10, 2) });
    at.move(HANDLER, 'open', { cell: NETWORKED });
    at.wait(500);
    at.walk(1, 0, 280);
    at.wait(10_000);
    at.walk(1, 0, 1000);
    expect(at.agent()).toEqual({ x: expect.closeTo(15.1, 0), y: 2.5 });
  });
});

describe('a switch', () => {
  const screen = (at) => at.sight().switches.get(SWITCH).screen;

  it('is read from close by, patched by the Handler, and then pressed to unlock its door', () => {
    const at = begun({ start: keyAt(15, 1) });
    expect([screen(at), at.move(HANDLER, 'patch', { symbol: 'star' }).code, at.move(AGENT, 'press').code]).toEqual([
      undefined,
      'no-agent',
      'no-switch',
    ]);
    at.walk(1, 0, 500);
    expect(at.move(AGENT, 'press').code).toBe('not-patched');
    at.move(HANDLER, 'patch', { symbol: screen(at) });
    expect(at.move(AGENT, 'press').ok).toBe(true);
    at.walk(-1, 0, 500);
    at.walk(0, 1, 2000);
    at.walk(1, 0, 1000);
    expect([at.view(HANDLER).carrying, at.network().holes.size, at.match.info.result]).toEqual([true, 0, undefined]);
  });

  it('jams at a wrong guess, and its buzzer brings a guard', () => {
    const at = begun({ start: keyAt(18, 2), routes: [[keyAt(12, 4), keyAt(12, 3)]] });
    at.move(HANDLER, 'patch', { symbol: SYMBOLS.find((symbol) => symbol !== screen(at)) });
    expect(SYMBOLS.map((symbol) => at.move(HANDLER, 'patch', { symbol }).code)).toEqual(Array(6).fill('cooling-down'));
    expect(screen(at)).toBeUndefined();
    expect(at.moods(6000)).toEqual(['searching', 'suspicious', 'chasing']);
  });
});

describe('a guard', () => {
  it('grows suspicious, chases and catches', () => {
    const at = begun({ routes: [[keyAt(9, 2), keyAt(1, 2)]] });
    expect([at.moods(7000), at.match.info.result]).toEqual([
      ['calm', 'suspicious', 'chasing'],
      { winners: [], reason: 'caught' },
    ]);
  });

  it('does not see through a wall', () => {
    const at = begun({ start: keyAt(4, 3), routes: [[keyAt(10, 3), keyAt(7, 3)]] });
    expect(at.moods(12_000)).toEqual(['calm']);
  });

  it('gives up, searches, and goes back to the round', () => {
    const at = begun({ start: keyAt(10, 2), routes: [[keyAt(5, 2), keyAt(8, 2)]] });
    at.move(HANDLER, 'open', { cell: NETWORKED });
    while (!at.view(AGENT).hunted && at.now < 4000) at.wait(50);
    at.walk(1, 0, 600);
    at.walk(0, 1, 600);
    expect([at.moods(12_000), at.view(AGENT).timesSpotted, at.view(AGENT).hunted]).toEqual([
      ['chasing', 'searching', 'calm'],
      1,
      false,
    ]);
    expect([...at.match.state.guards.values()][0].x).toBeLessThan(8.6);
  });
});

it('ends the mission when a camera has a good look at the Agent, unless it is blinded', () => {
  const at = begun({ cameras: [cameraAt(5, 2, Math.PI)] });
  at.move(HANDLER, 'blind', { camera: 0 });
  at.wait(4400);
  expect([at.move(HANDLER, 'blind', { camera: 0 }).code, at.match.info.result]).toEqual(['cooling-down', undefined]);
  at.wait(600);
  expect(at.match.info.result).toEqual({ winners: [], reason: 'filmed' });
});

it('is won at the exit, with the treasure alone', () => {
  const at = begun({ exit: keyAt(2, 2), treasure: keyAt(4, 2) });
  expect(at.match.info.result).toBeUndefined();
  at.walk(1, 0, 600);
  at.walk(-1, 0, 600);
  expect(at.match.info.result).toEqual({ winners: [1, 2], reason: 'escaped' });
});
