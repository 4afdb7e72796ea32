import { defineGame, t } from '@game/core';
import { rulesOf } from '@game/core/engine';
import { expect, it } from 'vitest';
import { refitterOf } from '../src/dev/refit.ts';
import { treeOf } from '../src/inspect/tree.ts';

it('fits a running match to an edited schema, and tells of each new field once', () => {
  const game = defineGame({
    name: 'edited',
    players: { min: 1, max: 2 },
    state: { round: t.int(), pot: t.secret(t.int()), units: t.map(t.int(), { x: t.int(), hp: t.int(1, 9) }) },
    setup: () => ({ round: 1, pot: 50, units: new Map() }),
  });
  const told = [];
  const refit = refitterOf(rulesOf(game), (text) => told.push(text.split(' ')[0]));
  const unitsLike = (unit) => new Map([1, 2].map((x) => [x, { x, ...unit }]));
  const fitted = refit({ round: 7, gone: true, units: unitsLike({ y: 3 }) }, { options: {}, content: {} });
  expect(fitted).toEqual({ round: 7, pot: 50, units: unitsLike({ hp: 1 }) });
  expect(told).toEqual(['state.pot', 'state.units[].hp']);
});

it('lists a long collection a page at a time', () => {
  const state = { cells: Array.from({ length: 100_000 }, (_, index) => index) };
  const more = treeOf(state, {}).at(-1);
  expect(more).toMatchObject({ text: '99900 more', open: false });
  expect(treeOf(state, { [more.path]: true })).toHaveLength(202);
  expect(treeOf(state, { '/cells': false })).toMatchObject([{ key: 'cells', text: 'list of 100000' }]);
});
