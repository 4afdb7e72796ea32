import { XMLParser } from 'fast-xml-parser';
import { readFile, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { unzipSync, zstdDecompressSync } from 'node:zlib';
import { z } from 'zod';

// Reads Tiled's JSON map format, and knows nothing of the game.

/** What is wrong with a file, in words for the person who made it. */
export class MapError extends Error {}

const MAX_FILE_BYTES = 2_000_000;
/** In all layers together, empty ones included. */
const MAX_CELLS = 1_000_000;
const MAX_TILESETS = 32;
const MAX_GROUP_DEPTH = 32;
/** The top four bits of a tile's id say how it is flipped or turned. */
const ID_MASK = 0x0fff_ffff;

/** Like `z.array`, but it stops at the first bad item. A million issues would take a gigabyte. */
function listOf<T>(item: z.ZodType<T>): z.ZodType<T[], unknown[]> {
  return z.array(z.unknown()).transform((inputs, { issues }) => {
    const items: T[] = [];
    for (const input of inputs) {
      const { data, error } = item.safeParse(input);
      if (error) {
        const [{ message, path }] = error.issues;
        issues.push({ code: 'custom', message, path: [items.length, ...path], input });
        return z.NEVER;
      }
      items.push(data);
    }
    return items;
  });
}

const properties = listOf(z.object({ name: z.string(), value: z.unknown() })).default([]);
/** Tiled 1.9 wrote `class`, where those before and after write `type`. */
const classed = { type: z.string().optional(), class: z.string().optional() };
const tileData = z.union([z.string(), listOf(z.int().nonnegative())]);
const points = listOf(z.object({ x: z.number(), y: z.number() })).optional();
const zero = z.number().default(0);
const side = z.int().nonnegative();

const objectSchema = z.object({
  ...classed,
  ...{ id: zero, x: zero, y: zero, width: zero, height: zero, rotation: zero },
  gid: z.int().optional(),
  template: z.string().optional(),
  polyline: points,
  polygon: points,
  properties,
});

const layerSchema = z.object({
  name: z.string().default(''),
  ...{ offsetx: zero, offsety: zero, width: side.default(0), height: side.default(0) },
  compression: z.string().default(''),
  data: tileData.optional(),
  chunks: listOf(z.object({ x: z.int(), y: z.int(), width: side, height: side, data: tileData })).optional(),
  objects: listOf(objectSchema).default([]),
  layers: z.array(z.unknown()).default([]),
});

const tilesetSchema = z.object({
  objectalignment: z.string().default('unspecified'),
  tiles: listOf(z.object({ id: z.coerce.number(), ...classed })).default([]),
});

const mapSchema = z.object({
  orientation: z.literal('orthogonal', 'Only an orthogonal map can be a level'),
  tilewidth: z.number().min(1),
  tileheight: z.number().min(1),
  layers: z.array(z.unknown()),
  tilesets: z
    .array(z.unknown())
    .max(MAX_TILESETS)
    .pipe(listOf(z.looseObject({ firstgid: z.int(), source: z.string().optional(), name: z.string().default('') }))),
  properties,
});

type Layer = z.infer<typeof layerSchema>;
type Tileset = { firstgid: number; alignment: string; kinds: Map<number, string> };
type Point = { x: number; y: number };

export interface TiledObject {
  readonly id: number;
  readonly kind: string;
  /** Its middle, or each corner of a line or polygon. */
  readonly points: Point[];
  readonly closed: boolean;
  readonly properties: ReadonlyMap<string, unknown>;
}

/** Positions are in cells. Classes and the names of properties are in lower case. */
export interface TiledMap {
  /** From the lowest layer up. */
  readonly tiles: (Point & { kind: string; layer: string })[];
  readonly objects: TiledObject[];
  readonly properties: ReadonlyMap<string, unknown>;
}

export async function readTiledMap(file: string): Promise<TiledMap> {
  const text = await readText(file);
  if (text.startsWith('<')) throw new MapError(`${file} is XML. In Tiled, save it as a JSON map (.tmj).`);
  const map = parsed(mapSchema, parseJson(text, file), 'The map');
  const tilesets: Tileset[] = [];
  for (const { firstgid, source, ...embedded } of map.tilesets) {
    const tileset = source ? await readTileset(resolve(dirname(file), source)) : embedded;
    const { tiles, objectalignment } = parsed(tilesetSchema, tileset, `The tileset ${source ?? embedded.name}`);
    tilesets.push({
      firstgid,
      alignment: objectalignment,
      kinds: new Map(tiles.map((tile) => [tile.id, classOf(tile)])),
    });
  }
  const read: TiledMap = { tiles: [], objects: [], properties: byName(map.properties) };
  let cells = 0;
  const visit = (layers: unknown[], origin: Point, depth: number): void => {
    if (depth > MAX_GROUP_DEPTH) throw new MapError(`Groups are nested over ${MAX_GROUP_DEPTH} deep.`);
    for (const each of layers) {
      const layer = parsed(layerSchema, each, 'A layer');
      for (const { width, height } of chunksOf(layer))
        if ((cells += width * height) > MAX_CELLS)
          throw new MapError(`The map has over ${MAX_CELLS} cells in its layers.`);
      const offset = { x: origin.x + layer.offsetx, y: origin.y + layer.offsety };
      const inCells = ({ x, y }: Point): Point => ({
        x: (x + offset.x) / map.tilewidth,
        y: (y + offset.y) / map.tileheight,
      });
      const shift = inCells({ x: 0, y: 0 });
      for (const { x, y, gid } of tilesOf(layer)) {
        const { kind } = tileOf(tilesets, gid);
        read.tiles.push({ x: Math.round(x + shift.x), y: Math.round(y + shift.y), kind, layer: layer.name });
      }
      for (const object of layer.objects) read.objects.push(objectOf(object, tilesets, inCells));
      visit(layer.layers, offset, depth + 1);
    }
  };
  visit(map.layers, { x: 0, y: 0 }, 0);
  return read;
}

/** The decoder drops a BOM. */
async function readText(file: string): Promise<string> {
  const unreadable = ({ code }: NodeJS.ErrnoException): never => {
    throw new MapError(code === 'ENOENT' ? `There is no file ${file}.` : `${file} cannot be read (${code}).`);
  };
  const stats = await stat(file).catch(unreadable);
  if (!stats.isFile()) throw new MapError(`${file} is not a file.`);
  if (stats.size > MAX_FILE_BYTES) throw new MapError(`${file} is over ${MAX_FILE_BYTES} bytes.`);
  const bytes = await readFile(file).catch(unreadable);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).trim();
  } catch {
    throw new MapError(`${file} is not UTF-8 text. Save it again from Tiled.`);
  }
}

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new MapError(`${file} is not JSON: ${(error as Error).message}.`);
  }
}

