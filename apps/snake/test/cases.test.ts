import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { indexOf } from '../src/rules/board.ts';
import { moveSnakes } from '../src/rules/movement.ts';

const cases = JSON.parse(
  new TextDecoder().decode(readFileSync(process.env.CASES || new URL('cases.json', import.meta.url))),
);

function play(board, snakes) {
  const moving = snakes.map(({ body, move }) => ({
    body: body.map(([x, y]) => ({ x, y })),
    heading: move,
    alive: true,
  }));
  moveSnakes(board, moving, new Set(board.pellets.map(([x, y]) => indexOf(board, { x, y }))));
  return {
    alive: moving.map(({ alive }) => alive),
    lengths: moving.map(({ alive, body }) => (alive ? body.length : null)),
  };
}

for (const each of cases) {
  it(each.name, () => {
    const { alive, lengths } = each.expected;
    expect(play(each, each.snakes)).toEqual({ alive, lengths });
    expect(play(each, each.snakes.toReversed())).toEqual({ alive: alive.toReversed(), lengths: lengths.toReversed() });
  });
}
