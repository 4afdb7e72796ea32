import { connect, fetchReplay } from '@game/client';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { shoot } from '../../../../apps/arcade/browser/harness.ts';
import { game as four } from '../../templates/turns/src/game.ts';
import { edit, newGame, serve } from '../games.ts';
import { openInspector, stateOf } from '../playing.ts';
import { launch, run } from '../terminal.ts';

it('reports what bots saw of a server, and fails once that server is gone', async () => {
  const game = await newGame('realtime');
  const server = await serve('npm start', game);
  const load = () => launch(`exec node_modules/.bin/game load ${server.url} -n 4 -s 200 --json`, game);
  const playingFor = (sender, seconds) =>
    expect.poll(() => sender.output.match(/4 playing/g)?.length ?? 0).toBeGreaterThanOrEqual(seconds);
  const [calm, cut] = [load(), load()];
  onTestFinished(() => Promise.all([calm.stop(), cut.stop()]));

  await playingFor(calm, 2);
  expect(await calm.stop()).toBe(0);
  const report = JSON.parse(calm.stdout);
  expect([report.players, report.seatsTaken, report.errors]).toEqual([4, 4, {}]);
  for (const figure of [report.roundTripMs.samples, report.tickLagMs.samples, report.bytesIn, report.bytesOut])
    expect(figure).toBeGreaterThan(0);

  await playingFor(cut, 1);
  edit(game, 'src/game.ts', 'score: t.int(0, 9999)', 'score: t.int(0, 99)');
  await expect(run(`npx game load ${server.url}`, game)).rejects.toThrow('runs another version');
  await server.stop();
  await expect.poll(() => cut.output).toMatch(/[1-9]\d* errors/);
  expect(await cut.stop()).toBe(1);
  expect(JSON.parse(cut.stdout).errors).toHaveProperty('dropped');
});

it('opens the replay of a match, as JSON and in the inspector', async () => {
  const game = await newGame('turns');
  const { url } = await serve('npm start', game);
  const clients = await Promise.all(['Ada', '<b>Bo</b>'].map((name) => connect(url, { name })));
  onTestFinished(() => clients.forEach((client) => client.close()));
  const seats = (await Promise.all(clients.map((client) => client.quickMatch(four)))).sort((a, b) => a.seat - b.seat);
  for (let move = 0; move < 7; move++) await seats[move % 2].moves.drop({ column: move % 2 });
  writeFileSync(join(game, 'won.replay'), await fetchReplay(clients[0], seats[0].id));

  const at = async (flags) => JSON.parse(await run(`node_modules/.bin/game replay won.replay ${flags}`, game));
  const [first, last] = await Promise.all([at('--at-ms 0'), at('--json')]);
  expect([first.view.columns[0], last.view.columns[0], last.result.winners]).toEqual([[], [1, 1, 1, 1], [1]]);
  writeFileSync(join(game, 'cut.replay'), readFileSync(join(game, 'won.replay')).subarray(0, -5));
  await expect(run('node_modules/.bin/game replay cut.replay', game)).rejects.toThrow('Cannot open cut.replay');

  const page = await openInspector((await serve('npx game replay won.replay', game)).url);
  await expect.poll(() => stateOf(page)).toContain('[[], [], [],');
  await page.getByLabel('Timeline').press('End');
  await expect.poll(() => page.frameLocator('iframe').locator('.four').count()).toBe(4);
  expect(await page.locator('h2 bdi').allTextContents()).toContain('<b>Bo</b>');
  await shoot(page, 'replay-desktop');
});
