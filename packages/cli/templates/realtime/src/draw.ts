import { drawText } from '@game/render-canvas';
import { SIZE } from './game.ts';

type Context = CanvasRenderingContext2D;
type Point = { x: number; y: number };

const colourOf = (seat: number): string => ['#5ee0c0', '#ff7d9c', '#8fb4ff', '#d9a1ff'][seat - 1];

function circle(context: Context, x: number, y: number, radius: number, colour: string): void {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

export function drawFloor(context: Context): void {
  context.fillStyle = '#17343c';
  context.beginPath();
  context.roundRect(0, 0, SIZE, SIZE, 0.6);
  context.fill();
  for (let x = 1; x < SIZE; x++) for (let y = 1; y < SIZE; y++) circle(context, x, y, 0.05, '#2c5660');
}

export function drawCoin(context: Context, { x, y }: Point, timeMs: number): void {
  const bob = 0.06 * Math.sin(timeMs / 200 + x + y);
  circle(context, x, y + bob, 0.36, '#c98f1b');
  circle(context, x, y + bob, 0.28, '#ffd257');
}

export function drawRunner(context: Context, { x, y }: Point, seat: number, name: string): void {
  circle(context, x, y + 0.12, 0.6, '#0005');
  circle(context, x, y, 0.6, colourOf(seat));
  for (const side of [-0.2, 0.2]) {
    circle(context, x + side, y - 0.1, 0.17, '#fff');
    circle(context, x + side, y - 0.07, 0.08, '#0b1a1f');
  }
  drawText(context, name, x, y - 1, { size: 0.5, colour: colourOf(seat) });
}
