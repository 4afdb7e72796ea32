import { SQUARES } from '../rules/board.ts';

const SIDE = SQUARES.length / 4;

export const SEAT_COLOURS = ['#ff6b5e', '#4fc3f7', '#ffd54f', '#7ddc8a', '#d59bff', '#ff9f45', '#ff9ecb', '#e3ebf2'];

/** A square's column and row, from 0. The Harbour is at the bottom left, and play goes clockwise. */
export function placeOf(square: number): { column: number; row: number } {
  const step = square % SIDE;
  const [column, row] = [
    [0, SIDE - step],
    [step, 0],
    [SIDE, step],
    [SIDE - step, SIDE],
  ][Math.floor(square / SIDE)];
  return { column, row };
}

/** The `translate` of a seat's token on a square, in widths of the board. Each seat has a spot of its own there. */
export function tokenAt(square: number, seat: number, lift = 0): string {
  const { column, row } = placeOf(square);
  const [across, down] = [0.17 + 0.22 * ((seat - 1) % 4), seat > 4 ? 0.55 : 0.8];
  const share = (cells: number): string => `${(100 * cells) / (SIDE + 1)}cqw`;
  return `${share(column + across)} ${share(row + down - lift)}`;
}
