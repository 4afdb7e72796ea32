import type { Seat } from '@game/core';
import { beside, BOARD, type Cell, cellAt, contains, type Direction, DIRECTIONS, indexOf, opposite } from './board.ts';
import { occupied } from './movement.ts';
import type { View } from './schema.ts';

/** The bot notices only the pellets this near, which gives a person a fair chance. */
const SIGHT = 16;
const CENTRE = { x: BOARD.width / 2, y: BOARD.height / 2 };

const distance = (a: Cell, b: Cell): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** How many free cells can be reached from `start`, counting no further than `enough`. */
function room(start: Cell, blocked: ReadonlySet<number>, enough: number): number {
  const reached = new Set<number>();
  const frontier = [start];
  for (const cell of frontier) {
    const index = indexOf(BOARD, cell);
    if (reached.size === enough || !contains(BOARD, cell) || blocked.has(index) || reached.has(index)) continue;
    reached.add(index);
    frontier.push(...DIRECTIONS.map((direction) => beside(cell, direction)));
  }
  return reached.size;
}

/** The turn to make now, if any: away from dead ends and from a longer snake's head, and then towards food. */
export function chooseTurn({ snakes, pellets }: View, seat: Seat): Direction | undefined {
  const own = snakes.get(seat)!;
  if (own.turns.length) return undefined;
  const [head] = own.body;
  const blocked = occupied(BOARD, snakes.values());
  const threats = [...snakes.values()].filter((other) => other !== own && other.body.length >= own.body.length);
  const food = [...pellets].map((index) => cellAt(BOARD, index)).filter((pellet) => distance(pellet, head) <= SIGHT);

  const merit = (direction: Direction): number => {
    const next = beside(head, direction);
    const risky = threats.some(({ body }) => distance(body[0], next) === 1);
    // With no food in sight it patrols the middle of the board.
    const way = food.length
      ? Math.min(...food.map((pellet) => distance(pellet, next)))
      : Math.max(distance(CENTRE, next), 22);
    return (
      room(next, blocked, 2 * own.body.length) * 1000 - (risky ? 500 : 0) - way + (direction === own.heading ? 0.5 : 0)
    );
  };
  const choices = DIRECTIONS.filter((direction) => direction !== opposite(own.heading));
  const merits = choices.map(merit);
  const best = choices[merits.indexOf(Math.max(...merits))];
  return best === own.heading ? undefined : best;
}
