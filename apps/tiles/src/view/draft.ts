import { type Board, type Cell, keyOf, type Placed, placed } from '../rules/board.ts';
import { judge, type Verdict } from '../rules/judge.ts';
import { nameOf, type Tile } from '../rules/tile.ts';

/** The turn that a player is putting together. Tiles are named by their place in the hand. */
export class Draft {
  hand: readonly Tile[] = [];
  board: Board = new Map();
  /** In the order in which they were laid. */
  readonly laid = new Map<number, Cell>();
  selected: number | undefined;
  /** Set while the player is choosing tiles to swap. */
  swapping: Set<number> | undefined;

  get play(): Placed[] {
    return [...this.laid].map(([index, cell]) => placed(this.hand[index], cell));
  }

  get verdict(): Verdict | undefined {
    return this.laid.size ? judge(this.board, this.play) : undefined;
  }

  /** A plan outlasts the others' turns, but for the cells that they take. */
  follow(board: Board, hand: readonly Tile[]): void {
    if (String(hand.map(nameOf)) !== String(this.hand.map(nameOf))) this.clear();
    for (const [index, cell] of this.laid) if (board.has(keyOf(cell))) this.laid.delete(index);
    this.board = board;
    this.hand = hand;
  }

  clear(): void {
    this.laid.clear();
    this.selected = this.swapping = undefined;
  }

  /** What a tap on a tile does. */
  touch(index: number): void {
    if (!this.swapping) this.selected = this.laid.delete(index) || this.selected === index ? undefined : index;
    else if (!this.swapping.delete(index)) this.swapping.add(index);
  }

  lift(index: number): void {
    this.laid.delete(index);
    this.selected = index;
  }

  lay(cell: Cell): void {
    if (this.selected !== undefined) this.laid.set(this.selected, cell);
    this.selected = undefined;
  }

  /** What the play would score with the selected tile here too, if that is legal. */
  pointsAt(cell: Cell): number | undefined {
    if (this.selected === undefined) return undefined;
    const verdict = judge(this.board, [...this.play, placed(this.hand[this.selected], cell)]);
    return verdict.fault ? undefined : verdict.points;
  }
}
