import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  castRay,
  defineGame,
  distance,
  findPath,
  fromAngle,
  inCone,
  lineOfSight,
  near,
  pushOut,
  rayHit,
  slide,
  t,
} from '../src/index.ts';
import { table } from './table.ts';

const check = (...args) => fc.assert(fc.property(...args), { seed: 5, numRuns: 200 });
const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000);
const wallsOf = (rows) => (x, y) => rows[y]?.[x] !== '.';
/** Nine cells by nine, the middle one always open. */
const mazes = fc
  .array(fc.constantFrom('.', '.', '#'), { minLength: 81, maxLength: 81 })
  .map((cells) => wallsOf(cells.with(40, '.').join('').match(/.{9}/g)));
const MIDDLE = { x: 4.5, y: 4.5 };
const cellsOf = (walls) =>
  Array.from({ length: 121 }, (_, at) => ({
    x: (at % 11) - 1,
    y: Math.floor(at / 11) - 1,
    width: 1,
    height: 1,
  })).filter(({ x, y }) => walls(x, y));

describe('collision', () => {
  it('pushes any two shapes apart by the shortest way', () => {
    const box = { x: 0, y: 0, width: 2, height: 2 };
    expect(pushOut({ x: 2.25, y: 1, radius: 0.5 }, box)).toEqual({ x: 0.25, y: 0 });
    expect(pushOut({ x: 1, y: 0.25, radius: 0.5 }, box)).toEqual({ x: 0, y: -0.75 });
    expect(pushOut(box, { x: 2.25, y: 1, radius: 0.5 })).toEqual({ x: -0.25, y: 0 });
    expect(pushOut({ ...box, x: 1.5, y: 0.5 }, box)).toEqual({ x: 0.5, y: 0 });
    expect(pushOut({ x: 0, y: 1, radius: 1 }, { x: 0, y: 0, radius: 1 })).toEqual({ x: 0, y: 1 });
    expect(pushOut({ x: 2.4, y: 2.4, radius: 0.5 }, box)).toBeUndefined();
  });

  it.each([
    { x: 0.5, y: 0.5, radius: 0.25 },
    { x: 0.5, y: 0.25, width: 0.5, height: 0.5 },
  ])('slides %o along a wall without catching on its seams', (shape) => {
    const end = slide(shape, { x: 6, y: 6 }, wallsOf(['.........']));
    expect([end.x, end.y]).toEqual([expect.closeTo(6.5), expect.closeTo(shape.y + 0.25)]);
  });

  it('never ends in a wall or beyond one, at any speed', () => {
    check(mazes, between(-40, 40), between(-40, 40), between(0.05, 0.49), (walls, x, y, radius) => {
      const end = slide({ ...MIDDLE, radius }, { x, y }, walls);
      expect(cellsOf(walls).filter((cell) => pushOut({ ...end, radius: radius - 0.01 }, cell))).toEqual([]);
      expect(findPath(MIDDLE, end, walls)).toBeDefined();
    });
  });
});

describe('rays', () => {
  it('stop at the nearest wall', () => {
    check(mazes, between(0.001, 6.28), (walls, angle) => {
      const [from, direction] = [{ x: 4.3, y: 4.6 }, fromAngle(angle)];
      const nearest = Math.min(...cellsOf(walls).map((cell) => rayHit(from, direction, cell) ?? Infinity));
      expect(castRay(from, direction, 20, walls)).toBeCloseTo(nearest);
    });
  });

  it('hit a circle from outside and from inside, and miss one behind', () => {
    const hits = [5, 0.5, -5].map((x) => rayHit({ x: 0, y: 0 }, { x: 1, y: 0 }, { x, y: 0, radius: 1 }));
    expect(hits).toEqual([4, 0, undefined]);
  });

  it('do not slip between two walls that meet at a corner', () => {
    expect(lineOfSight({ x: 0.5, y: 0.5 }, { x: 1.5, y: 1.5 }, wallsOf(['.#', '#.']))).toBe(false);
  });

  it('bound a cone by range, angle and walls, even where angles wrap', () => {
    const cone = { x: 4.5, y: 1.5, facing: Math.PI, spread: 0.5, range: 3.5 };
    const walls = wallsOf(['.....', '.....', '...#.']);
    const points = [
      [2, 1],
      [2, 1.9],
      [0.5, 1.5],
      [4, 0.5],
      [2.5, 2.5],
    ];
    expect(points.map(([x, y]) => inCone(cone, { x, y }, walls))).toEqual([true, true, false, false, false]);
  });
});

describe('findPath', () => {
  /** Every cell's distance from the middle, by relaxing until nothing changes. */
  function distances(walls) {
    const best = new Map([['4,4', 0]]);
    for (let changed = true; changed;) {
      changed = false;
      for (const [key, cost] of best) {
        const [x, y] = key.split(',').map(Number);
        for (const [dx, dy] of [-1, 0, 1].flatMap((a) => [-1, 0, 1].map((b) => [a, b]))) {
          const total = cost + Math.hypot(dx, dy);
          if (
            walls(x + dx, y + dy) ||
            walls(x + dx, y) ||
            walls(x, y + dy) ||
            total >= (best.get(`${x + dx},${y + dy}`) ?? 99) - 1e-9
          )
            continue;
          changed = best.set(`${x + dx},${y + dy}`, total);
        }
      }
    }
    return best;
  }

  it('finds a shortest way whenever there is one', () => {
    check(mazes, fc.nat(8), fc.nat(8), (walls, x, y) => {
      const path = findPath(MIDDLE, { x, y }, walls);
      const length = path?.reduce((sum, point, at) => sum + distance(point, path[at - 1] ?? MIDDLE), 0);
      expect(length ?? -1).toBeCloseTo(distances(walls).get(`${x},${y}`) ?? -1);
    });
  });

  it('gives up on a map with no edge', () => {
    const ring = (x, y) => Math.max(Math.abs(x + 20), Math.abs(y)) === 1;
    expect(findPath(MIDDLE, { x: -20, y: 0 }, ring, { maxCells: 5000 })).toBeUndefined();
  });
});

it('near finds what a search of every entry would, in rules and in views, as entries come, move and go', () => {
  const slowly = (map, point, radius) =>
    [...map].filter(([, entry]) => distance(entry, point) <= radius).map(([key]) => key);
  const found = [];
  const game = defineGame({
    name: 'dots',
    players: { min: 1, max: 1 },
    state: { dots: t.map(t.int(), { x: t.fixed(0.01), y: t.fixed(0.01) }) },
    setup: () => ({ dots: new Map() }),
    tickRate: 10,
    referee({ dots }, { random }) {
      const spot = () => ({ x: random.int(-50, 50), y: random.int(-50, 50) });
      for (let count = 0; count < 30; count++) dots.set(random.int(0, 600), spot());
      for (let count = 0; count < 10; count++) dots.delete(random.int(0, 600));
      for (let count = 0; count < 10; count++) Object.assign(dots.get(random.int(0, 600)) ?? {}, spot());
      const [point, radius] = [spot(), random.int(1, 30)];
      found.push([near(dots, point, radius), slowly(dots, point, radius)]);
    },
  });
  const at = table(game);
  for (let tick = 0; tick < 100; tick++) {
    at.wait(100);
    found.push([near, slowly].map((search) => search(at.view(1).dots, { x: tick - 50, y: 0 }, 12)));
  }
  expect(at.problems).toEqual([]);
  expect(found.flatMap(([keys]) => keys).length).toBeGreaterThan(1000);
  expect(found.map(([keys]) => keys)).toEqual(found.map(([, keys]) => keys));
});
