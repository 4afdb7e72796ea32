import { BOARD, type Cell } from '../rules/board.ts';
import type { SnakeView } from '../rules/schema.ts';
import { BERRY, NIGHT, SKINS } from './palette.ts';

// The world's unit is a cell, and a cell's centre is at its whole coordinates.

type Context = CanvasRenderingContext2D;

const WALL = 1.2;
export const WORLD = { x: -0.5 - WALL, y: -0.5 - WALL, width: BOARD.width + 2 * WALL, height: BOARD.height + 2 * WALL };

function disc(context: Context, x: number, y: number, radius: number, colour: string): void {
  context.fillStyle = colour;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

export function drawBoard(context: Context): void {
  const { width, height } = BOARD;
  context.fillStyle = '#27474f';
  context.beginPath();
  context.roundRect(WORLD.x, WORLD.y, WORLD.width, WORLD.height, 1.6);
  context.fill();

  const light = context.createRadialGradient(width / 2, height / 2, 4, width / 2, height / 2, width * 0.75);
  light.addColorStop(0, '#133037');
  light.addColorStop(1, '#0b1c22');
  context.fillStyle = light;
  context.fillRect(-0.5, -0.5, width, height);

  context.fillStyle = '#ffffff07';
  for (let y = 0; y < height; y++) for (let x = y % 2; x < width; x += 2) context.fillRect(x - 0.5, y - 0.5, 1, 1);
  context.strokeStyle = '#5f939c';
  context.lineWidth = 0.12;
  context.strokeRect(-0.56, -0.56, width + 0.12, height + 0.12);
}

export function drawBerry(context: Context, { x, y }: Cell, size: number): void {
  disc(context, x, y, size * 1.15, `${BERRY}16`);
  disc(context, x, y, size * 0.8, `${BERRY}22`);
  disc(context, x, y, size * 0.5, BERRY);
  disc(context, x - size * 0.16, y - size * 0.14, size * 0.12, '#ffffffb0');
  disc(context, x + size * 0.2, y - size * 0.46, size * 0.17, SKINS.lime.main);
}

/** Between ticks each part is on its way to the next cell, so the line goes round by the corner between two parts. */
function trace(context: Context, body: readonly Cell[]): void {
  context.beginPath();
  body.forEach(({ x, y }, index) => {
    const ahead = body[index - 1];
    if (ahead && ahead.x !== x && ahead.y !== y) {
      if (Number.isInteger(x)) context.lineTo(x, ahead.y);
      else context.lineTo(ahead.x, y);
    }
    context.lineTo(x, y);
  });
}

const ANGLES = { right: 0, down: Math.PI / 2, left: Math.PI, up: -Math.PI / 2 };

function drawHead(context: Context, { body: [head], heading, alive, colour }: SnakeView, timeMs: number): void {
  context.save();
  context.translate(head.x, head.y);
  context.rotate(ANGLES[heading]);
  if (alive && timeMs % 1400 < 260) {
    context.strokeStyle = BERRY;
    context.lineWidth = 0.11;
    context.stroke(new Path2D('M0.5 0H1L1.2 -0.16M1 0L1.2 0.16'));
  }
  disc(context, 0, 0, 0.66, SKINS[colour].shade);
  disc(context, 0, 0, 0.56, SKINS[colour].main);
  for (const y of [-0.29, 0.29]) {
    disc(context, 0.14, y, 0.23, '#fff');
    if (alive) disc(context, 0.2, y, 0.13, NIGHT);
    else {
      context.strokeStyle = NIGHT;
      context.lineWidth = 0.08;
      context.stroke(new Path2D(`M0.01 ${y - 0.13}l0.26 0.26m0 -0.26l-0.26 0.26`));
    }
  }
  context.restore();
}

export function drawSnake(context: Context, snake: SnakeView, timeMs: number): void {
  const { main, shade } = SKINS[snake.colour];
  context.lineCap = context.lineJoin = 'round';
  trace(context, snake.body);
  for (const [colour, width] of [
    [`${main}1c`, 1.7],
    [shade, 0.98],
    [main, 0.76],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
  }
  snake.body.forEach(({ x, y }, index) => index && disc(context, x, y, index % 2 ? 0.11 : 0.18, shade));
  drawHead(context, snake, timeMs);
}
