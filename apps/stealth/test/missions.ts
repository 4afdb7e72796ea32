import { fileURLToPath } from 'node:url';
import { table } from '../../../packages/core/test/table.ts';
import { contentOf, rulesOf, snapshotOf } from '../../../packages/core/src/engine.ts';
import { readLevel } from '../src/levels/from-tiled.ts';
import { stealth } from '../src/rules/game.ts';

export const LEVELS = fileURLToPath(new URL('../levels', import.meta.url));
export const MISSIONS = await Promise.all(
  [1, 2, 3, 4, 5].map((number) => readLevel(`${LEVELS}/mission-${number}.tmj`)),
);
export const [AGENT, HANDLER] = [1, 2];

/** A match of this level in its briefing. The first seat is the Agent's. */
export function briefed(level, settings = {}) {
  const content = snapshotOf(contentOf(rulesOf(stealth)), { level, last: false }, 'content');
  return table(stealth, { terms: { content }, ...settings });
}
