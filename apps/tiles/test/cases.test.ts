import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { keyOf } from '../src/rules/board.ts';
import { judge } from '../src/rules/judge.ts';
import { SHAPES } from '../src/rules/tile.ts';

const cases = JSON.parse(
  new TextDecoder().decode(readFileSync(process.env.CASES || new URL('cases.json', import.meta.url))),
);

for (const { name, board, play, expected } of cases) {
  it(name, () => {
    // A file may call the six shapes what it likes.
    const shapes = [...new Set([...board, ...play].map(({ shape }) => shape))];
    const placed = ({ x, y, color, shape }) => ({
      x,
      y,
      colour: color.toLowerCase(),
      shape: SHAPES[shapes.indexOf(shape)],
    });
    for (const tiles of [play, play.toReversed()]) {
      const { points, fault } = judge(new Map(board.map((tile) => [keyOf(tile), placed(tile)])), tiles.map(placed));
      if ('points' in expected) expect(fault ?? points).toBe(expected.points);
      else expect([expected.refused].flat()).toContain(fault?.code);
    }
  });
}
