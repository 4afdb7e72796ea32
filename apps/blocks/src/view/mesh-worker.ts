import { Terrain } from '../rules/terrain.ts';
import { meshOf } from './mesher.ts';
import { type Neighbourhood, Volume } from './volume.ts';

export interface MeshRequest {
  readonly seed: string;
  readonly generator: number;
  readonly key: number;
  readonly neighbourhood: Neighbourhood;
}

// A worker serves one world.
let terrain: Terrain | undefined;

onmessage = ({ data: { seed, generator, key, neighbourhood } }: MessageEvent<MeshRequest>) => {
  const mesh = meshOf(new Volume((terrain ??= new Terrain(seed, generator)), key, neighbourhood));
  const transfer = [mesh.solid, mesh.water].flatMap(({ corners, looks, indices }) => [
    corners.buffer,
    looks.buffer,
    indices.buffer,
  ]);
  postMessage(mesh, { transfer });
};
