import { defineBackend } from '@game/server';
import { simulate } from '@game/testing';
import { fileURLToPath } from 'node:url';
import { table } from '../../../packages/core/test/table.ts';
import { contentOf, rulesOf, snapshotOf } from '../../../packages/core/src/engine.ts';
import { readLevel } from '../src/levels/from-tiled.ts';
import { levelBackend } from '../src/levels/library.ts';
import { stealth } from '../src/rules/game.ts';
import { keyAt } from '../src/rules/level.ts';

export const LEVELS = fileURLToPath(new URL('../levels', import.meta.url));
export const MISSIONS = await Promise.all(
  [1, 2, 3, 4, 5].map((number) => readLevel(`${LEVELS}/mission-${number}.tmj`)),
);
export const [AGENT, HANDLER] = [1, 2];

/** A match of this level in its briefing. The first seat is the Agent's. */
export function briefed(level, settings = {}) {
  const content = snapshotOf(contentOf(rulesOf(stealth)), { level, last: false }, 'content');
  return table(stealth, { terms: { content }, ...settings });
}

const TWO_ROOMS = [
  '####################',
  '#..........#.......#',
  '#..........+.......#',
  '#....##....#.......#',
  '#....##....#.......#',
  '#..........####+####',
  '#..........#.......#',
  '####################',
];
export const [NETWORKED, LOCKED, SWITCH] = [keyAt(11, 2), keyAt(15, 5), keyAt(18, 1)];

/** A hall with a pillar, a room with a switch behind a networked door, and a vault behind a locked one. */
export function plainLevel(changes = {}) {
  return {
    title: 'Plain',
    briefings: { agent: 'For the Agent.', handler: 'For the Handler.' },
    plan: TWO_ROOMS,
    start: keyAt(2, 2),
    exit: keyAt(1, 6),
    treasure: keyAt(18, 6),
    switches: [SWITCH],
    doors: [{ cell: NETWORKED }, { cell: LOCKED, switch: SWITCH }],
    cameras: [],
    routes: [],
    ...changes,
  };
}

export const cameraAt = (x, y, facing, more) => ({
  x: x + 0.5,
  y: y + 0.5,
  facing,
  sweep: 0,
  periodTicks: 300,
  range: 5,
  ...more,
});

/** Two clients on a simulated network, in the briefing of a level or of a mission's number. */
export async function team(level, conditions = {}) {
  const own = typeof level === 'object';
  const backend = own ? defineBackend(stealth, { load: () => ({ level, last: false }) }) : levelBackend(LEVELS);
  const simulation = await simulate({ games: [stealth], backends: [backend], ...conditions });
  const players = [await simulation.connect(), await simulation.connect()];
  const options = own ? {} : { mission: level };
  const [agent, handler] = await simulation.until(
    Promise.all(['agent', 'handler'].map((role, at) => players[at].client.quickMatch(stealth, { role, options }))),
  );
  return {
    simulation,
    agent,
    handler,
    links: players.map(({ link }) => link),
    clients: players.map(({ client }) => client),
  };
}
