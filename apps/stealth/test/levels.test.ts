import { openLibrary } from '@game/server';
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { guest, scratchFolder, serve } from '../../../packages/server/test/harness.ts';
import { stealth, stealthBackend, unlockedBackend } from '../src/index.ts';
import { checkLevel } from '../src/levels/check.ts';
import { readLevel } from '../src/levels/from-tiled.ts';
import { PRACTICE } from '../src/view/practice.ts';
import { LEVELS, MISSIONS } from './missions.ts';

const GALLERY = MISSIONS[3];
const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

/** Saves a copy of the fourth mission. `change` edits its parts, and may return a function that edits each file's text. */
function saved(change) {
  const [map, tileset] = ['mission-4.tmj', 'building.tsj'].map((name) =>
    JSON.parse(readFileSync(join(LEVELS, name), 'utf8')),
  );
  const [tiles, { objects }] = map.layers;
  const folder = scratchFolder();
  const returned = change({
    map,
    tileset,
    tiles,
    objects,
    find: (type) => objects.find((object) => object.type === type),
  });
  const edit = typeof returned === 'function' ? returned : (text) => text;
  writeFileSync(join(folder, 'building.tsj'), edit(JSON.stringify(tileset, null, 1)));
  writeFileSync(join(folder, 'map.tmj'), edit(JSON.stringify(map, null, 1)));
  return join(folder, 'map.tmj');
}

const packed =
  (compression, pack) =>
  ({ tiles }) =>
    Object.assign(tiles, {
      encoding: 'base64',
      compression,
      data: pack(Buffer.from(Uint32Array.from(tiles.data).buffer)).toString('base64'),
    });
const moveTo = (object, x, y) => Object.assign(object, { x: x * 96 + 48, y: y * 96 + 48 });

describe('a map loads the same', () => {
  it.each(
    Object.entries({
      'in base64': packed('', (bytes) => bytes),
      'with zlib': packed('zlib', deflateSync),
      'with gzip': packed('gzip', gzipSync),
      'with a BOM, CRLF and blank lines': () => (text) => `\ufeff\r\n${text.replaceAll('\n', '\r\n\r\n')}`,
      'with flipped and turned tiles': ({ tiles }) =>
        (tiles.data = tiles.data.map((gid, at) => gid && gid + (at % 16) * 2 ** 28)),
      'in nested groups that are offset': ({ map }) => {
        const [tiles, things] = map.layers;
        for (const object of things.objects) object.x += 200;
        map.layers = [
          {
            type: 'group',
            offsetx: 96,
            offsety: -192,
            layers: [tiles, { type: 'group', offsetx: -200, layers: [things] }],
          },
          { type: 'imagelayer' },
        ];
      },
      'with its walls on a layer above the floor': ({ map, tiles }) => {
        map.layers.push({ ...tiles, data: tiles.data.map((gid) => (gid > 3 ? gid : 0)) });
        tiles.data = tiles.data.map((gid) => (gid > 3 ? 1 : gid));
      },
      'with its tileset embedded, after another': ({ map, tileset, tiles }) => {
        map.tilesets = [
          { firstgid: 1, name: 'other' },
          { ...tileset, firstgid: 101 },
        ];
        tiles.data = tiles.data.map((gid) => gid && gid + 100);
      },
      'from Tiled 1.9, and in other letter case': () => (text) =>
        text
          .replace(/"type": "(door|camera|guard|wall|floor)"/g, (_all, name) => `"class": "${name.toUpperCase()}"`)
          .replace('"title"', '"Title"'),
      'with rectangles and tiles for points, and a note': ({ find, objects, tileset }) => {
        const [start, exit, treasure] = ['start', 'exit', 'treasure'].map(find);
        Object.assign(start, { x: start.x - 148, y: start.y - 48, width: 296, height: 96 });
        Object.assign(treasure, { x: treasure.x + 48, y: treasure.y - 48, width: 96, height: 96, rotation: 90 });
        Object.assign(exit, { x: exit.x - 48, y: exit.y + 48, width: 96, height: 96, gid: 8 + 2 ** 31, type: '' });
        tileset.tiles.push({ id: 7, type: 'exit' });
        objects.push({ id: 99, x: -500, y: 0, text: { text: 'To do' } });
      },
    }),
  )('%s', async (_how, change) => {
    expect(await readLevel(saved(change))).toEqual(GALLERY);
  });

  it('as Tiled 1.8 saved it: endless, in zstd chunks, with an XML tileset', async () => {
    expect(await readLevel(fixture('endless.tmj'))).toEqual(await readLevel(fixture('plain.tmj')));
  });
});

