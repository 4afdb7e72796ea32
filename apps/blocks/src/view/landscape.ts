import type { Grid, ReadonlyGrid } from '@game/core';
import { BufferAttribute, BufferGeometry, Group, type Material, Mesh, Sphere, Vector3 } from 'three';
import { beside, BLOCK, CHUNK, chunksAround, cornerOf } from '../rules/cells.ts';
import { editOf } from '../rules/world.ts';
import type { Materials } from './materials.ts';
import type { MeshRequest } from './mesh-worker.ts';
import type { ChunkMesh, Faces } from './mesher.ts';

const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]));
/** Each worker is kept this many requests ahead, so that it does not wait for a frame. */
const QUEUE = 2;
const UPLOADS_A_FRAME = 4;

interface Chunk {
  edits: ReadonlyGrid;
  /** Whether its meshes, with any that are being made, are behind its edits or its neighbours'. */
  stale: boolean;
  busy: boolean;
  meshes: Mesh[];
}

/** The meshes of the chunks in range. Workers make them, nearest first. */
export class Landscape {
  readonly group = new Group();
  readonly #chunks = new Map<number, Chunk>();
  readonly #workers: { worker: Worker; keys: number[] }[];
  readonly #finished: { key: number; mesh: ChunkMesh }[] = [];
  #wanted: number[] = [];
  #centre = NaN;
  #range = 0;

  constructor(
    private readonly materials: Materials,
    private readonly land: Pick<MeshRequest, 'seed' | 'generator'>,
  ) {
    this.group.matrixAutoUpdate = false;
    this.#workers = Array.from({ length: Math.min(Math.max(navigator.hardwareConcurrency - 1, 1), 3) }, () => {
      const worker = new Worker(new URL('./mesh-worker.ts', import.meta.url), { type: 'module' });
      const keys: number[] = [];
      worker.onmessage = ({ data: mesh }: MessageEvent<ChunkMesh>) => {
        this.#finished.push({ key: keys.shift()!, mesh });
        this.#assign();
      };
      return { worker, keys };
    });
  }

  /** How many chunks in range are not drawn as they are. */
  get pending(): number {
    return this.#wanted.reduce((count, key) => {
      const chunk = this.#chunks.get(key);
      return count + +(!chunk || chunk.stale || chunk.busy);
    }, 0);
  }

  /** A chunk has arrived, or may have changed. One that leaves the view, as at a reconnection, stays drawn while it is in range. */
  set(key: number, edits: ReadonlyGrid): void {
    const chunk = this.#chunks.get(key);
    const before = chunk?.edits;
    const touch = (dx: number, dy: number): void => {
      const other = this.#chunks.get(beside(key, dx, dy));
      if (other) other.stale = true;
    };
    const reached = new Set<number>();
    edits.differences((cell, edit) => {
      const lamp = edit === editOf(BLOCK.lamp) || before?.get(cell) === editOf(BLOCK.lamp);
      const sideOf = (at: number): number => (at === 0 ? -1 : at === CHUNK - 1 ? 1 : 0);
      reached.add(lamp ? -1 : 4 + sideOf(cell % CHUNK) + 3 * sideOf(Math.floor(cell / CHUNK) % CHUNK));
    }, before);
    for (const index of reached) {
      const [dx, dy] = AROUND[index] ?? [];
      for (const [x, y] of index < 0
        ? AROUND
        : [
            [0, 0],
            [dx, 0],
            [0, dy],
            [dx, dy],
          ])
        touch(x, y);
    }
    if (chunk) chunk.edits = edits;
    else this.#chunks.set(key, { edits, stale: true, busy: false, meshes: [] });
  }

  /** Call it on each frame, with the player's chunk and the view's chunks. */
  update(centre: number, range: number, inView: ReadonlyMap<number, unknown>): void {
    if (centre !== this.#centre || range !== this.#range) {
      [this.#centre, this.#range, this.#wanted] = [centre, range, chunksAround(centre, range)];
      const wanted = new Set(this.#wanted);
      for (const [key, chunk] of this.#chunks) {
        for (const mesh of chunk.meshes) mesh.visible = wanted.has(key);
        if (wanted.has(key) || inView.has(key)) continue;
        this.#show(chunk, []);
        this.#chunks.delete(key);
      }
    }
    for (const { key, mesh } of this.#finished.splice(0, UPLOADS_A_FRAME)) {
      const chunk = this.#chunks.get(key);
      const { solid, water } = this.materials;
      if (!chunk?.busy) continue;
      this.#show(chunk, [...meshFor(key, mesh, mesh.solid, solid), ...meshFor(key, mesh, mesh.water, water)]);
      chunk.busy = false;
    }
    this.#assign();
  }

  destroy(): void {
    for (const { worker } of this.#workers) worker.terminate();
    for (const chunk of this.#chunks.values()) this.#show(chunk, []);
    this.group.removeFromParent();
  }

  #assign(): void {
    for (const key of this.#wanted) {
      const chunk = this.#chunks.get(key);
      if (!chunk?.stale || chunk.busy) continue;
      const idlest = this.#workers.reduce((best, each) => (each.keys.length < best.keys.length ? each : best));
      if (idlest.keys.length >= QUEUE) return;
      const neighbourhood = AROUND.map(
        ([dx, dy]) => (this.#chunks.get(beside(key, dx, dy))?.edits as Grid | undefined)?.blocks ?? [],
      );
      idlest.worker.postMessage({ ...this.land, key, neighbourhood } satisfies MeshRequest);
      idlest.keys.push(key);
      Object.assign(chunk, { stale: false, busy: true });
    }
  }

  #show(chunk: Chunk, meshes: Mesh[]): void {
    for (const mesh of chunk.meshes) mesh.removeFromParent().geometry.dispose();
    for (const mesh of meshes) this.group.add(mesh);
    chunk.meshes = meshes;
  }
}

function meshFor(
  key: number,
  { lowest, highest }: ChunkMesh,
  { corners, looks, indices }: Faces,
  material: Material,
): Mesh[] {
  if (!indices.length) return [];
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(corners, 4))
    .setAttribute('look', new BufferAttribute(looks, 4))
    .setIndex(new BufferAttribute(indices, 1));
  const middle = new Vector3(CHUNK / 2, CHUNK / 2, (lowest + highest) / 2);
  geometry.boundingSphere = new Sphere(middle, Math.hypot(CHUNK, CHUNK, highest - lowest) / 2);
  const mesh = new Mesh(geometry, material);
  const { x, y } = cornerOf(key);
  mesh.position.set(x, y, 0);
  mesh.matrixAutoUpdate = false;
  mesh.updateMatrix();
  return [mesh];
}
