import { angleTo, type Cone, distance, findPath, inCone, turnBetween, type Vector, type Walls } from '@game/core';
import { centreOf, keyAt } from './level.ts';
import { type Guard, LOOK_TICKS, type Mind, type SeenGuard, TICK_RATE, ticks } from './schema.ts';

export const GUARD_RANGE = 4;
export const GUARD_SPREAD = 0.6;
/** In cells a second. */
export const GUARD_SPEEDS = { calm: 1.4, suspicious: 0, searching: 1.8, chasing: 3.1 };
export const GRASP = 0.6;
/** In radians a second. */
const TURN_SPEEDS = { calm: 2.6, suspicious: 3, searching: 3, chasing: 9 };
const PAUSE_TICKS = ticks(0.9);
const CHASE_TICKS = ticks(3);
const SEARCH_TICKS = ticks(2.4);
const HEARING = 9;

/** What a guard acts on. Guards open no doors, and do not go through those that are open. */
export interface Surroundings {
  readonly agent: Vector;
  readonly blocksEyes: Walls;
  readonly blocksFeet: Walls;
  readonly tick: number;
}

export function coneOfGuard({ x, y, facing }: Pick<SeenGuard, 'x' | 'y' | 'facing'>): Cone {
  return { x, y, facing, range: GUARD_RANGE, spread: GUARD_SPREAD };
}

export function newGuard(route: number[]): [Guard, Mind] {
  const at = centreOf(route[0]);
  const facing = angleTo(at, centreOf(route[1 % route.length]));
  return [
    { ...at, facing, mood: 'calm', suspicion: 0, walking: false, seenBy: 0, dx: 0, dy: 0, turn: 0 },
    { route, stop: 0, path: [], lead: { ...at }, until: 0 },
  ];
}

export function moveGuard(guard: Guard): void {
  guard.x += guard.dx / 1000;
  guard.y += guard.dy / 1000;
  guard.facing += guard.turn / 1000;
}

/** A calm guard within earshot comes to look. */
export function hear(guard: Guard, mind: Mind, noise: Vector, blocksFeet: Walls, tick: number): void {
  const path = guard.mood === 'calm' && distance(guard, noise) <= HEARING && pathTo(guard, noise, blocksFeet);
  if (!path) return;
  guard.mood = 'searching';
  Object.assign(mind, { path, until: tick + SEARCH_TICKS });
}

/** Decides what a guard does until the next look. */
export function think(guard: Guard, mind: Mind, around: Surroundings): void {
  const { tick, blocksFeet } = around;
  const sees = perceive(guard, mind, around);
  if (guard.mood === 'suspicious') return steer(guard, angleTo(guard, mind.lead), 0);
  if (guard.mood === 'chasing' && (sees || !mind.path.length) && mind.path.at(-1) !== keyAt(mind.lead.x, mind.lead.y))
    mind.path = pursuit(guard, mind.lead, around);
  if (guard.mood === 'chasing' && !mind.path.length) {
    const reachable = keyAt(guard.x, guard.y) === keyAt(mind.lead.x, mind.lead.y);
    return steer(guard, angleTo(guard, mind.lead), reachable ? distance(guard, mind.lead) : 0);
  }
  if (!mind.path.length && tick >= mind.until) {
    guard.mood = 'calm';
    if (distance(guard, centreOf(mind.route[mind.stop])) < 0.5) mind.stop = (mind.stop + 1) % mind.route.length;
    mind.path = pathTo(guard, centreOf(mind.route[mind.stop]), blocksFeet) ?? [];
  }
  if (mind.path.length) return walk(guard, mind, tick);
  // One who searches, or has a post and no route, turns on the spot.
  const turns = guard.mood === 'searching' ? 1 : mind.route.length === 1 ? 0.04 : 0;
  steer(guard, guard.facing + turns, 0);
}

function perceive(guard: Guard, mind: Mind, { agent, blocksEyes, tick }: Surroundings): boolean {
  const away = distance(guard, agent);
  const sees = away < GRASP || inCone(coneOfGuard(guard), agent, blocksEyes);
  if (sees) {
    const gain = away < GRASP ? 100 : Math.round(10 - (6 * away) / GUARD_RANGE);
    guard.suspicion = Math.min(guard.suspicion + gain, 100);
    guard.mood = guard.suspicion === 100 ? 'chasing' : 'suspicious';
    mind.lead = { x: agent.x, y: agent.y };
    mind.until = tick + CHASE_TICKS;
  } else if (guard.mood === 'chasing') {
    if (tick < mind.until) return false;
    guard.mood = 'searching';
    Object.assign(mind, { path: [], until: tick + SEARCH_TICKS });
  } else if (guard.suspicion) {
    guard.suspicion = Math.max(guard.suspicion - 2, 0);
    if (guard.suspicion || guard.mood !== 'suspicious') return false;
    guard.mood = 'calm';
    Object.assign(mind, { path: [], until: tick });
  }
  return sees;
}

function pathTo(guard: Guard, goal: Vector, walls: Walls): number[] | undefined {
  return findPath(guard, goal, walls)?.map(({ x, y }) => keyAt(x, y));
}

/** Where the way leads through an open door, it stops there. */
function pursuit(guard: Guard, goal: Vector, { blocksEyes, blocksFeet }: Surroundings): number[] {
  const path = findPath(guard, goal, blocksEyes) ?? [];
  const door = path.findIndex(({ x, y }) => blocksFeet(x - 0.5, y - 0.5));
  return path.slice(0, door < 0 ? undefined : door).map(({ x, y }) => keyAt(x, y));
}

function walk(guard: Guard, mind: Mind, tick: number): void {
  const stride = (GUARD_SPEEDS[guard.mood] * LOOK_TICKS) / TICK_RATE;
  if (mind.path.length > 1 && distance(guard, centreOf(mind.path[0])) < stride) mind.path.shift();
  const next = centreOf(mind.path[0]);
  const left = distance(guard, next);
  if (left > 0.02) return steer(guard, angleTo(guard, next), left);
  mind.path.pop();
  if (guard.mood !== 'chasing') mind.until = tick + (guard.mood === 'calm' ? PAUSE_TICKS : SEARCH_TICKS);
  steer(guard, guard.facing, 0);
}

/** Turns toward `heading`, and once roughly facing it, goes up to `most` that way. */
function steer(guard: Guard, heading: number, most: number): void {
  const turn = turnBetween(guard.facing, heading);
  const mostTurn = TURN_SPEEDS[guard.mood] / TICK_RATE;
  const speed = Math.abs(turn) < 0.9 ? Math.min(GUARD_SPEEDS[guard.mood] / TICK_RATE, most / LOOK_TICKS) : 0;
  // Whole steps of the position's grid keep a straight walk exactly steady, and so free to send and to store.
  guard.dx = Math.round(1000 * Math.cos(heading) * speed);
  guard.dy = Math.round(1000 * Math.sin(heading) * speed);
  guard.turn = Math.round(1000 * Math.max(-mostTurn, Math.min(turn / LOOK_TICKS, mostTurn)));
  guard.walking = speed > 0;
}
