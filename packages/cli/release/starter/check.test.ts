import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { edit, newGame } from '../games.ts';
import { run } from '../terminal.ts';

it('passes a new game, then names the line of a planted fault with a command that repeats it', async () => {
  const game = await newGame('turns');
  expect(await run('npm run check', game)).toMatch(/my-game: no faults in \d+ matches/);

  const planted = 'if (columns[column].length === ROWS && column === 6 && Math.random() > 1) return;';
  edit(game, 'src/game.ts', 'columns[column].push(seat);', `columns[column].push(seat); ${planted}`);
  const line = readFileSync(join(game, 'src/game.ts'), 'utf8').split(planted)[0].split('\n').length;
  const failure = (command) => run(command, game).then(expect.unreachable, ({ message }) => message);
  const printed = await failure('node_modules/.bin/game check');
  const fault = `impure: moves.drop() calls Math.random(): use the context's random (src/game.ts:${line})`;
  expect(printed).toContain(fault);
  expect(await failure(/To repeat it: (.*)/.exec(printed)[1])).toContain(fault);
});

it('takes its options from src/check.ts and its flags, and prints JSON', async () => {
  const game = await newGame('realtime');
  const source = "export { game } from './game.ts';\nexport const checkOptions = { matches: 2, steps: 10 };\n";
  writeFileSync(join(game, 'src/check.ts'), source);
  const reports = JSON.parse(await run('node_modules/.bin/game check --matches 1 --json', game));
  expect(reports).toMatchObject([{ game: 'my-game', matches: 1, faults: [] }]);
  expect(reports[0].warnings).toEqual([expect.stringContaining('after 10 steps')]);
});
