import { crc32 } from 'node:zlib';
import type { Workload } from './workloads.ts';

// The rules that every system runs. Positions are whole numbers, and velocities stay on the server.

export const WORLD_SIZE = 8191;
export const MAX_SPEED = 20;
export const IDS = 65_536;
const PLAYER_SPEED = 8;
const LOG_LINES = 8;

export interface Position {
  x: number;
  y: number;
}

export interface Drone extends Position {
  vx: number;
  vy: number;
}

export interface Input {
  dx: number;
  dy: number;
}

/** Dice that cost each system the same. */
function hash(a: number, b: number): number {
  let bits = Math.imul(a ^ Math.imul(b, 0x9e3779b1), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35);
  return (bits ^ (bits >>> 13)) >>> 2;
}

const speedFrom = (bits: number): number => (bits % (2 * MAX_SPEED + 1)) - MAX_SPEED;
const within = (value: number): number => Math.min(Math.max(value, 0), WORLD_SIZE);

export function spawn(id: number, room: number): Drone {
  const [x, y, vx, vy] = [1, 2, 3, 4].map((part) => hash(id * 5 + part, room));
  return { x: x % WORLD_SIZE, y: y % WORLD_SIZE, vx: speedFrom(vx), vy: speedFrom(vy) };
}

export function steer(player: Position, { dx, dy }: Input): void {
  player.x = within(player.x + dx * PLAYER_SPEED);
  player.y = within(player.y + dy * PLAYER_SPEED);
}

export function fly(drone: Drone, id: number, tick: number, swerve: number): void {
  const dice = hash(id, tick);
  if (dice % 1000 < swerve * 1000) {
    drone.vx = speedFrom(dice >>> 10);
    drone.vy = speedFrom(dice >>> 20);
  }
  if (within(drone.x + drone.vx) !== drone.x + drone.vx) drone.vx = 0 - drone.vx;
  if (within(drone.y + drone.vy) !== drone.y + drone.vy) drone.vy = 0 - drone.vy;
  drone.x += drone.vx;
  drone.y += drone.vy;
}

export function sees(eye: Position, { x, y }: Position, sight: number): boolean {
  return (x - eye.x) ** 2 + (y - eye.y) ** 2 <= sight * sight;
}

interface Turnover {
  remove(id: number): void;
  add(id: number, drone: Drone): void;
  readonly news: { headline: string; log: Pick<string[], 'length' | 'push' | 'shift'> };
}

/** Replaces the oldest drones, and tells of it. */
export function turnOver(
  { entities, players, turnover = 0 }: Workload,
  tick: number,
  { remove, add, news }: Turnover,
): void {
  for (let count = (tick - 1) * turnover; count < tick * turnover; count++) {
    const id = (count + entities - players) % IDS;
    remove(count % IDS);
    add(id, spawn(id, tick));
  }
  news.headline = `Wave ${tick}`;
  if (news.log.push(`Drone ${hash(tick, 0) % IDS} is down`) > LOG_LINES) news.log.shift();
}

/** The ids of the drones that move. They are spread evenly among the rest, which is the worst case for us. */
export function moversOf({ entities, moving, players }: Workload): number[] {
  const stride = Math.floor((entities - players) / (moving - players));
  return Array.from({ length: moving - players }, (_, index) => index * stride);
}

/** A room, or what a player sees of it. */
export interface Scene {
  readonly players: { values(): Iterable<Position> };
  readonly drones?: { values(): Iterable<Position> };
  readonly headline?: string;
  readonly log?: Iterable<string>;
}

/** A summary that does not depend on the order of the entities. */
export function digestOf({ players, drones, headline, log = [] }: Scene, seen = (_drone: Position) => true): number {
  const entities = [...players.values(), ...[...(drones?.values() ?? [])].filter(seen)];
  return entities.reduce((digest, { x, y }) => digest + hash(x, y), crc32([headline, ...log].join()));
}

/** What a client reads of the strings, in a workload that has them. */
export const lengthOfNews = ({ headline, log }: { headline: string; log: Pick<readonly string[], 'at'> }): number =>
  headline.length + (log.at(-1)?.length ?? 0);
