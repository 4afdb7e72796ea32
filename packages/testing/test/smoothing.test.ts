import { connect, NetworkProbe } from '@game/client';
import { defineGame, t } from '@game/core';
import { expect, it } from 'vitest';
import { simulate } from '../src/index.ts';
import { film, serverMatch, stepsOf, together } from './together.ts';

const SPEED = 6;
const STEP = SPEED / 60;

/** A hare runs along a line. So does each player, and shots are judged by what the shooter saw. */
const range = defineGame({
  name: 'range',
  players: { min: 1, max: 1 },
  state: {
    players: t.map(t.seat(), { x: t.fixed(0.001), jumps: t.teleports() }),
    hares: t.map(
      t.int(),
      { x: t.fixed(0.001), jumps: t.teleports(), hidden: t.secret(t.bool()) },
      { visible: (_id, { hidden }) => !hidden },
    ),
    missedBy: t.float(),
  },
  input: { dx: t.int(-1, 1) },
  setup: () => ({
    players: new Map([[1, { x: 0, jumps: 0 }]]),
    hares: new Map([[1, { x: 0, jumps: 0, hidden: false }]]),
    missedBy: 0,
  }),
  tickRate: 20,
  rewindMs: 500,
  step: ({ players }, { inputs, dt }) => void (players.get(1).x += inputs.get(1).dx * SPEED * dt),
  referee: ({ hares }, { dt }) => void (hares.get(1).x += SPEED * dt),
  moves: {
    jump: {
      run({ players, hares }) {
        for (const runner of [players.get(1), hares.get(1)])
          Object.assign(runner, { x: runner.x + 100, jumps: runner.jumps + 1 });
      },
    },
    hide: { args: { hidden: t.bool() }, run: ({ hares }, args) => void Object.assign(hares.get(1), args) },
    shoot: {
      args: { x: t.float() },
      run: (state, { x }, { rewind }) => void (state.missedBy = rewind(state.hares).get(1).x - x),
    },
  },
});

async function running(conditions = { latencyMs: 90, jitterMs: 20 }) {
  const simulation = await simulate({ games: [range], ...conditions });
  const [{ match, link }] = await together(simulation, range, [{}]);
  const hare = () => match.sample().hares.get(1)?.x;
  await film(simulation, 3000, hare);
  return { simulation, match, link, hare };
}

it('does not smear a teleport, whether it is interpolated or predicted', async () => {
  const { simulation, match, hare } = await running();
  void match.moves.jump();
  const frames = await film(simulation, 1000, () => [hare(), match.sample().players.get(1).x]);
  for (const who of [0, 1]) {
    const leaps = stepsOf(frames.map((xs) => xs[who])).filter((step) => Math.abs(step) > 2 * STEP);
    expect(leaps.map(Math.round)).toEqual([100]);
  }
});

it('shows what comes into view where it is, and does not slide it in from where it was', async () => {
  const { simulation, match, hare } = await running();
  const lastSeen = hare();
  void match.moves.hide({ hidden: true });
  expect((await film(simulation, 2000, hare)).at(-1)).toBeUndefined();
  void match.moves.hide({ hidden: false });
  const xs = (await film(simulation, 1000, hare)).filter((x) => x !== undefined);
  expect(xs[0]).toBeGreaterThan(lastSeen + 2 * SPEED);
  expect(Math.max(...stepsOf(xs))).toBeLessThan(STEP * 1.2);
});

it.each(['hidden', 'frozen'])('catches up on the first frame after a tab was %s', async (how) => {
  const { simulation, match, link, hare } = await running();
  if (how === 'frozen') link.stall(8000);
  await simulation.advance(8020);
  const xs = await film(simulation, 500, hare);
  expect(serverMatch(simulation, match).state.hares.get(1).x - 0.5 * SPEED - xs[0]).toBeLessThan(0.5 * SPEED);
  expect(Math.max(...stepsOf(xs))).toBeLessThan(STEP * 1.2);
});

it('draws further behind while there is jitter, and closer again when it has passed', async () => {
  const { simulation, link, hare } = await running({ latencyMs: 40, jitterMs: 0 });
  async function delayMs(jitterMs) {
    link.jitterMs = jitterMs;
    await film(simulation, 6000, hare);
    const steps = stepsOf(await film(simulation, 3000, hare));
    expect(steps.filter((step) => Math.abs(step / STEP - 1) > 0.15).length).toBeLessThan(steps.length / 20);
    return simulation.clock.now() - (hare() / SPEED) * 1000;
  }
  const [calm, rough, calmAgain] = [await delayMs(0), await delayMs(150), await delayMs(0)];
  expect(rough - calm).toBeGreaterThan(100);
  expect(Math.abs(calmAgain - calm)).toBeLessThan(10);
});

it.each([
  [90, 0, 0.02],
  [400, 2, 3.5],
])('judges a shot by what its player saw, up to a cap: at %i ms each way', async (latencyMs, least, most) => {
  const { simulation, match, hare } = await running({ latencyMs, jitterMs: 10 });
  await film(simulation, 3000, hare);
  await simulation.until(match.moves.shoot({ x: hare() }));
  const { missedBy } = serverMatch(simulation, match).state;
  expect(Math.abs(missedBy)).toBeGreaterThanOrEqual(least);
  expect(Math.abs(missedBy)).toBeLessThan(most);
});

it('has a probe that adds lag, and reads the round trip, bytes and corrections', async () => {
  const simulation = await simulate({ games: [range], latencyMs: 10 });
  const { clock } = simulation;
  const link = simulation.link();
  const probe = new NetworkProbe({ clock, openSocket: link.openSocket, roundTripMs: 100 });
  const client = await simulation.until(connect('http://simulated', { clock, ...probe.options }));
  const match = await simulation.until(client.quickMatch(range));
  await film(simulation, 4000, () => match.sample());
  expect(probe.read(match)).toMatchObject({ roundTripMs: expect.closeTo(120, 0), corrections: 0 });
  expect(Math.abs(probe.read().bytesIn - 25)).toBeLessThan(15);
  match.setInput({ dx: 1 });
  link.stall(300);
  await film(simulation, 2000, () => match.sample());
  expect(probe.read(match).corrections).toBeGreaterThan(0);
});
