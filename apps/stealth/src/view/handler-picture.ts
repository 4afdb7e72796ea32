import type { Vector, Walls } from '@game/core';
import { drawText, frameAt, type SpriteSheet, type Stage, VisibilityPolygon } from '@game/render-canvas';
import { BLIND_TICKS, type Camera, coneOf } from '../rules/cameras.ts';
import { OPEN_TICKS, wallsAt } from '../rules/doors.ts';
import { isFloor, type Plan, tileAt } from '../rules/level.ts';
import { agentIn, type Door, type SeenNetwork, type View } from '../rules/schema.ts';
import { COLOURS, FRAMES, GEM, HOLE } from './art.ts';
import { type Context, drawBeam, drawGuard, drawPing, drawRing, middleX, middleY, openness } from './figures.ts';

const MARGIN = 0.4;
const LABEL = { size: 0.42, colour: COLOURS.agent, outline: COLOURS.night };

/** The rooms, their outlines, and what stands in them. It never changes, so it goes on a static layer. */
export function drawBlueprint(context: Context, plan: Plan): void {
  const inside = (x: number, y: number): boolean => !['wall', 'outside'].includes(tileAt(plan, x, y));
  const [rooms, grid, outline, furniture] = Array.from({ length: 4 }, () => new Path2D());
  for (let y = 0; y < plan.length; y++) {
    for (let x = 0; x < plan[y].length; x++) {
      const tile = tileAt(plan, x, y);
      if (tile !== 'outside') grid.rect(x, y, 1, 1);
      if (inside(x, y)) rooms.rect(x, y, 1, 1);
      if (inside(x, y) !== inside(x - 1, y)) outline.rect(x, y, 0, 1);
      if (inside(x, y) !== inside(x, y - 1)) outline.rect(x, y, 1, 0);
      if (inside(x, y) && !isFloor(tile) && tile !== 'door')
        furniture.roundRect(x + 0.1, y + 0.1, 0.8, 0.8, tile === 'plant' ? 0.4 : 0.06);
    }
  }
  const paint = (path: Path2D, fill: string, stroke: string, lineWidth: number): void => {
    Object.assign(context, { fillStyle: fill, strokeStyle: stroke, lineWidth, lineCap: 'square' }).fill(path);
    context.stroke(path);
  };
  paint(rooms, '#12365e', '#0000', 1);
  paint(grid, '#2a6bb018', '#5fb0ff1c', 0.025);
  paint(furniture, '#0b2442', '#4f93c9', 0.05);
  paint(outline, '#0000', '#8ad8ff', 0.08);
}

/** What moves over the blueprint: the network, the Agent, and the guards that cameras see. */
export class HandlerPicture {
  readonly #cone = new VisibilityPolygon();

  constructor(
    private readonly stage: Stage,
    private readonly sheet: SpriteSheet,
  ) {}

  aim({ plan }: SeenNetwork): void {
    this.stage.camera.fit({
      x: -MARGIN,
      y: -MARGIN,
      width: plan[0].length + 2 * MARGIN,
      height: plan.length + 2 * MARGIN,
    });
  }

  draw(context: Context, view: View, network: SeenNetwork, cursor: Vector | undefined): void {
    const { sheet } = this;
    const { timeMs } = this.stage;
    const { now } = view;
    const walls = wallsAt(network, now);
    const put = (frame: number, cell: number, size: number): void =>
      sheet.draw(context, frame, middleX(cell), middleY(cell), size);
    put(FRAMES.exit, network.exit, 1.1);
    if (!view.carrying) put(frameAt(GEM, timeMs), network.vault, 1.4);
    network.holes.forEach(({ patched }, cell) =>
      put(patched ? FRAMES.ready : frameAt(HOLE, timeMs), cell, patched ? 1 : 1.4),
    );
    network.doors.forEach((door, cell) => drawDoor(context, door, cell, network.plan, now));
    network.cameras.forEach((camera) => this.#drawCamera(context, camera, walls, now));
    view.guards.forEach((guard) => {
      drawBeam(context, guard, walls);
      drawGuard(context, sheet, guard, timeMs);
    });
    if (view.ping) drawPing(context, view.ping.cell, timeMs);

    const { x, y } = agentIn(view);
    context.fillStyle = COLOURS.agent;
    context.beginPath();
    context.arc(x, y, 0.3, 0, 2 * Math.PI);
    context.fill();
    if (view.carrying) sheet.draw(context, frameAt(GEM, timeMs), x + 0.35, y + 0.3, 0.8);
    if (network.exposure) drawRing(context, x, y, 0.55, COLOURS.danger, network.exposure / 100);
    drawText(context, 'Agent', x, y - 0.75, LABEL);
    if (cursor) drawRing(context, cursor.x, cursor.y, 0.5, '#fff');
  }

  #drawCamera(context: Context, camera: Camera, walls: Walls, now: number): void {
    const { x, y, range, facing, spread } = coneOf(camera, now);
    const blindFor = camera.blindUntil - now;
    this.#cone.cast(camera, range, walls, facing, spread).trace(context);
    context.fillStyle = blindFor > 0 ? '#8ad8ff14' : '#ffb64859';
    context.strokeStyle = blindFor > 0 ? '#8ad8ff55' : COLOURS.warning;
    context.lineWidth = 0.035;
    context.fill();
    context.stroke();
    context.globalAlpha = blindFor > 0 ? 0.4 : 1;
    this.sheet.draw(context, FRAMES.camera, x, y, 1.1, facing);
    context.globalAlpha = 1;
    if (blindFor > 0) drawRing(context, x, y, 0.55, COLOURS.good, blindFor / BLIND_TICKS);
  }
}

/** Its shape tells its kind as well as its colour does: a networked door has a ring, and a locked one a cross. */
function drawDoor(context: Context, door: Door, cell: number, plan: Plan, now: number): void {
  const [x, y] = [middleX(cell), middleY(cell)];
  const across = +(tileAt(plan, x - 1.5, y - 0.5) === 'wall');
  const open = openness(door, now);
  const colour = open ? COLOURS.good : door.networked ? COLOURS.networked : COLOURS.danger;
  context.strokeStyle = colour;
  context.lineWidth = 0.24;
  context.beginPath();
  for (let side = -1; side <= 1; side += 2) {
    context.moveTo(x + side * 0.5 * across, y + side * 0.5 * (1 - across));
    context.lineTo(x + side * 0.4 * open * across, y + side * 0.4 * open * (1 - across));
    if (door.networked || open) continue;
    context.moveTo(x - 0.28, y - side * 0.28);
    context.lineTo(x + 0.28, y + side * 0.28);
  }
  context.stroke();
  if (door.networked) drawRing(context, x, y, 0.5, colour, open ? Math.min((door.closesAt - now) / OPEN_TICKS, 1) : 1);
}
