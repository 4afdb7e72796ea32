import { connect } from '@game/client';
import { tiles } from '@game/tiles';
import { expect, it, onTestFinished } from 'vitest';
import { createRandom } from '../../../packages/core/src/random.ts';
import { keyOf } from '../../tiles/src/rules/board.ts';
import { bestPlay } from '../../tiles/src/rules/bot.ts';
import { nameOf } from '../../tiles/src/rules/tile.ts';
import { DESKTOP, eventually, PHONE, profile, SERVER_DOWN, shoot, startArcade, touch } from './harness.ts';
import { button, expectNoMarkup, MARKUP, play, press, privateMatch, screen, text } from './shell.ts';

const STILL = { reducedMotion: 'reduce' };

const labels = (page, selector) => page.locator(selector).evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
const handOf = async (page) =>
  (await labels(page, '.hand button')).map((label) => ({ colour: label.split(' ')[0], shape: label.split(' ')[1] }));
const inHand = (page, tile) => page.locator(`.hand button[aria-label="${nameOf(tile)}"]:enabled`).first();
const cellAt = (page, cell) => page.locator(`.cell[data-key="${keyOf(cell)}"]`);

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function tapOn(page, tile) {
  await press(inHand(page, tile));
  await press(cellAt(page, tile));
}

/** The cells appear once the tile is lifted, so the pointer finds its target on the way. */
async function dragOn(page, tile) {
  const from = await centreOf(inHand(page, tile));
  if (page.viewportSize().width < 500) {
    await press(inHand(page, tile));
    const to = await centreOf(cellAt(page, tile));
    return touch(page, [from, { x: from.x, y: from.y - 30 }, to]);
  }
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x, from.y - 30);
  const to = await centreOf(cellAt(page, tile));
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
}

it('is played to its end in a private match, by mouse and by touch', { timeout: 240_000 }, async () => {
  const arcade = await startArcade();
  const { host, guest, id } = await privateMatch(arcade, 'tiles', { device: STILL });
  const client = await connect(arcade.url);
  onTestFinished(() => client.close());
  const watched = await client.spectate(tiles, id);
  const random = createRandom(1);

  for (let turns = 0; !watched.result; turns++) {
    const { turn, view } = watched;
    const page = turn.seat === 1 ? host : guest;
    await page.waitForSelector('.tray.mine');
    const hand = await handOf(page);
    const best = bestPlay(new Map(view.board), hand, random);
    if (view.bag.length && (!best || turns === 4)) {
      await press(button(page, 'Swap…'));
      await press(inHand(page, hand[0]));
      await press(button(page, 'Swap 1'));
    } else if (best) {
      if (turns === 20 || turns === 21) {
        await press(inHand(page, best[0]));
        await shoot(page, `tiles-match-${page === host ? 'desktop' : 'phone'}`);
        await press(inHand(page, best[0]));
      }
      for (const tile of best) await (turns % 8 < 2 ? dragOn : tapOn)(page, tile);
      const preview = await text(page, '.controls .primary');
      await press(page.locator('.controls .primary'));
      await eventually(() => watched.turn).not.toBe(turn);
      expect(`Play for ${watched.view.lastTurn.points - (watched.result?.reason === 'out' ? 6 : 0)}`).toBe(preview);
      await eventually(() => host.locator('.latest').count()).toBe(best.length);
    } else await press(button(page, 'Pass'));
    await eventually(() => watched.turn).not.toBe(turn);
  }

  await Promise.all([screen(host, 'result'), screen(guest, 'result')]);
  const scores = [...watched.view.scores].sort(([, a], [, b]) => b - a);
  expect(await guest.locator('game-result li :is(bdi, b)').allTextContents()).toEqual(
    scores.flatMap(([seat, score]) => [seat === 1 ? MARKUP : 'Zoë 李', `${score}`]),
  );
  await shoot(guest, 'tiles-result-phone');
  await shoot(host, 'tiles-result-desktop');
  for (const page of [host, guest]) await expectNoMarkup(page);
  await host.getByRole('link', { name: 'Watch the replay' }).click();
  await screen(host, 'replay');
  await host.getByLabel('Position').press('End');
  await eventually(() => host.locator('.world .tile').count()).toBeGreaterThan(watched.view.board.size - 7);
  await shoot(host, 'tiles-replay-desktop');
});

it('starts in one click, and is played by keyboard', async () => {
  const page = await (await profile({ ...DESKTOP, ...STILL }))(`${(await startArcade()).url}/tiles/`);
  await play(page, 'Play a bot');
  await page.waitForSelector('.tray.mine');
  const before = await page.locator('.world .tile').count();
  for (let index = 0; !(await page.locator('.cell.legal:focus').count()); index++) {
    // A hand in which nothing fits is swapped, and the search starts again.
    if (index === 6) {
      for (const locator of [button(page, 'Swap…'), page.locator('.hand button').first(), button(page, 'Swap 1')])
        await locator.press('Enter');
      await eventually(() => text(page, '.message')).toMatch(/^Bot .*Your turn/);
      index = 0;
    }
    await page.locator('.hand button').nth(index).press('Enter');
  }
  await page.keyboard.press('Enter');
  while (!(await page.locator('.controls .primary:focus').count())) await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await eventually(() => text(page, '.message')).toMatch(/^Bot .*Your turn/);
  expect(await page.locator('.world .tile').count()).toBeGreaterThan(before);
});

it('is shared offline on a phone, with hands hidden between turns, a fault marked, and pan and zoom', async () => {
  const arcade = await startArcade();
  const page = await (await profile({ ...PHONE, ...STILL }, SERVER_DOWN))(`${arcade.url}/tiles/`);
  await screen(page, 'home');
  await arcade.end('SIGTERM');
  await play(page, 'Share this device', 'Ada');
  await shoot(page, 'tiles-sharing-phone');
  await press(button(page, 'Start'));
  await screen(page, 'hand-over');
  const first = await text(page, 'game-hand-over h2');
  await shoot(page, 'tiles-hand-over-phone');
  await press(button(page, /I have it/));

  const hand = await (await page.waitForSelector('.hand button'), handOf(page));
  // No six tiles but a whole line are all one colour or shape, so laying them in a row goes wrong somewhere.
  for (const [x, tile] of hand.entries())
    if (!(await page.locator('.faulty').count())) await tapOn(page, { ...tile, x, y: 0 });
  const [faulty] = await labels(page, '.faulty');
  expect(await text(page, '.problem')).toContain(`The ${faulty.replace('Take back the ', '')} would make a line`);
  expect(await button(page, 'Play').isDisabled()).toBe(true);
  await shoot(page, 'tiles-fault-phone');
  await press(page.locator('.faulty'));

  const box = () => page.locator('.laid').first().boundingBox();
  const fitted = await box();
  await touch(
    page,
    [
      { x: 170, y: 200 },
      { x: 180, y: 200 },
    ],
    [
      { x: 300, y: 200 },
      { x: 245, y: 200 },
    ],
  );
  const zoomed = await box();
  await touch(page, [
    { x: 200, y: 200 },
    { x: 200, y: 230 },
    { x: 200, y: 260 },
  ]);
  expect([zoomed.width < 0.7 * fitted.width, Math.round((await box()).y - zoomed.y)]).toEqual([true, 60]);
  await press(button(page, 'Fit'));
  expect(await box()).toEqual(fitted);

  await press(button(page, /Play for/));
  await screen(page, 'hand-over');
  expect([await page.locator('.hand button').count(), (await text(page, 'game-hand-over h2')) === first]).toEqual([
    0,
    false,
  ]);
});
