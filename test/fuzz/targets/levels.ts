import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateSync, gzipSync, zstdCompressSync } from 'node:zlib';
import { readLevel } from '../../../apps/stealth/src/levels/from-tiled.ts';
import { MapError } from '../../../apps/stealth/src/levels/tiled.ts';
import { levelType } from '../../../apps/stealth/src/rules/level.ts';
import { nodeOf, snapshotOf } from '../../../packages/core/src/engine.ts';
import { damagedBytes, damagedJson, outcome } from '../damage.ts';

export const RUNS = 100;

const folder = mkdtempSync(join(tmpdir(), 'game-fuzz-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

const read = (name) => readFileSync(join(import.meta.dirname, '../../../apps/stealth', name));
const MAPS = ['levels/mission-4.tmj', 'test/fixtures/endless.tmj', 'test/fixtures/plain.tmj'].map((name) =>
  JSON.parse(read(name)),
);
const TILESETS = { 'building.tsj': read('levels/building.tsj'), 'building.tsx': read('test/fixtures/building.tsx') };
const PACKERS = { '': (bytes) => bytes, zlib: deflateSync, gzip: gzipSync, zstd: zstdCompressSync };

/** A level that is accepted must fit the game's schema. */
async function load(map, tilesets) {
  for (const [name, content] of Object.entries({ ...TILESETS, ...tilesets, 'map.tmj': map }))
    writeFileSync(join(folder, name), content instanceof Uint8Array ? content : JSON.stringify(content));
  snapshotOf(nodeOf(levelType), await readLevel(join(folder, 'map.tmj')), 'level');
}

const [gallery] = MAPS;
const [tiles, things] = gallery.layers;
const packed = (compression, bytes) => ({ ...tiles, compression, data: Buffer.from(bytes).toString('base64') });

export function run(random) {
  const map = random.pick(MAPS);
  const compression = random.pick(Object.keys(PACKERS));
  const data = damagedBytes(random, PACKERS[compression](Buffer.from(Uint32Array.from(tiles.data).buffer)));
  const changed = () => load(damagedJson(random, map));
  return outcome(
    MapError,
    random.pick([
      changed,
      changed,
      changed,
      () => load(damagedBytes(random, Buffer.from(JSON.stringify(map)))),
      () => load({ ...gallery, layers: [packed(compression, data), things] }),
      () => load({ ...gallery, layers: [damagedJson(random, { ...tiles, offsetx: 0, offsety: 0 }), things] }),
      () => load(gallery, { 'building.tsj': damagedJson(random, JSON.parse(TILESETS['building.tsj'])) }),
      () =>
        load(
          { ...gallery, tilesets: [{ firstgid: 1, source: 'building.tsx' }] },
          { 'building.tsx': damagedBytes(random, TILESETS['building.tsx']) },
        ),
    ]),
  );
}

const many = (length, make) => Array.from({ length }, (_, at) => make(at));
const refuses = (changes, why, tilesets) =>
  assert.rejects(
    load({ ...gallery, ...changes }, tilesets),
    (error) => error instanceof MapError && why.test(error.message),
  );
const square = (side, gid) => ({
  ...packed('zlib', deflateSync(new Uint32Array(side * side).fill(gid))),
  width: side,
  height: side,
});

export const extremes = {
  'many empty layers that unpack to a million cells': () =>
    refuses({ layers: Array(150).fill(square(1000, 0)) }, /cells/),
  'a zstd window of nearly 2 GiB': () =>
    refuses(
      { layers: [packed('zstd', [0x28, 0xb5, 0x2f, 0xfd, 0, 0xa7, ...many(50, () => [8, 0, 0, 1]).flat(), 1, 0, 0])] },
      /zstd|tiles/,
    ),
  'many tiles, from a tileset of many': () =>
    refuses({ layers: [square(500, 99_999)] }, /500 by 500/, {
      'building.tsj': { tiles: many(50_000, (id) => ({ id })) },
    }),
  'one large tileset, named many times': () =>
    refuses({ tilesets: many(10_000, () => gallery.tilesets[0]) }, /tilesets/, {
      'building.tsj': { tiles: many(50_000, (id) => ({ id })) },
    }),
  'many doors': () =>
    refuses(
      { layers: [tiles, { objects: [...things.objects, ...many(60_000, () => ({ type: 'door', x: 99, y: 99 }))] }] },
      /door/,
    ),
  'a file full of layers': () => refuses({ layers: many(660_000, () => ({})) }, /no tiles/),
  'a file full of wrong values': () => refuses({ layers: [{ objects: many(990_000, () => 0) }] }, /objects/),
  'a tileset that is a pipe'() {
    execFileSync('mkfifo', [join(folder, 'pipe')]);
    return refuses({ tilesets: [{ firstgid: 1, source: 'pipe' }] }, /not a file/);
  },
};
