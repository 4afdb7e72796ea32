import type { Walls } from '@game/core';
import { drawText, frameAt, type SpriteSheet, VisibilityPolygon } from '@game/render-canvas';
import { GUARD_RANGE, GUARD_SPREAD } from '../rules/guards.ts';
import { MAX_SIDE } from '../rules/level.ts';
import { SLIDE_TICKS } from '../rules/doors.ts';
import type { Door, SeenGuard } from '../rules/schema.ts';
import { COLOURS, FRAMES, GUARD_WALK } from './art.ts';

// What both roles' pictures have in common.

export type Context = CanvasRenderingContext2D;

export const middleX = (cell: number): number => (cell % MAX_SIDE) + 0.5;
export const middleY = (cell: number): number => Math.floor(cell / MAX_SIDE) + 0.5;

const BEAMS = { calm: '#ffe9a0', suspicious: COLOURS.warning, searching: COLOURS.warning, chasing: COLOURS.danger };
const QUERY = { size: 0.6, colour: COLOURS.warning, outline: COLOURS.night };
const ALARM = { size: 0.75, colour: COLOURS.danger, outline: COLOURS.night };
const beam = new VisibilityPolygon();

/** A part of a ring, clockwise from the top. */
export function drawRing(context: Context, x: number, y: number, radius: number, colour: string, share = 1): void {
  context.strokeStyle = colour;
  context.lineWidth = 0.09;
  context.beginPath();
  context.arc(x, y, radius, -Math.PI / 2, 2 * Math.PI * share - Math.PI / 2);
  context.stroke();
}

export function drawPing(context: Context, cell: number, timeMs: number): void {
  const age = (timeMs % 1100) / 1100;
  drawRing(context, middleX(cell), middleY(cell), 0.16, COLOURS.agent);
  context.globalAlpha = 1 - age;
  drawRing(context, middleX(cell), middleY(cell), 0.16 + 0.5 * age, COLOURS.agent);
  context.globalAlpha = 1;
}

/** From 0, shut, to 1. It slides just before the tick on which it opens, and just before that on which it shuts. */
export function openness({ opensAt, closesAt }: Door, tick: number): number {
  return Math.max(0, Math.min(1 + (tick - opensAt) / SLIDE_TICKS, (closesAt - tick) / (SLIDE_TICKS / 2), 1));
}

export function drawBeam(context: Context, guard: SeenGuard, walls: Walls): void {
  beam.cast(guard, GUARD_RANGE, walls, guard.facing, GUARD_SPREAD).trace(context);
  context.fillStyle = BEAMS[guard.mood];
  context.globalAlpha = 0.33;
  context.fill();
  context.globalAlpha = 1;
}

export function drawGuard(context: Context, sheet: SpriteSheet, guard: SeenGuard, timeMs: number): void {
  const { x, y, mood } = guard;
  const frame = guard.walking ? frameAt(GUARD_WALK, mood === 'chasing' ? 2 * timeMs : timeMs) : FRAMES.guard;
  sheet.draw(context, frame, x, y, 1.15, guard.facing);
  if (mood === 'suspicious') drawRing(context, x, y - 0.85, 0.38, COLOURS.warning, guard.suspicion / 100);
  if (mood !== 'calm')
    drawText(context, mood === 'chasing' ? '!' : '?', x, y - 0.82, mood === 'chasing' ? ALARM : QUERY);
}
