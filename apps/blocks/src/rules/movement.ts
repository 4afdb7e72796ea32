import { BLOCK, isSolid, type Place, SEA } from './cells.ts';
import { type Body, FULL_TILT, type Input } from './schema.ts';
import type { Terrain } from './terrain.ts';
import type { World } from './world.ts';

export const BODY = { radius: 0.3, height: 1.8, eyes: 1.62 };
/** In blocks a second. Nothing goes a whole block in a tick, so nothing passes through one. */
const SPEEDS = { walk: 4.4, sprint: 6.8, wade: 2.8, jump: 9.5, fall: 18, swim: 4, sink: 2 };
const GRAVITY = 30;
/** Keeps a body that stands against a cell from counting as in it. */
const SKIN = 1e-4;

export function touches({ x, y, z }: Readonly<Place>, cell: Readonly<Place>): boolean {
  const reach = BODY.radius + 0.5 - SKIN;
  return (
    Math.abs(cell.x + 0.5 - x) < reach &&
    Math.abs(cell.y + 0.5 - y) < reach &&
    cell.z + 1 > z + SKIN &&
    cell.z < z + BODY.height - SKIN
  );
}

function collides(world: World, x: number, y: number, z: number): boolean {
  const reach = BODY.radius - SKIN;
  for (let cellX = Math.floor(x - reach); cellX < x + reach; cellX++) {
    for (let cellY = Math.floor(y - reach); cellY < y + reach; cellY++) {
      for (let cellZ = Math.floor(z + SKIN); cellZ < z + BODY.height - SKIN; cellZ++)
        if (isSolid(world.blockAt(cellX, cellY, cellZ))) return true;
    }
  }
  return false;
}

/** Goes `way` along one axis, or up to what is in the way. Returns whether that is a step low enough to hop onto. */
function stride(world: World, body: Body, axis: 'x' | 'y', way: number): boolean {
  if (!way) return false;
  body[axis] += way;
  const { x, y, z } = body;
  if (!collides(world, x, y, z)) return false;
  body[axis] =
    way > 0 ? Math.floor(body[axis] + BODY.radius) - BODY.radius : Math.ceil(body[axis] - BODY.radius) + BODY.radius;
  return !collides(world, x, y, z + 1.2) || !collides(world, x, y, Math.floor(z + SKIN) + 1);
}

export function moveBody(world: World, body: Body, input: Readonly<Input>, dt: number): void {
  Object.assign(body, input.look);
  if (!world.isLoaded(body)) return;
  // Someone has built where this player left the world, or where they arrive.
  if (collides(world, body.x, body.y, body.z)) {
    const corners = [-1, 1].flatMap((dx) => [-1, 1].map((dy) => ({ x: body.x + dx, y: body.y + dy, z: 0 })));
    if (corners.every((corner) => world.isLoaded(corner))) body.z = Math.floor(body.z) + 1;
    return;
  }
  const wet = world.blockAt(Math.floor(body.x), Math.floor(body.y), Math.floor(body.z + 0.4)) === BLOCK.water;
  const speed = wet ? SPEEDS.wade : input.sprint ? SPEEDS.sprint : SPEEDS.walk;
  const scale = (speed * dt) / Math.max(Math.sqrt(input.x * input.x + input.y * input.y), FULL_TILT);
  const hops = +stride(world, body, 'x', input.x * scale) + +stride(world, body, 'y', input.y * scale) > 0;

  const standing = body.rising <= 0 && collides(world, body.x, body.y, body.z - 0.01);
  if (hops ? standing || wet : standing && input.jump && !wet) body.rising = SPEEDS.jump;
  else if (wet && input.jump) body.rising = Math.max(body.rising, SPEEDS.swim);
  else if (standing) return void (body.rising = 0);
  body.rising = Math.max(body.rising - GRAVITY * dt, wet ? -SPEEDS.sink : -SPEEDS.fall);
  body.z += body.rising * dt;
  if (!collides(world, body.x, body.y, body.z)) return;
  body.z = body.rising > 0 ? Math.floor(body.z + BODY.height) - BODY.height : Math.ceil(body.z);
  body.rising = 0;
}

/** Open, dry ground near the middle of the world. Seats are spread a little, so that players do not arrive in each other. */
export function arrivalOf(terrain: Terrain, seat: number): Place {
  for (let ring = 0; ; ring++) {
    for (const [dx, dy] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ]) {
      const [x, y] = [dx * ring * 8 + 2 * (seat % 3), dy * ring * 8 + 2 * (Math.floor(seat / 3) % 3)];
      const height = terrain.heightAt(x, y);
      if ((height > SEA + 1 && terrain.ceilingAt(x, y) === height) || ring > 200)
        return { x: x + 0.5, y: y + 0.5, z: height + 1 };
    }
  }
}
