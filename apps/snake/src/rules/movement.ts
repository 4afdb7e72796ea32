import { beside, type Board, type Cell, contains, type Direction, indexOf } from './board.ts';

export interface Mover {
  body: Cell[];
  heading: Direction;
  alive: boolean;
}

const sameCell = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y;

/** One tick: the snakes all move at once, then eat, then die. Their order makes no difference. */
export function moveSnakes(board: Board, snakes: readonly Mover[], pellets: Set<number>): void {
  for (const { body, heading } of snakes) {
    const head = beside(body[0], heading);
    body.unshift(head);
    if (!contains(board, head) || !pellets.has(indexOf(board, head))) body.pop();
  }
  const onBoard = snakes.filter(({ body }) => contains(board, body[0]));
  for (const { body } of onBoard) pellets.delete(indexOf(board, body[0]));
  for (const snake of snakes) snake.alive = onBoard.includes(snake) && !onBoard.some((other) => kills(other, snake));
}

function kills(other: Mover, snake: Mover): boolean {
  const [head] = snake.body;
  const headOn = other !== snake && sameCell(other.body[0], head) && other.body.length >= snake.body.length;
  return headOn || other.body.some((cell, index) => index > 0 && sameCell(cell, head));
}

/** The cells that snakes are on. */
export function occupied(board: Board, snakes: Iterable<{ readonly body: readonly Cell[] }>): Set<number> {
  const cells = new Set<number>();
  for (const { body } of snakes) for (const cell of body) if (contains(board, cell)) cells.add(indexOf(board, cell));
  return cells;
}
