export const COLOURS = ['red', 'orange', 'yellow', 'green', 'blue', 'purple'] as const;
export const SHAPES = ['moon', 'drop', 'star', 'ring', 'bolt', 'peak'] as const;
const COPIES = 3;
export const HAND_SIZE = 6;

export interface Tile {
  readonly colour: (typeof COLOURS)[number];
  readonly shape: (typeof SHAPES)[number];
}

export function allTiles(): Tile[] {
  return COLOURS.flatMap((colour) =>
    SHAPES.flatMap((shape) => Array.from({ length: COPIES }, () => ({ colour, shape }))),
  );
}

export function sameTile(a: Tile, b: Tile): boolean {
  return a.colour === b.colour && a.shape === b.shape;
}

export function nameOf({ colour, shape }: Tile): string {
  return `${colour} ${shape}`;
}

export function distinct(tiles: readonly Tile[]): Tile[] {
  return tiles.filter((tile, index) => tiles.findIndex((other) => sameTile(tile, other)) === index);
}

/** How many of a hand's tiles could make one line. */
export function largestSet(hand: readonly Tile[]): number {
  const tiles = distinct(hand);
  const alike = (part: keyof Tile): number[] =>
    tiles.map((tile) => tiles.filter((other) => other[part] === tile[part]).length);
  return Math.max(0, ...alike('colour'), ...alike('shape'));
}
