import { testTable } from '@game/testing';
import { expect, it } from 'vitest';
import { game, MATCH_MS } from '../src/game.ts';

it('gives a coin to the runner who reaches it', () => {
  const table = testTable(game, { players: 2, seed: 1, state: { coins: new Map([[1, { x: 4, y: 2 }]]) } });
  table.seat(1).setInput({ dx: 1, dy: 0 });
  table.advance(400);
  expect(table.state.coins.has(1)).toBe(false);
  expect(table.state.runners.get(1)?.score).toBe(1);
});

it('is won by the bot, against a player who stands still', () => {
  const table = testTable(game, { players: 1, bots: 1, seed: 1 });
  table.advance(MATCH_MS);
  expect(table.result?.winners).toEqual([2]);
});
