import type { Tile } from './tile.ts';

export interface Cell {
  readonly x: number;
  readonly y: number;
}

export type Placed = Tile & Cell;

/** Tiles by `keyOf` their cell. */
export type Board = ReadonlyMap<number, Placed>;

export type TileAt = (cell: Cell) => Tile | undefined;

export const AXES: readonly Cell[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];

/** However far a game spreads, its cells stay within this of (0, 0). */
export const REACH = 256;

export function keyOf({ x, y }: Cell): number {
  return y * 4 * REACH + x;
}

export function placed({ colour, shape }: Tile, { x, y }: Cell): Placed {
  return { x, y, colour, shape };
}

function along({ x, y }: Cell, axis: Cell, steps: number): Cell {
  return { x: x + axis.x * steps, y: y + axis.y * steps };
}

export function neighbours(cell: Cell): Cell[] {
  return [along(cell, AXES[0], -1), along(cell, AXES[0], 1), along(cell, AXES[1], -1), along(cell, AXES[1], 1)];
}

/** Looks tiles up as they would lie after `play`. */
export function withPlay(board: Board, play: readonly Placed[]): TileAt {
  return (cell) => play.find(({ x, y }) => x === cell.x && y === cell.y) ?? board.get(keyOf(cell));
}

/** The other tiles of the unbroken run through a cell, and the empty cell at each of its ends. */
export function runThrough(tileAt: TileAt, cell: Cell, axis: Cell): { others: Tile[]; ends: Cell[] } {
  const others: Tile[] = [];
  const ends = [-1, 1].map((way) => {
    let end = along(cell, axis, way);
    for (let tile = tileAt(end); tile; tile = tileAt((end = along(end, axis, way)))) others.push(tile);
    return end;
  });
  return { others, ends };
}

/** The empty cells that touch these, or with none, the cell in which a game opens. */
export function frontier(taken: Iterable<Cell>): Cell[] {
  const tiles = [...taken];
  const seen = new Set(tiles.map(keyOf));
  const cells = tiles.length ? [] : [{ x: 0, y: 0 }];
  for (const tile of tiles) {
    for (const cell of neighbours(tile)) {
      if (!seen.has(keyOf(cell))) cells.push(cell);
      seen.add(keyOf(cell));
    }
  }
  return cells;
}
