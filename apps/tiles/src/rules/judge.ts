import {
  AXES,
  type Board,
  type Cell,
  frontier,
  keyOf,
  neighbours,
  type Placed,
  runThrough,
  withPlay,
} from './board.ts';
import { nameOf, sameTile, type Tile } from './tile.ts';

export const FULL_LINE = 6;
/** It leaves room for all 108 tiles within the board's `REACH`. */
const OPENING_REACH = 100;

interface Fault {
  readonly code:
    'empty' | 'occupied' | 'not-in-one-line' | 'gap' | 'not-connected' | 'too-long' | 'duplicate' | 'mismatch';
  readonly message: string;
  /** The index in the play of the tile at fault. */
  readonly at: number | undefined;
}

export type Verdict = { readonly points: number; readonly fault?: undefined } | { readonly fault: Fault };

type LineCode = 'too-long' | 'duplicate' | 'mismatch';

const LINE_FAULTS: Record<LineCode, string> = {
  'too-long': 'would make a line of more than six',
  duplicate: 'would make a line with the same tile twice',
  mismatch: 'would make a line that is neither all one colour nor all one shape',
};

function faultOf(line: readonly Tile[]): LineCode | undefined {
  const [first] = line;
  if (line.length > FULL_LINE) return 'too-long';
  if (line.some((tile, index) => line.findIndex((other) => sameTile(tile, other)) < index)) return 'duplicate';
  const alike = line.every(({ colour }) => colour === first.colour) || line.every(({ shape }) => shape === first.shape);
  return alike ? undefined : 'mismatch';
}

/** What a play scores on a board, or why it is illegal. */
export function judge(board: Board, play: readonly Placed[]): Verdict {
  const blame = (code: Fault['code'], at: number, predicate: string): Verdict => ({
    fault: { code, at, message: `The ${nameOf(play[at])} ${predicate}.` },
  });
  const [first] = play;
  if (!first) return { fault: { code: 'empty', at: undefined, message: 'Place at least one tile.' } };

  const tileAt = withPlay(board, play);
  const covering = play.findIndex((tile) => board.has(keyOf(tile)) || tileAt(tile) !== tile);
  if (covering >= 0) return blame('occupied', covering, 'is on a cell that already has a tile');

  const [main, cross] = play[1]?.x === first.x ? [AXES[1], AXES[0]] : AXES;
  const astray = play.findIndex(({ x, y }) => (main.x ? y !== first.y : x !== first.x));
  if (astray >= 0) return blame('not-in-one-line', astray, 'is not in one row or column with the others');

  const line = [first, ...runThrough(tileAt, first, main).others];
  const apart = play.findIndex((tile) => !line.includes(tile));
  if (apart >= 0) return blame('gap', apart, 'is cut off from the others by a gap');

  if (!board.size && Math.max(Math.abs(first.x), Math.abs(first.y)) > OPENING_REACH)
    return blame('not-connected', 0, `must be within ${OPENING_REACH} cells of (0, 0) to open the game`);
  if (board.size && !play.some((tile) => neighbours(tile).some((cell) => board.has(keyOf(cell)))))
    return blame('not-connected', 0, 'does not touch any tile on the board');

  const lines = [line, ...play.map((tile) => [tile, ...runThrough(tileAt, tile, cross).others])];
  for (const [index, each] of lines.entries()) {
    const code = faultOf(each);
    if (!code) continue;
    // In the main line, it is the first tile with which the line goes wrong.
    const upTo = (at: number): Tile[] => each.filter((tile) => play.indexOf(tile as Placed) <= at);
    const at = index ? index - 1 : play.findIndex((_tile, last) => faultOf(upTo(last)) === code);
    return blame(code, at, LINE_FAULTS[code]);
  }
  const scoreOf = ({ length }: Tile[]): number => (length < 2 ? 0 : length === FULL_LINE ? 2 * length : length);
  return { points: lines.reduce((sum, each) => sum + scoreOf(each), 0) || 1 };
}

/** Those of the tiles that could be played alone on a cell of the frontier. */
export function fitting(board: Board, cell: Cell, tiles: readonly Tile[]): Tile[] {
  const runs = AXES.map((axis) => runThrough((other) => board.get(keyOf(other)), cell, axis).others);
  const joins = (tile: Tile, run: Tile[]): boolean =>
    !run.length || ((tile.colour === run[0].colour || tile.shape === run[0].shape) && !faultOf([tile, ...run]));
  return tiles.filter((tile) => runs.every((run) => joins(tile, run)));
}

/** A longer play always has a tile that could be played alone. */
export function anyFits(board: Board, tiles: readonly Tile[]): boolean {
  return frontier(board.values()).some((cell) => fitting(board, cell, tiles).length > 0);
}
