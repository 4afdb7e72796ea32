import { NetworkProbe, rematchChoices, rematch } from '@game/client';
import { distance } from '@game/core';
import { describe, expect, it } from 'vitest';
import { film, serverMatch } from '../../../packages/testing/test/together.ts';
import { autopilot } from '../src/rules/bot.ts';
import { stealth } from '../src/rules/game.ts';
import { keyAt } from '../src/rules/level.ts';
import { AGENT_SPEED } from '../src/rules/mission.ts';
import { agentIn } from '../src/rules/schema.ts';
import { PRACTICE } from '../src/view/practice.ts';
import { briefed, cameraAt, LOCKED, MISSIONS, NETWORKED, plainLevel, team } from './missions.ts';

/** A round trip of 180 to 220 ms. */
const LAG = { latencyMs: 90, jitterMs: 20 };
const STRIDE = AGENT_SPEED / 60;
const jumpsOf = (points) =>
  points.slice(1).flatMap((point, at) => (point && points[at] ? distance(point, points[at]) : []));

async function begun(level, conditions) {
  const joined = await team(level, conditions);
  const { simulation, agent, handler } = joined;
  await simulation.until(Promise.all([agent.moves.ready(), handler.moves.ready()]));
  await film(simulation, 3000, () => [agent.sample(), handler.sample()]);
  return joined;
}

describe.each([1, 2, 3])('at a 200 ms round trip with 40 ms of jitter (seed %i)', (seed) => {
  it('the Agent moves on the next drawn frame, whenever between two frames the key is pressed', async () => {
    const { simulation, agent } = await begun(plainLevel(), { ...LAG, seed });
    for (let press = 0; press < 16; press++) {
      const direction = press % 2 ? -1 : 1;
      const before = agentIn(agent.sample()).x;
      await simulation.advance(press);
      agent.setInput({ x: 8 * direction, y: 0 });
      await simulation.advance(1000 / 60 - press);
      expect((agentIn(agent.sample()).x - before) * direction).toBeGreaterThan(0);
      await film(simulation, 100, () => agent.sample());
      agent.setInput({ x: 0, y: 0 });
      await simulation.advance(3);
      await film(simulation, 300, () => agent.sample());
    }
  });

  it('walking, sliding along walls, round corners and through a door that opens needs no correction', async () => {
    const { simulation, agent, handler } = await begun(plainLevel(), { ...LAG, seed });
    const legs = [
      [-8, -8, 700],
      [-3, 8, 1800],
      [8, 8, 1400],
      [2, -8, 900],
      [8, -5, 900],
      [8, -8, 1500],
      [8, 5, 450],
      [8, 0, 300],
      'open',
      [8, 0, 2000],
      [8, 8, 1500],
      [0, 0, 1000],
    ];
    const points = [];
    for (const leg of legs) {
      if (leg === 'open') void handler.moves.open({ cell: NETWORKED });
      else agent.setInput({ x: leg[0], y: leg[1] });
      if (leg !== 'open') points.push(...(await film(simulation, leg[2], () => agentIn(agent.sample()))));
    }
    expect(points.at(-1)).toEqual({ x: 18.7, y: 4.7 });
    expect(points.at(-1)).toEqual(agentIn(serverMatch(simulation, agent).state));
    expect(new NetworkProbe().read(agent).corrections).toBe(0);
    expect(Math.max(...jumpsOf(points))).toBeLessThan(STRIDE * 1.12);
  });

  it('guards move smoothly', async () => {
    const route = [keyAt(7, 1), keyAt(10, 1), keyAt(10, 5), keyAt(7, 5)];
    const level = plainLevel({
      routes: [route],
      cameras: [cameraAt(4, 1, 0.4, { range: 9, sweep: 0.3 })],
      start: keyAt(3, 6),
    });
    const { simulation, agent, handler } = await begun(level, { ...LAG, seed });
    const frames = await film(simulation, 30_000, () =>
      [agent, handler].map((match) => [...match.sample().guards.values()][0]),
    );
    for (const role of [0, 1]) {
      const jumps = jumpsOf(frames.map((guards) => guards[role])).filter(Boolean);
      expect(jumps.length).toBeGreaterThan(50);
      // A guard walks 0.023 of a cell in a frame.
      expect(Math.max(...jumps)).toBeLessThan(0.035);
    }
  });
});

