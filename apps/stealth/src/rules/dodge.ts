import { add, castRay, type Cone, distance, fromAngle, inCone, type Vector, type Walls } from '@game/core';
import { coneOfGuard, GUARD_RANGE, GUARD_SPEEDS } from './guards.ts';
import { centreOf, keyAt, neighboursOf, stepsFrom } from './level.ts';
import { type SeenGuard, TICK_RATE } from './schema.ts';

/** It looks this many cells' walk ahead, each of which takes about this long. */
const STEPS = 9;
const STEP_S = 0.28;
const FAR = 16;
/** Only so many of the best walks are taken further. */
const KEPT = 24;

export interface Sighting {
  readonly guard: SeenGuard;
  readonly at: number;
}

interface Situation {
  readonly agent: Vector;
  readonly goal: Vector;
  readonly now: number;
  readonly walls: Walls;
  /** The walls, but for doors that may yet be opened. */
  readonly hopeful: Walls;
  /** From 1 down to 0: how much it minds a glimpse that stops short of a chase. */
  readonly caution: number;
}

/** What it costs to be in a cell, so many seconds from now. */
type Threat = (seconds: number) => (cell: number) => number;

/** Where a guard will look if it keeps on as it is, with a margin. */
function foresee(guard: SeenGuard, seconds: number, walls: Walls): Cone {
  const room = Math.max(castRay(guard, fromAngle(guard.facing), FAR, walls) - 0.5, 0);
  const way = guard.walking ? Math.min(GUARD_SPEEDS[guard.mood] * seconds, room) : 0;
  const cone = coneOfGuard({ ...add(guard, fromAngle(guard.facing, way)), facing: guard.facing });
  // One who stands is about to turn, and which way is not known.
  const unsure = guard.mood !== 'calm' ? 1 : !guard.walking || way === room ? 0.3 + seconds : 0.2;
  return { ...cone, range: cone.range + 0.4, spread: cone.spread + unsure };
}

function watching({ guard, at }: Sighting, { now, walls, caution }: Situation): Threat {
  const weight = Math.max(caution, guard.suspicion / 25);
  return (seconds) => {
    const cone = foresee(guard, seconds + (now - at) / TICK_RATE, walls);
    return (cell) => {
      const away = distance(cone, centreOf(cell));
      if (away < 1.3) return 60;
      return inCone(cone, centreOf(cell), walls) ? weight * (4 + 2 * (GUARD_RANGE - away)) : 0;
    };
  };
}

/** Wherever the guard could be first is out of the question. */
function chasing({ guard, at }: Sighting, { now, walls }: Situation): Threat {
  const steps = stepsFrom(keyAt(guard.x, guard.y), walls, FAR);
  const head = Math.min((now - at) / TICK_RATE, 0.5);
  return (seconds) => (cell) => {
    const lead = (steps.get(cell) ?? FAR) - GUARD_SPEEDS.chasing * (seconds + head);
    return (Math.max(4 - lead, 0) ** 2 * 3) / (1 + seconds);
  };
}

/** The next cell of the walk, with waits, that best trades being seen against getting to the goal. */
export function dodge(sightings: Sighting[], situation: Situation): Vector {
  const { agent, goal, walls, hopeful } = situation;
  const left = stepsFrom(keyAt(goal.x, goal.y), hopeful, FAR);
  const threats = sightings.map((each) => (each.guard.mood === 'chasing' ? chasing : watching)(each, situation));
  const exits = new Map<number, number[]>();
  let walks = new Map<number, { cost: number; first?: number }>([[keyAt(agent.x, agent.y), { cost: 0 }]]);
  for (let step = 1; step <= STEPS; step++) {
    const dangers = threats.map((threat) => threat(step * STEP_S));
    const longer: typeof walks = new Map();
    for (const [cell, { cost, first }] of walks) {
      if (!exits.has(cell)) exits.set(cell, [cell, ...neighboursOf(cell, walls)]);
      for (const next of exits.get(cell)!)
        if (cost < (longer.get(next)?.cost ?? Infinity)) longer.set(next, { cost, first: first ?? next });
    }
    for (const [cell, walk] of longer) {
      walk.cost += (left.get(cell) ?? FAR) * (step === STEPS ? 1 : 0.1);
      for (const danger of dangers) walk.cost += danger(cell);
    }
    walks = new Map([...longer].sort(([, a], [, b]) => a.cost - b.cost).slice(0, KEPT));
  }
  return centreOf([...walks.values()][0].first!);
}
