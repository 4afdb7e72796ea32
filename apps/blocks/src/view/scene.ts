import type { MatchView } from '@game/client';
import * as three from 'three';
import { BLOCK, CHUNK, chunkKey, type Place } from '../rules/cells.ts';
import { timeOfDay } from '../rules/daylight.ts';
import { REACH } from '../rules/edits.ts';
import type { blocks } from '../rules/game.ts';
import { BODY } from '../rules/movement.ts';
import type { Body, View } from '../rules/schema.ts';
import { World } from '../rules/world.ts';
import { directionOf, firstHit, type Hit } from './aim.ts';
import { Avatar } from './avatar.ts';
import { Landscape } from './landscape.ts';
import { Materials } from './materials.ts';
import type { Settings } from './settings.ts';
import { Sky } from './sky.ts';

export type Shown = MatchView<typeof blocks>;

const THIRD_PERSON_DISTANCE = 4.5;
const UNDER_WATER = { colour: 0x2a68b0, tint: new three.Color(0.6, 0.8, 1), fogEnd: 22 };
const WHITE = new three.Color(1, 1, 1);

/** Draws a world from its player's eyes, or from behind them. */
export class Scene {
  readonly canvas: HTMLCanvasElement;
  /** Where the player looks. It is the page's own, so it never lags. */
  readonly look = { yaw: 0, pitch: 0 };
  /** The block under the crosshair, as of the last frame. */
  target: Hit | undefined;
  readonly #renderer = new three.WebGLRenderer({ powerPreference: 'high-performance' });
  readonly #scene = new three.Scene();
  readonly #camera = new three.PerspectiveCamera(72, 1, 0.08, 400);
  readonly #fog = new three.Fog(0);
  readonly #sky = new Sky();
  readonly #daylight = new three.HemisphereLight(0xffffff, 0x999999, Math.PI);
  readonly #outline = new three.LineSegments(
    new three.EdgesGeometry(new three.BoxGeometry(1.008, 1.008, 1.008)),
    new three.LineBasicMaterial({ color: 0x101018 }),
  ).add(
    new three.Mesh(
      new three.BoxGeometry(1.004, 1.004, 1.004),
      new three.MeshBasicMaterial({ transparent: true, opacity: 0.14 }),
    ),
  );
  readonly #materials: Materials;
  readonly #point = new three.Vector3();

  constructor(
    element: HTMLElement,
    pixels: Uint8ClampedArray<ArrayBuffer>,
    private readonly settings: Settings,
  ) {
    const [renderer, camera] = [this.#renderer, this.#camera];
    this.#materials = new Materials(pixels);
    this.canvas = element.appendChild(renderer.domElement);
    renderer.outputColorSpace = three.LinearSRGBColorSpace;
    renderer.debug.checkShaderErrors = import.meta.env.MODE === 'development';
    camera.rotation.order = 'ZXY';
    this.#daylight.position.set(0.3, 0.2, 1);
    Object.assign(this.#scene, { fog: this.#fog, matrixAutoUpdate: false }).add(
      this.#sky.mesh,
      this.#daylight,
      this.#outline,
    );
    new ResizeObserver(([{ contentRect }]) => {
      const { width, height } = contentRect;
      if (!width || !height) return;
      renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 1.5));
      Object.assign(camera, { aspect: width / height, fov: width < height ? 88 : 72 }).updateProjectionMatrix();
    }).observe(element);
  }

  /** `onFrame` is called before each frame is drawn. */
  show(match: Shown, signal: AbortSignal, onFrame: (view: View, deltaMs: number, landscape: Landscape) => void): void {
    const landscape = new Landscape(this.#materials, { seed: match.options.seed, generator: match.view.generator });
    this.#scene.add(landscape.group);
    const stopChunks = match.track(({ chunks }) => chunks, {
      add: () => undefined,
      update: (_made, edits, key) => landscape.set(key, edits),
    });
    const avatars = new Map<number, Avatar>();
    const stopPlayers = match.track(({ players }) => players, {
      add: (_body, seat) => {
        const avatar = new Avatar(match.seats.get(seat)?.name ?? '', seat !== match.seat);
        this.#scene.add(avatar.group);
        avatars.set(seat, avatar);
      },
      remove: (_made, seat) => {
        avatars.get(seat)!.destroy();
        avatars.delete(seat);
      },
    });
    let lastMs: number | undefined;
    this.#renderer.setAnimationLoop((timeMs) => {
      const view = match.sample();
      const own = view.players.get(match.seat!)!;
      onFrame(view, timeMs - (lastMs ?? timeMs), landscape);
      lastMs = timeMs;
      const world = new World(view, match.options);
      const backed = this.#aim(world, own);
      landscape.update(chunkKey(own.x, own.y), this.settings.range, view.chunks);
      view.players.forEach((body, seat) =>
        avatars.get(seat)?.pose(seat === match.seat ? { ...body, ...this.look } : body, this.#camera.position),
      );
      avatars.get(match.seat!)!.group.visible = backed > 0.8;
      this.#light(world, view, own, timeOfDay(match.elapsedMs(), match.options));
      this.#renderer.render(this.#scene, this.#camera);
    });
    signal.addEventListener('abort', () => {
      this.#renderer.setAnimationLoop(null);
      for (const stop of [stopChunks, stopPlayers]) stop();
      landscape.destroy();
    });
  }

  /** Places the camera, and finds the target. Returns how far behind the eyes the camera is. */
  #aim(world: World, { x, y, z }: Place): number {
    const { yaw, pitch } = this.look;
    const [eyes, ahead] = [{ x, y, z: z + BODY.eyes }, directionOf(yaw, pitch)];
    const target = (this.target = firstHit(world, eyes, ahead, REACH));
    this.#outline.visible = !!target;
    if (target) this.#outline.position.copy(target.cell).addScalar(0.5);
    const behind = this.#point.copy(directionOf(yaw + 0.16, pitch - 0.12)).negate();
    const room = this.settings.thirdPerson
      ? (firstHit(world, eyes, behind, THIRD_PERSON_DISTANCE)?.distance ?? THIRD_PERSON_DISTANCE)
      : 0;
    const backed = Math.max(room - 0.3, 0);
    this.#camera.position.copy(eyes).addScaledVector(behind, backed);
    this.#camera.rotation.set(Math.PI / 2 + pitch, 0, yaw);
    this.#camera.updateMatrixWorld();
    return backed;
  }

  #light(world: World, view: View, own: Body, time: number): void {
    const [sky, materials, camera] = [this.#sky, this.#materials, this.#camera];
    const { x, y, z } = camera.position;
    const submerged = world.blockAt(Math.floor(x), Math.floor(y), Math.floor(z + 0.12)) === BLOCK.water;
    sky.set(time);
    sky.mesh.visible = !submerged && !this.settings.wireframe;
    materials.daylight.copy(sky.light);
    if (submerged) materials.fogColour.set(UNDER_WATER.colour).multiply(materials.daylight.multiply(UNDER_WATER.tint));
    else materials.fogColour.copy(sky.horizon).multiplyScalar(this.settings.wireframe ? 0.1 : 1);
    materials.fogEnd.value = submerged ? UNDER_WATER.fogEnd : this.settings.range * CHUNK;
    materials.solid.wireframe = materials.water.wireframe = this.settings.wireframe;
    this.#renderer.setClearColor(materials.fogColour);
    Object.assign(this.#fog, {
      color: materials.fogColour,
      near: materials.fogEnd.value / 2,
      far: materials.fogEnd.value,
    });
    this.#daylight.color.copy(sky.light).lerp(WHITE, 0.3);
    this.#daylight.groundColor.copy(this.#daylight.color).multiplyScalar(0.55);

    const away = (body: Body): number => Math.hypot(body.x - own.x, body.y - own.y);
    const bearers = [...view.players.values()].filter(({ torch }) => torch).sort((a, b) => away(a) - away(b));
    materials.torches.forEach((torch, at) => {
      const bearer = bearers[at];
      if (!bearer) return torch.setW(0);
      const seen = this.#point.set(bearer.x, bearer.y, bearer.z + 1.4).applyMatrix4(camera.matrixWorldInverse);
      torch.set(seen.x, seen.y, seen.z, 1);
    });
  }
}