describe('the bytes that a role gets', () => {
  const hall = [keyAt(8, 1), keyAt(10, 1)];
  const base = { routes: [hall], cameras: [cameraAt(10, 6, -Math.PI / 2, { range: 6 })] };

  /** What each role hears in the same ten seconds of play. */
  async function heard(changes, { seed, meanwhile } = {}) {
    const { simulation, agent, handler, links } = await team(plainLevel({ ...base, ...changes }), { seed });
    for (const match of [agent, handler]) void match.moves.ready();
    await simulation.advance(500);
    agent.setInput({ x: 4, y: -1 });
    void handler.moves.ping({ cell: 70 });
    meanwhile?.(handler);
    await simulation.advance(1000);
    agent.setInput({ x: 0, y: 0 });
    await simulation.advance(8500);
    expect(agent.result).toBeUndefined();
    // The first two messages name the guest and the match.
    const [toAgent, toHandler] = links.map(({ received }) =>
      received
        .slice(2)
        .map((bytes) => Buffer.from(bytes).toString('hex'))
        .join(' '),
    );
    return { toAgent, toHandler };
  }
  const same = (a, b) => [a.toAgent === b.toAgent, a.toHandler === b.toHandler];

  it.each([
    ['a camera', { cameras: [cameraAt(1, 1, 2, { sweep: 0.2 }), cameraAt(14, 1, 0)] }],
    ['the treasure', { treasure: keyAt(13, 6) }],
    [
      'a far switch',
      { switches: [keyAt(13, 4)], doors: [{ cell: NETWORKED }, { cell: LOCKED, switch: keyAt(13, 4) }] },
    ],
    ['a far wall', { plan: plainLevel().plan.with(3, '#....##....#..###..#') }],
    ["the Handler's briefing", { briefings: { agent: 'For the Agent.', handler: 'Other words.' } }],
  ])('are the same for the Agent, but not for the Handler, when %s differs', async (_what, changes) => {
    expect(same(await heard({}), await heard(changes))).toEqual([true, false]);
  });

  it('are the same for the Agent when the Handler blinds a camera', async () => {
    const meanwhile = (handler) => handler.moves.blind({ camera: 0 });
    expect(same(await heard({}), await heard({}, { meanwhile }))).toEqual([true, false]);
  });

  it('are the same for the Handler, but not for the Agent, when a guard that no camera sees differs', async () => {
    const [one, other] = [
      [keyAt(1, 6), keyAt(4, 6)],
      [keyAt(2, 5), keyAt(4, 6)],
    ];
    expect(same(await heard({ routes: [hall, one] }), await heard({ routes: [hall, other] }))).toEqual([false, true]);
  });

  it("are the same for the Handler, but not for the Agent, when a switch's symbol differs", async () => {
    const atSwitch = { routes: [], start: keyAt(17, 1) };
    expect(same(await heard(atSwitch, { seed: 1 }), await heard(atSwitch, { seed: 3 }))).toEqual([false, true]);
  });

  it('are the same for both with another guard whom neither sees', async () => {
    expect(same(await heard({}), await heard({ routes: [hall, [keyAt(13, 3), keyAt(17, 3)]] }))).toEqual([true, true]);
  });
});

describe('two bots', () => {
  it.each([...MISSIONS, PRACTICE].map((level) => [level.title, level]))(
    'finish "%s" on the server',
    (_title, level) => {
      const at = briefed(level, { players: 0, start: false });
      [1, 2].forEach(at.addBot);
      at.match.start(0);
      while (!at.match.info.result) at.wait(1000);
      expect([at.match.info.result, at.problems]).toEqual([{ winners: [1, 2], reason: 'escaped' }, []]);
    },
    30_000,
  );

  it('finish all five missions in a row as two clients, and then swap roles', async () => {
    const joined = await team(1, { latencyMs: 15, jitterMs: 5, audit: false });
    const { simulation } = joined;
    let matches = [joined.agent, joined.handler];
    for (const { title } of MISSIONS) {
      matches.forEach(autopilot);
      await simulation.until(() => matches.every(({ result }) => result), 600_000);
      const [choice] = rematchChoices(stealth, matches[0]);
      expect([matches[0].view.title, matches[0].result.reason, choice]).toEqual([
        title,
        'escaped',
        title === MISSIONS[4].title ? 'retry' : 'next',
      ]);
      matches = await simulation.until(
        Promise.all(matches.map((match) => rematch(match, { choice: choice === 'next' ? choice : 'swap' }))),
      );
    }
    expect(
      matches.map(({ view, options }) => [options.mission, [...view.sight.keys(), ...view.network.keys()]]),
    ).toEqual([
      [5, ['handler']],
      [5, ['agent']],
    ]);
  }, 60_000);
});
