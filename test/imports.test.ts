import { ESLint } from 'eslint';
import { expect, it } from 'vitest';

const eslint = new ESLint();

it.each([
  ['packages/core/src/a.ts', 'ws', false],
  ['packages/core/src/a.ts', './b.ts', true],
  ['packages/protocol/src/a.ts', '@game/core/engine', true],
  ['packages/protocol/src/a.ts', '@game/client', false],
  ['packages/client/src/a.ts', '@game/server', false],
  ['packages/client/src/a.ts', 'node:crypto', false],
  ['packages/client/src/a.ts', '../../server/src/room.ts', false],
  ['packages/server/src/a.ts', '@game/client', false],
  ['packages/render-canvas/src/a.ts', '@game/protocol', false],
  ['packages/testing/src/a.ts', '@game/server', true],
  ['packages/cli/src/a.ts', '@game/testing', true],
  ['packages/cli/src/a.ts', 'node:fs', true],
  ['packages/server/src/a.ts', '@game/cli', false],
  ['apps/snake/src/view/a.ts', '@game/core/engine', false],
  ['apps/snake/src/rules/a.ts', '../view/dom.ts', false],
  ['apps/snake/src/rules/a.ts', '@game/core', true],
])('in %s, the linter judges an import of %s', async (filePath, source, allowed) => {
  const [{ messages }] = await eslint.lintText(`import '${source}';\n`, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(allowed ? [] : ['no-restricted-imports']);
});