it.each(
  Object.entries({
    'is XML. In Tiled, save it as a JSON map': () => () => '<?xml version="1.0"?><map/>',
    'is not JSON': () => (text) => text.slice(0, 300),
    'is not UTF-8': () => (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    'Only an orthogonal map': ({ map }) => (map.orientation = 'isometric'),
    'There is no file': ({ map }) => (map.tilesets[0].source = 'gone.tsx'),
    'has 404 tiles, but its size needs 405': ({ tiles }) => tiles.data.pop(),
    'The zlib data of the layer "Building" is damaged': packed('zlib', () => deflateSync(Buffer.alloc(50_000_000))),
    'The zstd data of the layer "Building" is damaged': packed('zstd', (bytes) => bytes),
    'has over 1000000 cells': ({ tiles }) => Object.assign(tiles, { width: 1e6, height: 1e6 }),
    'nested over 32 deep': ({ map }) => Array.from({ length: 40 }, () => (map.layers = [{ layers: map.layers }])),
    'The most is 64 a side': ({ map, tiles }) => map.layers.push({ ...tiles, offsetx: 96 * 50 }),
    'The tile at (2, 0) of the layer "Building" has no class': ({ tiles }) => (tiles.data[2] = 30),
    'has the class "gaurd"': ({ find }) => (find('guard').type = 'gaurd'),
    'made from a template': ({ find }) => (find('door').template = 'door.tx'),
    'needs one object of the class "exit", and has 0': ({ find }) => (find('exit').type = ''),
    'is outside the map': ({ find }) => moveTo(find('exit'), 40, 2),
    'does not refer to a switch': ({ find }) => (find('switch').type = ''),
    'The "range" of the camera': ({ find }) => (find('camera').properties[2].value = 'far'),
    'needs a property "title"': ({ map }) => map.properties.pop(),
    'The start at (0, 0) is not on a floor': ({ find }) => moveTo(find('start'), 0, 0),
    'open to the outside at': ({ tiles }) => (tiles.data[3] = 1),
    'The Agent could win alone': ({ find }) => [moveTo(find('exit'), 12, 13), moveTo(find('treasure'), 14, 13)],
    'The treasure at (2, 7) cannot be reached': ({ find }) => moveTo(find('switch'), 4, 7),
    'guards pass no doors': ({ find }) => (find('guard').polygon[1].x = -480),
  }),
)('says of a bad map that it "%s"', async (message, change) => {
  await expect(readLevel(saved(change))).rejects.toThrow(message);
});

it('has a practice level that passes the same checks', () => {
  expect(checkLevel(PRACTICE)).toEqual([]);
});

it('imports a level beside a running server, which plays it at once and keeps it through a restart', async () => {
  const DATA_DIR = scratchFolder();
  const settings = { games: [stealth], backends: [unlockedBackend], database: join(DATA_DIR, 'games.db') };
  const command = fileURLToPath(new URL('../src/import-level.ts', import.meta.url));
  const run = (...args) =>
    new Promise((resolve) =>
      execFile(
        process.execPath,
        ['--import=tsx', '--conditions=@game/source', command, ...args],
        { env: { DATA_DIR } },
        (error, out, problem) => resolve([error?.code ?? 0, (out + problem).trim()]),
      ),
    );
  const opened = async (server, mission) => {
    const { view } = await (await guest(server)).createMatch(stealth, { options: { mission } });
    return [view.title, view.last];
  };
  const mine = saved(({ map }) => (map.properties[2].value = 'Mine'));

  const first = await serve(settings);
  expect(await run(mine, '--check')).toEqual([0, '"Mine" is a good level. Nothing was stored.']);
  expect(await run(saved(({ map }) => map.properties.pop()))).toEqual([1, expect.stringContaining('"title"')]);
  await expect(opened(first, 6)).rejects.toThrow('There is no mission 6.');
  expect([await run(mine), await run(mine, '--mission', '2')]).toEqual([
    [0, '"Mine" is now mission 6.'],
    [0, '"Mine" is now mission 2.'],
  ]);
  expect([await opened(first, 5), await opened(first, 6)]).toEqual([
    ['The crown vault', false],
    ['Mine', true],
  ]);
  await first.close();
  const second = await serve(settings);
  expect([await opened(second, 1), await opened(second, 2)]).toEqual([
    ['The side door', false],
    ['Mine', false],
  ]);
  await second.close();

  const library = await openLibrary(stealth, settings.database);
  await library.put('mission-1', { version: 2, value: {} });
  await library.close();
  await expect(serve(settings)).rejects.toThrow('Mission 1 was stored by a newer release.');
}, 60_000);

it('locks the missions that a player has not reached', async () => {
  const client = await guest(await serve({ games: [stealth], backends: [stealthBackend] }));
  await expect(client.createMatch(stealth, { options: { mission: 2 } })).rejects.toMatchObject({ code: 'locked' });
});
