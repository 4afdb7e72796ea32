import { clampLength, distance, type Random, scale, slide, type StepContext, type StepStateOf } from '@game/core';
import { expose, watcherOf } from './cameras.ts';
import { holdDoors, wallsAt } from './doors.ts';
import { GRASP, moveGuard, newGuard, think } from './guards.ts';
import { centreOf, keyAt, type Level, wallsOf } from './level.ts';
import {
  agentIn,
  type Context,
  FULL_TILT,
  LOOK_TICKS,
  type Network,
  type schema,
  seatOf,
  SEEN_BY,
  type State,
  SYMBOLS,
  ticks,
} from './schema.ts';
import { canSee, knownWalls, look } from './sight.ts';

/** In cells a second: a little faster than a guard runs. */
export const AGENT_SPEED = 3.6;
const AGENT_RADIUS = 0.3;
const MISSION_TICKS = ticks(600);
const BRIEFING_TICKS = ticks(120);
const PICK_UP = 0.7;

export function setUp(level: Level, last: boolean, random: Random, nextId: () => number): State {
  const guards = level.routes.map((route) => [nextId(), ...newGuard(route)] as const);
  const network: Network = {
    briefing: level.briefings.handler,
    plan: level.plan,
    vault: level.treasure,
    exit: level.exit,
    doors: new Map(
      level.doors.map((door) => [
        door.cell,
        { networked: door.switch === undefined, switch: door.switch, opensAt: 0, closesAt: 0 },
      ]),
    ),
    holes: new Map(
      level.switches.map((cell) => [cell, { patched: false, jammedUntil: 0, symbol: random.pick(SYMBOLS) }]),
    ),
    cameras: new Map(level.cameras.map((camera, id) => [id, { ...camera, blindUntil: 0 }])),
    openReadyAt: 0,
    blindReadyAt: 0,
    exposure: 0,
  };
  const unseen = { treasure: undefined, exit: undefined, from: undefined };
  return {
    title: level.title,
    last,
    ready: new Set(),
    now: 0,
    beganAt: undefined,
    agents: new Map(),
    carrying: false,
    hunted: false,
    timesSpotted: 0,
    ping: undefined,
    said: new Map(),
    sight: new Map([
      [
        'agent',
        { briefing: level.briefings.agent, cells: new Map(), doors: new Map(), switches: new Map(), ...unseen },
      ],
    ]),
    network: new Map([['handler', network]]),
    guards: new Map(guards.map(([id, guard]) => [id, guard])),
    minds: new Map(guards.map(([id, , mind]) => [id, mind])),
    start: level.start,
  };
}

export function placeAgent(state: State, context: Context): void {
  const [agent, network] = [centreOf(state.start), state.network.get('handler')!];
  state.agents.set(seatOf(context, 'agent'), agent);
  look(state.sight.get('agent')!, network, agent, wallsAt(network, 0), 0);
}

export function walkAgent(state: StepStateOf<typeof schema>, { inputs, dt, tick }: StepContext<typeof schema>): void {
  if (state.beganAt === undefined) return;
  for (const [seat, tilt] of inputs) {
    const agent = (tilt.x || tilt.y) && state.agents.get(seat);
    if (!agent) continue;
    const motion = scale(clampLength(tilt, FULL_TILT), (AGENT_SPEED * dt) / FULL_TILT);
    const walls = knownWalls(state.sight.get('agent')!, tick);
    Object.assign(agent, slide({ x: agent.x, y: agent.y, radius: AGENT_RADIUS }, motion, walls));
  }
}

export function referee(state: State, context: Context): void {
  const { tick, seats, end } = context;
  state.now = tick;
  if (state.beganAt === undefined) {
    if (state.ready.size === seats.size || tick >= BRIEFING_TICKS) state.beganAt = tick;
    return;
  }
  state.guards.forEach(moveGuard);
  if (tick % LOOK_TICKS) return;
  const reason = judge(state, context) ?? (tick - state.beganAt >= MISSION_TICKS ? 'time' : undefined);
  if (reason) end({ winners: reason === 'escaped' ? [...seats.keys()] : [], reason });
}

/** Lets everyone look. Returns how the mission has ended, if it has. */
function judge(state: State, context: Context): string | undefined {
  const { tick, emit } = context;
  const agent = agentIn(state);
  const network = state.network.get('handler')!;
  const here = keyAt(agent.x, agent.y);
  const blocksEyes = wallsAt(network, tick);
  const around = { agent, blocksEyes, blocksFeet: wallsOf(network.plan, () => true), tick };
  const filmed = watcherOf(network, blocksEyes, tick);

  holdDoors(network, agent, tick);
  const opening = look(state.sight.get('agent')!, network, agent, blocksEyes, tick);
  if (opening !== undefined) emit('cue', { name: 'door', cell: opening }, { to: seatOf(context, 'agent') });
  expose(network, filmed(agent));

  let [hunted, caught] = [false, false];
  state.guards.forEach((guard, id) => {
    const before = guard.mood;
    think(guard, state.minds.get(id)!, around);
    guard.seenBy = (canSee(agent, guard, blocksEyes) ? SEEN_BY.agent : 0) | (filmed(guard) ? SEEN_BY.handler : 0);
    if (guard.mood === 'suspicious' && before === 'calm')
      emit('cue', { name: 'noticed', cell: here }, { to: seatOf(context, 'agent') });
    hunted ||= guard.mood === 'chasing';
    caught ||= distance(guard, agent) < GRASP;
  });
  if (hunted && !state.hunted) {
    state.timesSpotted++;
    emit('cue', { name: 'spotted', cell: here });
  }
  state.hunted = hunted;

  if (caught) return 'caught';
  if (network.exposure === 100) return 'filmed';
  if (!state.carrying && distance(agent, centreOf(network.vault)) < PICK_UP) {
    state.carrying = true;
    emit('cue', { name: 'taken', cell: network.vault });
  }
  return state.carrying && !hunted && distance(agent, centreOf(network.exit)) < PICK_UP ? 'escaped' : undefined;
}
