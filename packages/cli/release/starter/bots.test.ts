import { expect, it } from 'vitest';
import { profile } from '../../../../apps/arcade/browser/harness.ts';
import { play, press } from '../../../../apps/arcade/browser/shell.ts';
import { edit, newGame, serve } from '../games.ts';
import { column } from '../playing.ts';

const IN_A_THREAD = `
const apart = 'WorkerGlobalScope' in globalThis || globalThis.process?.getBuiltinModule('worker_threads').threadId > 0;
export const game`;

it("has a built game's search bot think in a thread, on the server and offline in the page", async () => {
  const game = await newGame('turns');
  // A disc in the last column wins, but only in a search that runs apart. Anywhere else, one in the first does.
  edit(game, 'src/game.ts', '\nexport const game', IN_A_THREAD);
  edit(game, 'src/game.ts', 'if (hasFour(', 'if ((seat === 2 && column === (apart ? 6 : 0)) || hasFour(');
  const server = await serve('npm start', game);
  const open = await profile();
  for (const way of ['Play a bot', 'Play offline']) {
    const page = await open(server.url);
    await play(page, way);
    await press(column(page, 4));
    await page.locator('.disc.seat-2').waitFor();
    expect([way, await column(page, 7).locator('.disc.seat-2').count()]).toEqual([way, 1]);
    expect(page.workers().length).toBe(way === 'Play offline' ? 1 : 0);
    await page.close();
  }
  expect(server.output).not.toMatch(/No thread|at random/);
});
