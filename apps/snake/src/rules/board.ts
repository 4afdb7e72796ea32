export interface Cell {
  x: number;
  y: number;
}

export interface Board {
  readonly width: number;
  readonly height: number;
}

export const BOARD: Board = { width: 50, height: 50 };

export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

const STEPS: Record<Direction, Readonly<Cell>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

export function opposite(direction: Direction): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + 2) % 4];
}

export function beside({ x, y }: Cell, direction: Direction): Cell {
  return { x: x + STEPS[direction].x, y: y + STEPS[direction].y };
}

export function contains({ width, height }: Board, { x, y }: Cell): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** A cell's number, counting along the rows. */
export function indexOf({ width }: Board, { x, y }: Cell): number {
  return y * width + x;
}

export function cellAt({ width }: Board, index: number): Cell {
  return { x: index % width, y: Math.floor(index / width) };
}
