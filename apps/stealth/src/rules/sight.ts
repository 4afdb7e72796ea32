import { distance, lineOfSight, type Vector, type Walls } from '@game/core';
import { isOpen } from './doors.ts';
import { cellsNear, centreOf, isFloor, keyAt, MAX_SIDE, tileAt } from './level.ts';
import type { Network, SeenSight, Sight } from './schema.ts';

export const SIGHT_RANGE = 5.5;
/** From this near, the Agent can read a switch's screen and press it. */
export const ARMS_REACH = 1.5;

export function canSee(agent: Vector, point: Vector, walls: Walls): boolean {
  return distance(agent, point) <= SIGHT_RANGE && lineOfSight(agent, point, walls);
}

/**
 * The walls that the Agent knows of. The server moves the Agent against these too, so both sides agree. They include
 * every wall beside a floor that has been seen, which is further than a prediction runs ahead.
 */
export function knownWalls(
  { cells, doors }: Pick<SeenSight, 'cells'> & Pick<Sight | SeenSight, 'doors'>,
  tick: number,
): Walls {
  return (x, y) => {
    if (x < 0 || y < 0 || x >= MAX_SIDE || y >= MAX_SIDE) return true;
    const tile = cells.get(keyAt(x, y));
    return tile === 'door' ? !isOpen(doors.get(keyAt(x, y))!, tick) : !!tile && !isFloor(tile);
  };
}

/** Adds what has come into view. Returns the door, if there is one, that the Agent has just seen start to open. */
export function look(sight: Sight, network: Network, agent: Vector, walls: Walls, tick: number): number | undefined {
  let opening: number | undefined;
  let changed = false;
  for (const cell of cellsNear(sight.doors, agent, SIGHT_RANGE)) {
    const seen = sight.doors.get(cell)!;
    const { opensAt, closesAt } = network.doors.get(cell)!;
    changed ||= tick >= opensAt && tick - opensAt < 8;
    if ((opensAt === seen.opensAt && closesAt === seen.closesAt) || !seesDoor(agent, cell, walls)) continue;
    if (opensAt > tick) opening = cell;
    Object.assign(seen, { opensAt, closesAt });
  }
  if (changed || sight.from !== keyAt(agent.x, agent.y)) survey(sight, network, agent, walls);
  sight.from = keyAt(agent.x, agent.y);
  for (const cell of cellsNear(sight.switches, agent, 2 * ARMS_REACH)) {
    const [seen, hole] = [sight.switches.get(cell)!, network.holes.get(cell)];
    const legible = hole && tick >= hole.jammedUntil && withinReach(agent, cell, walls);
    seen.on = !hole;
    seen.screen = legible ? (hole.patched ? 'ready' : hole.symbol) : undefined;
  }
  return opening;
}

export function withinReach(agent: Vector, cell: number, walls: Walls): boolean {
  return distance(agent, centreOf(cell)) <= ARMS_REACH && lineOfSight(agent, centreOf(cell), walls);
}

function seesDoor(agent: Vector, cell: number, walls: Walls): boolean {
  const centre = centreOf(cell);
  return distance(agent, centre) < 2 || canSee(agent, centre, (x, y) => keyAt(x, y) !== cell && walls(x, y));
}

function survey(sight: Sight, network: Network, agent: Vector, walls: Walls): void {
  const { cells } = sight;
  const reach = Math.ceil(SIGHT_RANGE);
  const [ownX, ownY] = [Math.floor(agent.x), Math.floor(agent.y)];
  for (let y = ownY - reach; y <= ownY + reach; y++) {
    for (let x = ownX - reach; x <= ownX + reach; x++) {
      // A floor that is known has had its walls added. A door is known before what lies beside it.
      if (walls(x, y) || (cells.has(keyAt(x, y)) && tileAt(network.plan, x, y) !== 'door')) continue;
      if (canSee(agent, { x: x + 0.5, y: y + 0.5 }, walls)) reveal(sight, network, x, y);
    }
  }
}

function reveal(sight: Sight, network: Network, floorX: number, floorY: number): void {
  const floor = keyAt(floorX, floorY);
  if (network.holes.has(floor)) sight.switches.set(floor, { on: false, screen: undefined });
  if (floor === network.vault) sight.treasure = floor;
  if (floor === network.exit) sight.exit = floor;
  for (let y = floorY - 1; y <= floorY + 1; y++) {
    for (let x = floorX - 1; x <= floorX + 1; x++) {
      const [cell, tile] = [keyAt(x, y), tileAt(network.plan, x, y)];
      if (sight.cells.has(cell) || (isFloor(tile) && cell !== floor)) continue;
      sight.cells.set(cell, tile);
      if (tile === 'door')
        sight.doors.set(cell, { networked: network.doors.get(cell)!.networked, opensAt: 0, closesAt: 0 });
    }
  }
}
