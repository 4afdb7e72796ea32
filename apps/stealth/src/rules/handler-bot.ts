import { distance, findPath, inCone, type Vector } from '@game/core';
import { type Camera, coneOf, sweepOf } from './cameras.ts';
import { isOpen, wallsAt } from './doors.ts';
import { type Hands, mention } from './hands.ts';
import { centreOf, keyAt, stepsFrom, wallsOf } from './level.ts';
import { agentIn, type SeenNetwork, SYMBOLS, ticks, type View } from './schema.ts';
import { withinReach } from './sight.ts';

/** How many cells ahead of the Agent it pings. */
const LEAD = 6;
/** A camera that is blind for this much longer can be walked past. */
const CROSSING_TICKS = ticks(2.6);

export interface HandlerMemory {
  /** Changes when a switch is pressed or the treasure is taken, either of which gives a new goal. */
  stage?: number;
  goal?: number;
  /** From the Agent's cell to the goal. */
  way: Vector[];
}

export function playHandler(view: View, network: SeenNetwork, hands: Hands, memory: HandlerMemory): void {
  const agent = agentIn(view);
  const path = [agent, ...wayOn(view, network, agent, memory)];
  const clear = path.slice(0, dealWithCameras(view, network, path, hands));
  dealWithHoles(view, network, hands);

  const cells = clear.map(({ x, y }) => keyAt(x, y));
  const shut = (cell: number): boolean =>
    !!network.doors.get(cell)?.networked && network.doors.get(cell)!.closesAt <= view.now;
  const door = cells.slice(0, 4).find(shut);
  if (door !== undefined && view.now >= network.openReadyAt) hands.moves.open({ cell: door });

  const pinged = cells.indexOf(view.ping?.cell ?? -1);
  const last = Math.min(LEAD, cells.length - 1);
  if (pinged < Math.min(3, last)) hands.moves.ping({ cell: cells[last] });
}

/** To the treasure or the exit if the way is open, and otherwise to the nearest hole. */
function wayOn(view: View, network: SeenNetwork, agent: Vector, memory: HandlerMemory): Vector[] {
  const locked = wallsOf(
    network.plan,
    (cell) => !network.doors.get(cell)!.networked && !network.doors.get(cell)!.closesAt,
  );
  const [here, stage] = [keyAt(agent.x, agent.y), 2 * network.holes.size + +view.carrying];
  if (stage !== memory.stage) {
    const steps = stepsFrom(here, locked);
    const prize = view.carrying ? network.exit : network.vault;
    const goal = steps.has(prize) ? prize : [...steps.keys()].find((cell) => network.holes.has(cell));
    Object.assign(memory, { stage, goal, way: [] });
  }
  const walked = memory.way.findIndex(({ x, y }) => keyAt(x, y) === here);
  if (walked >= 0) memory.way = memory.way.slice(walked);
  else memory.way = [centreOf(here), ...(findPath(agent, centreOf(memory.goal ?? here), locked) ?? [])];
  return memory.way.slice(1, LEAD + 4);
}

/** Blinds a camera that is in the way, if it can. Returns how many points of the path the Agent may walk for now. */
function dealWithCameras(view: View, network: SeenNetwork, path: Vector[], hands: Hands): number {
  const { now } = view;
  const [agent] = path;
  const ready = now >= network.blindReadyAt;
  const walls = wallsAt(network, now);
  const withDoorsOpen = wallsOf(
    network.plan,
    (cell) => !network.doors.get(cell)!.networked && !isOpen(network.doors.get(cell)!, now),
  );
  const covers = (camera: Camera, point: Vector): boolean => inCone(sweepOf(camera), point, withDoorsOpen);
  const cameras = [...network.cameras];

  const [looking] = cameras.filter(
    ([, camera]) => camera.blindUntil <= now && inCone(coneOf(camera, now + ticks(0.2)), agent, walls),
  );
  if (looking && ready) hands.moves.blind({ camera: looking[0] });

  const ahead = cameras.filter(([, camera]) => camera.blindUntil < now + CROSSING_TICKS && !covers(camera, agent));
  for (const [at, point] of path.slice(0, LEAD + 1).entries()) {
    const [id] = ahead.find(([, camera]) => covers(camera, point)) ?? [];
    if (id === undefined) continue;
    if (at > 2) return at;
    if (ready && !looking) hands.moves.blind({ camera: id });
    else mention(view, hands, 'handler', 'camera');
    return at;
  }
  if (view.said.get('handler')?.phrase === 'camera') mention(view, hands, 'handler', 'go');
  return path.length;
}

function dealWithHoles(view: View, network: SeenNetwork, hands: Hands): void {
  const agent = agentIn(view);
  for (const [cell, hole] of network.holes) {
    if (hole.patched || view.now < hole.jammedUntil || !withinReach(agent, cell, wallsAt(network, view.now))) continue;
    const symbol = SYMBOLS.find((each) => each === view.said.get('agent')?.phrase);
    if (symbol) hands.moves.patch({ symbol });
    else if (distance(agent, centreOf(cell)) < 1) mention(view, hands, 'handler', 'read');
  }
}
