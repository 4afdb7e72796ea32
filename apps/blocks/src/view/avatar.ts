import { drawText } from '@game/render-canvas';
import {
  BoxGeometry,
  CanvasTexture,
  Color,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Sprite,
  SpriteMaterial,
  type Vector3,
} from 'three';
import type { Body } from '../rules/schema.ts';

const CUBE = new BoxGeometry();
const SKIN = new MeshLambertMaterial({ color: 0xe8b68c });
const DARK = new MeshLambertMaterial({ color: 0x2c3050 });
const HAIR = new MeshLambertMaterial({ color: 0x54361f });
const FLAME = new MeshBasicMaterial({ color: 0xffd26a });
const TAG = { width: 512, height: 64 };
/** In blocks. From closer than `TAG_NEAREST` a tag shrinks, or it would fill the screen. */
const TAG_SPAN = 3.6;
const TAG_NEAREST = 6;

type Triple = [number, number, number];

/** A body faces along y. */
function box(parent: Group, material: Mesh['material'], size: Triple, at: Triple): Mesh {
  const mesh = new Mesh(CUBE, material);
  mesh.scale.set(...size);
  mesh.position.set(...at);
  parent.add(mesh);
  return mesh;
}

function joint(parent: Group, x: number, z: number): Group {
  const group = new Group();
  group.position.set(x, 0, z);
  parent.add(group);
  return group;
}

/** A player's body, and the name above it. */
export class Avatar {
  readonly group = new Group();
  readonly #head = joint(this.group, 0, 1.38);
  readonly #arms = [-1, 1].map((side) => joint(this.group, 0.34 * side, 1.3));
  readonly #legs = [-1, 1].map((side) => joint(this.group, 0.125 * side, 0.7));
  readonly #torch = joint(this.#arms[1], 0, -0.55);
  readonly #shirt: MeshLambertMaterial;
  readonly #tag: Sprite | undefined;
  #walked = 0;
  #swing = 0;

  /** The player's own has no tag. A name always gets the same colour. */
  constructor(name: string, tagged: boolean) {
    const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)!) % 360, 7) / 360;
    const shirt = (this.#shirt = new MeshLambertMaterial({ color: new Color().setHSL(hue, 0.7, 0.55) }));
    box(this.group, shirt, [0.5, 0.26, 0.68], [0, 0, 1.04]);
    box(this.#head, SKIN, [0.42, 0.42, 0.42], [0, 0, 0.21]);
    box(this.#head, HAIR, [0.45, 0.45, 0.14], [0, -0.01, 0.38]);
    box(this.#head, HAIR, [0.45, 0.14, 0.3], [0, -0.17, 0.22]);
    for (const x of [-0.1, 0.1]) box(this.#head, DARK, [0.06, 0.02, 0.08], [x, 0.21, 0.21]);
    for (const arm of this.#arms) {
      box(arm, shirt, [0.18, 0.22, 0.34], [0, 0, -0.09]);
      box(arm, SKIN, [0.16, 0.2, 0.34], [0, 0, -0.43]);
    }
    for (const leg of this.#legs) box(leg, DARK, [0.23, 0.24, 0.7], [0, 0, -0.35]);
    box(this.#torch, HAIR, [0.06, 0.4, 0.06], [0, 0.2, 0]);
    box(this.#torch, FLAME, [0.12, 0.14, 0.12], [0, 0.45, 0]);
    if (tagged) this.group.add((this.#tag = tagOf(name)));
  }

  pose({ x, y, z, yaw, pitch, torch }: Body, eye: Vector3): void {
    const { position, rotation } = this.group;
    const stride = Math.min(Math.hypot(x - position.x, y - position.y), 0.5);
    this.#walked += stride;
    this.#swing += ((stride > 0.004 ? 0.8 : 0) - this.#swing) * 0.2;
    position.set(x, y, z);
    const span = TAG_SPAN * Math.min(position.distanceTo(eye) / TAG_NEAREST, 1);
    this.#tag?.scale.set(span, (span * TAG.height) / TAG.width, 1);
    rotation.z = yaw;
    this.#head.rotation.x = pitch * 0.7;
    const swing = this.#swing * Math.sin(this.#walked * 2.4);
    this.#legs[0].rotation.x = this.#arms[1].rotation.x = swing;
    this.#legs[1].rotation.x = this.#arms[0].rotation.x = -swing;
    this.#torch.visible = torch;
    if (torch) this.#arms[1].rotation.x = 1.2;
  }

  destroy(): void {
    this.group.removeFromParent();
    for (const owned of [this.#shirt, this.#tag?.material.map, this.#tag?.material]) owned?.dispose();
  }
}

function tagOf(name: string): Sprite {
  const canvas = Object.assign(document.createElement('canvas'), TAG);
  const size = Math.min(44, (1.05 * TAG.width) / [...name].length);
  drawText(canvas.getContext('2d')!, name, TAG.width / 2, TAG.height / 2, { size, colour: '#fff', outline: '#1a2030' });
  const sprite = new Sprite(new SpriteMaterial({ map: new CanvasTexture(canvas), fog: false, depthWrite: false }));
  sprite.position.z = 2.15;
  return sprite;
}
