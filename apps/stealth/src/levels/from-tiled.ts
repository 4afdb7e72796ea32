import type { Vector } from '@game/core';
import { keyAt, type Level, MAX_SIDE, type Tile, TILES } from '../rules/level.ts';
import { ticks } from '../rules/schema.ts';
import { checkLevel } from './check.ts';
import { MapError, readTiledMap, type TiledMap, type TiledObject } from './tiled.ts';

const PAINTED = Object.keys(TILES).filter((tile) => tile !== 'outside' && tile !== 'door');
const KINDS = ['start', 'treasure', 'exit', 'door', 'switch', 'camera', 'guard'];
const DEGREE = Math.PI / 180;

/** Reads a map and checks that it makes a good level. Throws a `MapError` that says why not. */
export async function readLevel(file: string): Promise<Level> {
  const map = await readTiledMap(file);
  const { rows, origin } = paint(map);
  const level = furnish(map, rows, origin);
  const problems = checkLevel(level, origin);
  if (problems.length) throw new MapError(problems.join('\n'));
  return level;
}

/** The plan is cut down to what is painted. `origin` is where its first cell is in the editor. */
function paint({ tiles }: TiledMap): { rows: string[][]; origin: Vector } {
  if (!tiles.length) throw new MapError('The map has no tiles.');
  const bound = (axis: 'x' | 'y', pick: (a: number, b: number) => number): number =>
    tiles.reduce((most, tile) => pick(most, tile[axis]), tiles[0][axis]);
  const origin = { x: bound('x', Math.min), y: bound('y', Math.min) };
  const [width, height] = [bound('x', Math.max) - origin.x + 1, bound('y', Math.max) - origin.y + 1];
  if (!(Math.max(width, height) <= MAX_SIDE))
    throw new MapError(`The map is ${width} by ${height} tiles. The most is ${MAX_SIDE} a side.`);
  const rows = Array.from({ length: height }, () => Array<string>(width).fill(TILES.outside));
  for (const { x, y, kind, layer } of tiles) {
    if (!PAINTED.includes(kind))
      throw new MapError(
        `The tile at (${x}, ${y}) of the layer "${layer}" has ${kind ? `the class "${kind}"` : 'no class'}. Give it one of: ${PAINTED.join(', ')}.`,
      );
    rows[y - origin.y][x - origin.x] = TILES[kind as Tile];
  }
  return { rows, origin };
}

function furnish({ objects, properties }: TiledMap, rows: string[][], origin: Vector): Level {
  const stray = objects.find(({ kind }) => kind && !KINDS.includes(kind));
  if (stray)
    throw new MapError(`The object ${stray.id} has the class "${stray.kind}". Give it one of: ${KINDS.join(', ')}.`);
  const byKind = Map.groupBy(objects, ({ kind }) => kind);
  const all = (kind: string): TiledObject[] => byKind.get(kind) ?? [];
  const placesOf = ({ id, kind, points }: TiledObject): Vector[] => {
    const places = points.map(({ x, y }) => ({ x: Math.floor(x) - origin.x, y: Math.floor(y) - origin.y }));
    if (places.length && places.every(({ x, y }) => rows[y]?.[x])) return places;
    throw new MapError(`The ${kind}, object ${id}, is outside the map.`);
  };
  const cellsOf = (object: TiledObject): number[] => placesOf(object).map(({ x, y }) => keyAt(x, y));
  const one = (kind: string): number => {
    if (all(kind).length !== 1)
      throw new MapError(`The map needs one object of the class "${kind}", and has ${all(kind).length}.`);
    return cellsOf(all(kind)[0])[0];
  };
  const text = (name: string): string =>
    String(properties.get(name.toLowerCase()) ?? '')
      .replace(/\r\n?/g, '\n')
      .trim();

  const switches = new Map(all('switch').map((each) => [each.id, cellsOf(each)[0]]));
  const doors = all('door').map((door) => {
    const [{ x, y }] = placesOf(door);
    // Tiled writes 0 for a reference to no object.
    const id = Number(door.properties.get('switch') ?? 0);
    const wired = id ? switches.get(id) : undefined;
    if (id !== 0 && wired === undefined)
      throw new MapError(`The "switch" property of the door, object ${door.id}, does not refer to a switch.`);
    rows[y][x] = TILES.door;
    return { cell: keyAt(x, y), switch: wired };
  });
  return {
    title: text('title'),
    briefings: { agent: text('agentBriefing'), handler: text('handlerBriefing') },
    plan: rows.map((row) => row.join('')),
    start: one('start'),
    treasure: one('treasure'),
    exit: one('exit'),
    switches: all('switch').map((each) => cellsOf(each)[0]),
    doors,
    cameras: all('camera').map((camera) => cameraOf(camera, placesOf(camera)[0])),
    // An open line is walked there and back.
    routes: all('guard').map((guard) => [
      ...cellsOf(guard),
      ...(guard.closed ? [] : cellsOf(guard).slice(1, -1).reverse()),
    ]),
  };
}

function cameraOf({ id, properties }: TiledObject, { x, y }: Vector): Level['cameras'][number] {
  const number = (name: string, usual: number, least: number, most: number): number => {
    const value = Number(properties.get(name) ?? usual);
    if (value >= least && value <= most) return value;
    throw new MapError(`The "${name}" of the camera, object ${id}, must be a number from ${least} to ${most}.`);
  };
  return {
    x: x + 0.5,
    y: y + 0.5,
    facing: number('facing', 90, -360, 360) * DEGREE,
    sweep: number('sweep', 40, 0, 180) * DEGREE,
    periodTicks: ticks(number('period', 6, 1, 60)),
    range: number('range', 5, 1, 12),
  };
}
