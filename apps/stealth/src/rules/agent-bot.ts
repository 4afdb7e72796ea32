import { clampLength, distance, findPath, scale, subtract, type Vector, type Walls, withLength } from '@game/core';
import { dodge, type Sighting } from './dodge.ts';
import { type Hands, mention, tiltOf } from './hands.ts';
import { centreOf, keyAt, MAX_SIDE } from './level.ts';
import { agentIn, type SeenSight, ticks, type View } from './schema.ts';
import { knownWalls } from './sight.ts';

const IDLE_TICKS = ticks(5);
/** A guard who is out of sight is reckoned with for this long. */
const RECALL_TICKS = ticks(2.5);
/** Each time that it has been held up for this long, it minds being glimpsed less. */
const PATIENCE_TICKS = ticks(10);

export interface AgentMemory {
  readonly guards: Map<number, Sighting>;
  /** The places that it has been pinged to lately, and when it was last sent somewhere new. */
  readonly pinged: Map<number, number>;
  progressAt: number;
}

function remember(memory: AgentMemory, { guards, now, ping }: View): void {
  guards.forEach((guard, id) => memory.guards.set(id, { guard, at: now }));
  for (const [id, { at }] of memory.guards) if (now - at > RECALL_TICKS) memory.guards.delete(id);
  if (!ping) return;
  if (now - (memory.pinged.get(ping.cell) ?? -Infinity) > 4 * PATIENCE_TICKS) memory.progressAt = now;
  memory.pinged.set(ping.cell, now);
}

/** Goes where the Handler last pinged, keeps out of the guards' sight, and reports screens. */
export function playAgent(view: View, sight: SeenSight, hands: Hands, memory: AgentMemory): void {
  const agent = agentIn(view);
  const { ping, now } = view;
  const walls = cached(knownWalls(sight, now));
  const order = view.said.get('handler');
  const halted = !ping || ((order?.phrase === 'wait' || order?.phrase === 'camera') && order.at > ping.at);
  // It trusts that what it has not seen is open, and that the Handler has seen to a door, or will.
  const hopeful = (x: number, y: number): boolean => {
    if (!walls(x, y)) return false;
    const door = sight.doors.get(keyAt(x, y));
    return !door || (!door.networked && distance(agent, centreOf(keyAt(x, y))) < 2);
  };
  const path = (!halted && findPath(agent, centreOf(ping.cell), hopeful, { maxCells: 1500 })) || [];
  const here = centreOf(keyAt(agent.x, agent.y));
  remember(memory, view);
  const goal = path.slice(0, 9).at(-1) ?? here;
  const caution = 1 / (1 + ((now - memory.progressAt) / PATIENCE_TICKS) ** 2);
  const next = memory.guards.size
    ? dodge([...memory.guards.values()], { agent, goal, now, walls, hopeful, caution })
    : path[0];
  const blocked = !!next && walls(Math.floor(next.x), Math.floor(next.y));
  const stays = !next || blocked || distance(next, here) === 0;
  hands.setInput(tiltOf(stays ? settle(agent, here) : withLength(subtract(next, agent), 1)));

  const screen = [...sight.switches.values()].find((each) => each.screen)?.screen;
  if (screen === 'ready') hands.moves.press();
  else if (screen) mention(view, hands, 'agent', screen);
  else if (blocked) mention(view, hands, 'agent', 'open');
  else if (!path.length && now - (ping?.at ?? view.beganAt!) > IDLE_TICKS) mention(view, hands, 'agent', 'where');
}

/** One grid serves every bot, since only one thinks at a time. */
const asked = new Int8Array(MAX_SIDE * MAX_SIDE);

/** A plan asks about each cell hundreds of times. */
function cached(walls: Walls): Walls {
  asked.fill(0);
  return (x, y) =>
    x < 0 || y < 0 || x >= MAX_SIDE || y >= MAX_SIDE ? true : (asked[y * MAX_SIDE + x] ||= walls(x, y) ? 1 : -1) > 0;
}

/** It slows down as it arrives, since its view is a moment old. */
function settle(from: Vector, to: Vector): Vector {
  return distance(from, to) < 0.2 ? { x: 0, y: 0 } : clampLength(scale(subtract(to, from), 1.4), 1);
}
