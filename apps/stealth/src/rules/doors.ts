import { refuse, type Vector, type Walls } from '@game/core';
import { cellsNear, type Plan, wallsOf } from './level.ts';
import { type Door, type Network, ticks } from './schema.ts';

/** A door takes longer to slide than news of it takes to reach the Agent. */
export const SLIDE_TICKS = ticks(0.35);
export const OPEN_TICKS = ticks(4);
export const OPEN_COOL_DOWN_TICKS = ticks(3);
const FOR_GOOD = 2 ** 30;
/** A door does not close on an Agent who is this near its middle. */
const DOORWAY = 1.2;

export function isOpen({ opensAt, closesAt }: Readonly<Door>, tick: number): boolean {
  return tick >= opensAt && tick < closesAt;
}

export function wallsAt({ plan, doors }: { plan: Plan; doors: ReadonlyMap<number, Door> }, tick: number): Walls {
  return wallsOf(plan, (cell) => !isOpen(doors.get(cell)!, tick));
}

export function openDoor(network: Network, cell: number, tick: number): void {
  const door = network.doors.get(cell);
  if (!door?.networked) refuse('not-networked', 'That door is not on the network. It needs its switch.');
  if (tick < network.openReadyAt) refuse('cooling-down', 'The door link is cooling down.');
  if (tick >= door.closesAt) door.opensAt = tick + SLIDE_TICKS;
  door.closesAt = tick + SLIDE_TICKS + OPEN_TICKS;
  network.openReadyAt = tick + OPEN_COOL_DOWN_TICKS;
}

export function unlockDoors(network: Network, switchCell: number, tick: number): void {
  for (const door of network.doors.values())
    if (door.switch === switchCell) Object.assign(door, { opensAt: tick + SLIDE_TICKS, closesAt: FOR_GOOD });
}

export function holdDoors(network: Network, agent: Vector, tick: number): void {
  for (const cell of cellsNear(network.doors, agent, DOORWAY)) {
    const door = network.doors.get(cell)!;
    if (isOpen(door, tick) && door.closesAt < tick + 2 * SLIDE_TICKS) door.closesAt = tick + 3 * SLIDE_TICKS;
  }
}
