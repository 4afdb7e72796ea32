import { testTable } from '@game/testing';
import { expect, it } from 'vitest';
import { game } from '../src/game.ts';

it('is won by four in a row', () => {
  const table = testTable(game, { players: 2 });
  for (const column of [0, 1, 2]) {
    table.seat(1).moves.drop({ column });
    table.seat(2).moves.drop({ column });
  }
  table.seat(1).moves.drop({ column: 3 });
  expect(table.result?.winners).toEqual([1]);
});

it('refuses a disc out of turn, or in a full column', () => {
  const table = testTable(game, { players: 2, state: { columns: [[1, 2, 1, 2, 1, 2], [], [], [], [], [], []] } });
  expect(table.seat(2).moves.drop({ column: 1 })).toMatchObject({ code: 'not-your-turn' });
  expect(table.seat(1).moves.drop({ column: 0 })).toMatchObject({ code: 'full' });
});
