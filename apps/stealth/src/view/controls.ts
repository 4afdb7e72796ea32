import type { PlayedMatch } from '@game/client';
import { type Answer, clampLength, distance, subtract, type Vector } from '@game/core';
import { DIRECTION_KEYS, Keyboard, Pad, Pointer, TouchStick } from '@game/render-canvas';
import type { stealth } from '../rules/game.ts';
import { tiltOf } from '../rules/hands.ts';
import { centreOf, keyAt } from '../rules/level.ts';
import { agentIn, type SeenNetwork } from '../rules/schema.ts';
import type { Panel } from './panel.ts';
import type { Scene } from './scene.ts';

export type Played = PlayedMatch<typeof stealth>;

const KEYS = {
  ...DIRECTION_KEYS,
  act: ['KeyE'],
  // Each of these presses the panel's button that bears it.
  ...Object.fromEntries([...'123456'].map((digit) => [digit, [`Digit${digit}`, `Numpad${digit}`]])),
  ...Object.fromEntries([...'ZXCVM'].map((letter) => [letter, [`Key${letter}`]])),
};
/** In cells a second. */
const CURSOR_SPEED = 10;
/** A press this near a door or camera is meant for it, in cells and at least in CSS pixels. */
const AIM = { cells: 0.75, pixels: 20 };

/** Connects the keyboard, the mouse, touch and gamepads to a match, until `signal` aborts. */
export function control(match: Played, scene: Scene, panel: Panel, signal: AbortSignal): void {
  const { stage } = scene;
  const agent = match.view.sight.size > 0;
  const actAt = (point: Vector): void => {
    const reach = Math.max(AIM.cells, AIM.pixels / stage.camera.zoom);
    if (match.view.beganAt !== undefined) panel.report(handle(match, match.view.network.get('handler')!, point, reach));
  };
  const act = (): void => {
    if (match.result) return;
    if (match.view.beganAt === undefined) panel.report(match.moves.ready());
    else if (agent) panel.report(match.moves.press());
    else actAt((scene.cursor ??= { ...agentIn(match.view) }));
  };
  const direction = (): Vector => {
    const toMouse = agent && pointer.down && !pointer.touch && subtract(pointer.world, agentIn(match.sample()));
    const x = keyboard.axis('left', 'right') + pad.x + (stick?.x ?? 0);
    const y = keyboard.axis('up', 'down') + pad.y + (stick?.y ?? 0);
    return clampLength(toMouse || { x, y }, 1);
  };
  // An input that waited for the next frame would show one frame later.
  const walk = (): void => void (agent && match.setInput(tiltOf(direction())));
  const aim = (): void => {
    const { x, y } = direction();
    if (!x && !y) return;
    const cursor = (scene.cursor ??= { ...agentIn(match.view) });
    const { plan } = match.view.network.get('handler')!;
    const way = (CURSOR_SPEED * Math.min(stage.deltaMs, 100)) / 1000;
    cursor.x = Math.min(Math.max(cursor.x + x * way, 0.5), plan[0].length - 0.5);
    cursor.y = Math.min(Math.max(cursor.y + y * way, 0.5), plan.length - 0.5);
  };

  const keyboard = new Keyboard<string>(KEYS, (action) => (action === 'act' ? act() : panel.pressKey(action)), walk);
  const pointer = new Pointer(stage, agent ? walk : actAt);
  const stick = agent ? new TouchStick(stage, walk) : undefined;
  const stickLayer = stage.addLayer((context) => stick?.draw(context), { space: 'screen' });
  const pad = new Pad((button) => {
    if (button === 'south') act();
    if (button === 'west') panel.pressChosen();
    if (button === 'leftBumper' || button === 'rightBumper') panel.choose(button === 'leftBumper' ? -1 : 1);
    if (button === 'start' && match.result) panel.playOn();
  });
  scene.onFrame = () => {
    pad.poll();
    keyboard.enabled = !match.result;
    if (agent) walk();
    else aim();
  };
  signal.addEventListener('abort', () => {
    for (const device of [keyboard, pointer, stick]) device?.destroy();
    stage.removeLayer(stickLayer);
  });
}

/** Works the nearest door or camera within reach of a point, or else pings it. */
function handle(
  { moves }: Played,
  { doors, cameras, plan }: SeenNetwork,
  point: Vector,
  reach: number,
): Promise<Answer> | undefined {
  const [nearest] = [
    ...[...doors.keys()].map((cell) => ({ away: distance(point, centreOf(cell)), use: () => moves.open({ cell }) })),
    ...[...cameras].map(([camera, at]) => ({ away: distance(point, at), use: () => moves.blind({ camera }) })),
  ].sort((a, b) => a.away - b.away);
  if (nearest?.away <= reach) return nearest.use();
  return plan[Math.floor(point.y)]?.[Math.floor(point.x)] ? moves.ping({ cell: keyAt(point.x, point.y) }) : undefined;
}
