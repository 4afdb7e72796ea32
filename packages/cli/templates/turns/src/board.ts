export const COLUMNS = 7;
export const ROWS = 6;

/** Whether the disc at this place is part of four in a row. */
export function hasFour(columns: readonly (readonly number[])[], column: number, row: number): boolean {
  const alike = (dx: number, dy: number): number => {
    let count = 0;
    while (columns[column + dx * (count + 1)]?.[row + dy * (count + 1)] === columns[column][row]) count++;
    return count;
  };
  const fourAlong = (dx: number, dy: number): boolean => 1 + alike(dx, dy) + alike(-dx, -dy) >= 4;
  return row < columns[column].length && (fourAlong(1, 0) || fourAlong(0, 1) || fourAlong(1, 1) || fourAlong(1, -1));
}
