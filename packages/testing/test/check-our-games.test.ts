import { checkGame } from '@game/testing';
import { expect, it } from 'vitest';
import { game as realtime } from '../../cli/templates/realtime/src/game.ts';
import { game as turns } from '../../cli/templates/turns/src/game.ts';
import { effort } from '../../core/test/thorough.ts';
import { blocks } from '../../../apps/blocks/src/rules/game.ts';
import { snake } from '../../../apps/snake/src/rules/game.ts';
import { checkOptions, stealth } from '../../../apps/stealth/src/check.ts';
import { MISSIONS } from '../../../apps/stealth/test/missions.ts';
import { table } from '../../../apps/table/src/rules/game.ts';
import { tiles } from '../../../apps/tiles/src/rules/game.ts';

const levels = { ...checkOptions, content: ({ mission }) => ({ level: MISSIONS[mission - 1], last: false }) };

it.for([
  ['Snake', snake, { matches: 10 }],
  ['Tiles', tiles, { matches: 3 }],
  ['Table', table, { matches: 6 }],
  ['Stealth', stealth, { matches: 2, steps: 1000 }, levels],
  ['Blocks', blocks, { matches: 3, steps: 200 }],
  ['the turns template', turns, { matches: 30 }],
  ['the realtime template', realtime, { matches: 3 }],
])('finds no fault in %s', { timeout: effort(120_000, 900_000) }, async ([, game, brief, options]) => {
  const { faults, steps } = await checkGame(game, { ...options, ...effort(brief, {}) });
  expect(faults).toEqual([]);
  expect(steps).toBeGreaterThan(50);
});
