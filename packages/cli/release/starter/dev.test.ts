import { once } from 'node:events';
import { get } from 'node:http';
import { connect } from 'node:net';
import { expect, it } from 'vitest';
import { PHONE, shoot } from '../../../../apps/arcade/browser/harness.ts';
import { button } from '../../../../apps/arcade/browser/shell.ts';
import { edit, newGame, serve } from '../games.ts';
import { column, DEV_NOISE, openInspector, seatPage, stateOf } from '../playing.ts';

const problemsOf = (inspector) => inspector.locator('.problems').innerText();

it('keeps a turn-based match through edits, and shows its seats, secrets and past', async () => {
  const game = await newGame('turns');
  const { url } = await serve('npm run dev', game);
  // Below, a move is refused and the page is broken on purpose.
  const page = await openInspector(url, undefined, new RegExp(`${DEV_NOISE.source}|\\[vite]|status of (404|422|502)`));
  const [first, second] = [seatPage(page, 1), seatPage(page, 2)];
  const moveAs = (seat, move = 'drop') => button(page.getByRole('form', { name: move }), `As seat ${seat}`).click();

  await column(first, 2).click();
  await second.locator('.disc.seat-1').waitFor();
  await moveAs(1);
  await page.getByText('(not-your-turn)').waitFor();
  await moveAs(2);
  await expect.poll(() => stateOf(page)).toContain('[[2], [1], [],');
  await page.getByRole('rowheader', { name: 'columns' }).waitFor();
  const address = page.url();

  edit(game, 'src/game.ts', '  moves: {', '  moves: {{');
  await expect.poll(() => problemsOf(page)).toContain('game.ts:');
  await moveAs(1);
  await expect.poll(() => stateOf(page)).toContain('[[2, 1], [1], [],');

  edit(game, 'src/game.ts', '  state: {', '  state: { code: t.secret(t.int(), (_code, { seat }) => seat === 2),');
  edit(game, 'src/game.ts', 'setup: () => ({', 'setup: () => ({ code: 4711,');
  edit(game, 'src/game.ts', '  moves: {{', "  moves: { fail: { run() { throw new Error('Planted'); } },");
  edit(game, 'src/page.ts', "'Your turn'", "'Go on'");
  await expect.poll(() => problemsOf(page)).toMatch(/needs guess[^]*The server is down/);
  edit(game, 'src/game.ts', '  bot:', '  guess: (state) => void (state.code = 0), bot:');
  await second.getByText('Go on').waitFor();
  await expect.poll(() => stateOf(page)).toMatch(/code\s+4711/);
  await column(second, 7).click();
  await expect.poll(() => first.locator('.disc').count()).toBe(4);
  expect([page.url(), await problemsOf(page)]).toEqual([address, '']);
  await button(page, 'Seat 1').click();
  await expect.poll(() => stateOf(page)).not.toContain('4711');
  await button(page, 'Seat 2').click();
  await expect.poll(() => stateOf(page)).toContain('4711');

  edit(game, 'src/game.ts', 't.list(t.seat(),', 't.list(t.bool(),');
  await expect.poll(() => problemsOf(page)).toContain('parked: state.columns[0][0]');
  edit(game, 'src/game.ts', 't.list(t.bool(),', 't.list(t.seat(),');
  await expect.poll(() => problemsOf(page)).toBe('');
  await expect.poll(() => first.locator('.disc').count()).toBe(4);

  await moveAs(1, 'fail');
  await expect.poll(() => problemsOf(page)).toMatch(/Planted[^]*src\/game\.ts:\d+/);
  await shoot(page, 'inspector-turns-desktop');

  const pastDiscs = () => page.frameLocator('iframe[data-past="1"]').locator('.disc').count();
  await button(page, 'Step back').click();
  await expect.poll(pastDiscs).toBeGreaterThan(0);
  await page.getByLabel('Timeline').fill('0');
  await expect.poll(() => stateOf(page)).toContain('[[], [], [],');
  await expect.poll(pastDiscs).toBe(0);
  await button(page, 'Live').click();
  await expect.poll(() => stateOf(page)).toContain('[[2, 1], [1], [],');
});

it('keeps a real-time match through a reload, slows its sockets, and serves this machine alone', async () => {
  const game = await newGame('realtime');
  edit(game, 'src/game.ts', '45_000', '600_000');
  const { url } = await serve('npm run dev', game, { HOST: '0.0.0.0', WORKERS: '2' });
  const page = await openInspector(url, PHONE);
  const xOfFirst = async () => Number(/\b1:?\s+{ x: ([\d.]+)/.exec(await stateOf(page))?.[1]);
  async function steer(key, reached) {
    await seatPage(page, 1).locator('#scores').getByText('You').click();
    await page.keyboard.down(key);
    await expect.poll(xOfFirst).toSatisfy(reached);
    await page.keyboard.up(key);
  }
  await steer('ArrowRight', (x) => x > 5);
  await page.getByRole('rowheader', { name: 'runners.x' }).waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  await shoot(page, 'inspector-realtime-phone');

  const address = page.url();
  const reloaded = page.waitForEvent('framenavigated');
  edit(game, 'src/game.ts', 'Math.max(value, 0.6)', 'Math.max(value, 3.5)');
  await reloaded;
  await expect.poll(() => stateOf(page)).toMatch(/y: 3\.5\b/);
  expect(await xOfFirst()).toBeGreaterThan(5);
  await steer('ArrowLeft', (x) => x === 3.5);
  expect(page.url()).toBe(address);

  // A busy machine can only make this longer.
  await Promise.all([page.waitForResponse(/setNetwork/), page.getByLabel('Lag').fill('1000')]);
  const [began, socket] = [performance.now(), new WebSocket(`${url}/game/socket`)];
  await once(socket, 'open');
  expect(performance.now() - began).toBeGreaterThan(490);
  socket.close();

  const statusWith = async (headers) =>
    (await once(get(`${url}/__inspector/`, { headers }), 'response'))[0].resume().statusCode;
  const statuses = [{}, { host: 'elsewhere.test' }, { origin: 'http://elsewhere.test' }].map(statusWith);
  expect(await Promise.all(statuses)).toEqual([200, 403, 403]);
  await expect(once(connect(new URL(url).port, '127.0.0.2'), 'connect')).rejects.toThrow('ECONNREFUSED');
});
