import { type Cone, inCone, refuse, type Vector, type Walls } from '@game/core';
import { LOOK_TICKS, type Network, type SeenNetwork, ticks } from './schema.ts';

export const BLIND_TICKS = ticks(4);
export const BLIND_COOL_DOWN_TICKS = ticks(4.5);
const SPREAD = 0.4;
/** A camera raises the alarm when it has had the Agent in view for this long. */
const ALARM_TICKS = ticks(0.85);
const EXPOSURE_GAIN = Math.round((100 * LOOK_TICKS) / ALARM_TICKS);
const EXPOSURE_LOSS = 2;

export type Camera = NonNullable<ReturnType<SeenNetwork['cameras']['get']>>;

/** Where a camera points follows from the time, so its sweep is never sent. */
export function coneOf({ x, y, facing, sweep, periodTicks, range }: Camera, tick: number): Cone {
  return { x, y, range, spread: SPREAD, facing: facing + sweep * Math.sin((2 * Math.PI * tick) / periodTicks) };
}

/** All that a camera sees in the course of a sweep. */
export function sweepOf({ x, y, facing, sweep, range }: Camera): Cone {
  return { x, y, range, facing, spread: sweep + SPREAD };
}

/** Whether any camera that works sees a point. */
export function watcherOf(network: Network, walls: Walls, tick: number): (point: Vector) => boolean {
  const cones: Cone[] = [];
  network.cameras.forEach((camera) => tick >= camera.blindUntil && cones.push(coneOf(camera, tick)));
  return (point) => cones.some((cone) => inCone(cone, point, walls));
}

export function expose(network: Network, seen: boolean): void {
  network.exposure = Math.min(Math.max(network.exposure + (seen ? EXPOSURE_GAIN : -EXPOSURE_LOSS), 0), 100);
}

export function blindCamera(network: Network, id: number, tick: number): Vector {
  const camera = network.cameras.get(id) ?? refuse('no-camera', 'There is no such camera.');
  if (tick < network.blindReadyAt) refuse('cooling-down', 'The camera link is cooling down.');
  camera.blindUntil = tick + BLIND_TICKS;
  network.blindReadyAt = tick + BLIND_COOL_DOWN_TICKS;
  return camera;
}