function parsed<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const { data, error } = schema.safeParse(value);
  if (error)
    throw new MapError(`${what} cannot be used, at "${error.issues[0].path.join('.')}": ${error.issues[0].message}.`);
  return data;
}

async function readTileset(file: string): Promise<unknown> {
  const text = await readText(file);
  if (!text.startsWith('<')) return parseJson(text, file);
  const options = { ignoreAttributes: false, attributeNamePrefix: '', isArray: (name: string) => name === 'tile' };
  try {
    const { tileset } = new XMLParser(options).parse(text, true);
    return { ...tileset, tiles: tileset.tile };
  } catch (error) {
    throw new MapError(`${file} is not a tileset: ${(error as Error).message}.`);
  }
}

/** A value of a class of the user's own is given as JSON. */
function byName(list: z.infer<typeof properties>): Map<string, unknown> {
  return new Map(
    list.map(({ name, value }) => [
      name.trim().toLowerCase(),
      value && typeof value === 'object' ? JSON.stringify(value) : value,
    ]),
  );
}

function classOf(thing: { type?: string; class?: string }): string {
  return (thing.type || thing.class || '').trim().toLowerCase();
}

function tileOf(tilesets: Tileset[], gid: number): { kind: string; alignment: string } {
  const id = gid & ID_MASK;
  const tileset = tilesets.findLast(({ firstgid }) => firstgid <= id);
  if (!tileset) throw new MapError(`No tileset has the tile ${id}.`);
  return { kind: tileset.kinds.get(id - tileset.firstgid) ?? '', alignment: tileset.alignment };
}

function chunksOf({ chunks, data, width, height }: Layer): NonNullable<Layer['chunks']> {
  return chunks ?? (data ? [{ x: 0, y: 0, width, height, data }] : []);
}

function* tilesOf(layer: Layer): Iterable<Point & { gid: number }> {
  const { name, compression } = layer;
  for (const chunk of chunksOf(layer)) {
    const count = chunk.width * chunk.height;
    const gids = typeof chunk.data === 'string' ? unpack(chunk.data, compression, count, name) : chunk.data;
    if (gids.length !== count)
      throw new MapError(`The layer "${name}" has ${gids.length} tiles, but its size needs ${count}.`);
    for (const [at, gid] of gids.entries())
      if (gid & ID_MASK) yield { x: chunk.x + (at % chunk.width), y: chunk.y + Math.floor(at / chunk.width), gid };
  }
}

function unpack(base64: string, compression: string, count: number, layer: string): number[] {
  if (!['', 'zlib', 'gzip', 'zstd'].includes(compression))
    throw new MapError(`The layer "${layer}" has a compression that Tiled does not write: ${compression}.`);
  try {
    let bytes: Buffer = Buffer.from(base64, 'base64');
    const unpacker = compression === 'zstd' ? zstdDecompressSync : unzipSync;
    if (compression) bytes = unpacker(bytes, { maxOutputLength: 4 * count });
    return Array.from({ length: bytes.length >> 2 }, (_, at) => bytes.readUInt32LE(4 * at));
  } catch (error) {
    throw new MapError(`The ${compression} data of the layer "${layer}" is damaged: ${(error as Error).message}.`);
  }
}

function objectOf(
  object: Layer['objects'][number],
  tilesets: Tileset[],
  inCells: (pixels: Point) => Point,
): TiledObject {
  const { id, width, height, gid, polyline, polygon } = object;
  if (object.template)
    throw new MapError(`The object ${id} is made from a template. In Tiled, right-click it and detach it.`);
  const tile = gid ? tileOf(tilesets, gid) : undefined;
  // A shape hangs from its top left corner. A tile stands on its bottom left one, unless its tileset says otherwise.
  const anchor = !tile ? 'topleft' : tile.alignment === 'unspecified' ? 'bottomleft' : tile.alignment;
  const half = (start: string, end: string): number => (+anchor.includes(start) - +anchor.includes(end)) / 2;
  const corners = polyline ?? polygon ?? [{ x: width * half('left', 'right'), y: height * half('top', 'bottom') }];
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((object.rotation * Math.PI) / 180));
  return {
    id,
    kind: classOf(object) || (tile?.kind ?? ''),
    points: corners.map(({ x, y }) => inCells({ x: object.x + x * cos - y * sin, y: object.y + x * sin + y * cos })),
    closed: !!polygon,
    properties: byName(object.properties),
  };
}
