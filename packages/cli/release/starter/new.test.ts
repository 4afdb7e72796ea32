import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../../../server/test/harness.ts';
import { edit, GAME, newGame } from '../games.ts';
import { run } from '../terminal.ts';

it('writes nothing if a file or a link is in the way', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'README.md'), 'mine');
  symlinkSync('nowhere', join(folder, 'src'));
  await expect(run(`${GAME} new . --template turns`, folder)).rejects.toThrow(/in the way:\n {2}README.md\n {2}src\n/);
  expect(readdirSync(folder)).toEqual(['README.md', 'src']);
  expect(readFileSync(join(folder, 'README.md'), 'utf8')).toBe('mine');
});

it('names the game after its folder, and keeps what else is there', async () => {
  const game = join(scratchFolder(), "Zoë's Game!");
  mkdirSync(game);
  writeFileSync(join(game, 'notes.txt'), '');
  await run(`${GAME} new . --template turns --no-install`, game);
  expect(readFileSync(join(game, 'src/game.ts'), 'utf8')).toContain("name: 'zoe-s-game'");
  expect(readdirSync(game)).toEqual(expect.arrayContaining(['.gitignore', 'Dockerfile', 'notes.txt']));
});

it.each([
  ['new game', 'with --template'],
  ['new game --template chess', 'turns, realtime'],
  ['build', 'There is no package.json'],
  ['dev --port eighty', 'a whole number from 0 to 65535'],
  ['load localhost', 'must start with http://'],
  ['replay lost.replay', 'there is no such file'],
])('says what is wrong with: game %s', async (line, message) => {
  const folder = scratchFolder();
  await expect(run(`${GAME} ${line}`, folder)).rejects.toThrow(message);
  expect(readdirSync(folder)).toEqual([]);
});

it('names the line that stops a build', async () => {
  const game = await newGame('turns');
  edit(game, 'src/board.ts', 'ROWS = 6', 'ROWS = = 6');
  await expect(run('npm run build', game)).rejects.toThrow(/board\.ts:2/);
});
