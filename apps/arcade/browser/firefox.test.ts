import { connect } from '@game/client';
import { snake } from '@game/snake';
import { tiles } from '@game/tiles';
import { mkdirSync } from 'node:fs';
import { launch } from 'puppeteer-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { createRandom } from '../../../packages/core/src/random.ts';
import { find } from '../../../scripts/services/program.ts';
import { keyOf } from '../../tiles/src/rules/board.ts';
import { bestPlay } from '../../tiles/src/rules/bot.ts';
import { nameOf } from '../../tiles/src/rules/tile.ts';
import { eventually, fromHere, PATIENCE_MS, startArcade } from './arcade.ts';

// Playwright drives only its own build of Firefox, so Puppeteer drives the system's.

let browser;

beforeAll(async () => {
  browser = await launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? find('firefox-esr', 'firefox-esr'),
    defaultViewport: { width: 1280, height: 800 },
    timeout: 0,
    extraPrefsFirefox: {
      // With no names and no proxy, it reaches only the address that it is sent to.
      'network.dns.disabled': true,
      'network.proxy.type': 0,
      'layout.frame_rate': 30,
      'ui.prefersReducedMotion': 1,
    },
  });
});

afterAll(() => browser?.close());

const text = (page, selector) => page.$eval(selector, ({ textContent }) => textContent.trim());
const screen = (page, name) => page.waitForSelector(`game-shell[screen=${name}]`);
const press = (page, label) => page.locator(`>>> button:enabled::-p-text(${label})`).click();

/**
 * Firefox joins a match by its link, and `rival` is the host, in Node. The test fails if the page throws, logs an error
 * or a warning, or asks for something that is not there.
 */
async function joinInFirefox(game, wanted) {
  const arcade = await startArcade();
  const client = await connect(arcade.url, { name: 'Ada' });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const errors = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (line) => ['error', 'warn'].includes(line.type()) && errors.push(line.text()));
  page.on('response', (response) => response.status() >= 400 && errors.push(`${response.status()} ${response.url()}`));
  onTestFinished(async () => {
    await page.close();
    client.close();
    expect(errors).toEqual([]);
  });
  const rival = await client.createMatch(game, wanted);
  await page.goto(`${arcade.url}/${game.name}/?join=${rival.id}`);
  await press(page, 'Join the match');
  await press(page, 'I am ready');
  await eventually(() => rival.seats.get(2).ready).toBe(true);
  return { page, rival, start: () => rival.command({ type: 'start' }) };
}

async function shoot(page, name) {
  mkdirSync(fromHere('../../../screenshots'), { recursive: true });
  if (process.env.SCREENSHOTS !== 'off') await page.screenshot({ path: fromHere(`../../../screenshots/${name}.png`) });
}

/** How many colours a canvas shows. */
function coloursOn(canvas) {
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

it('plays Snake to its end in Firefox, by keyboard', async () => {
  const { page, rival, start } = await joinInFirefox(snake, { data: { colour: 'lime' } });
  await start();
  await screen(page, 'match');
  // Both start near the top wall. Firefox turns away from it, and the rival into it.
  await page.keyboard.press('ArrowDown');
  await eventually(() => rival.view.snakes.get(2).heading).toBe('down');
  await rival.moves.turn({ direction: 'up' });
  await screen(page, 'result');
  await eventually(() => rival.result?.winners).toEqual([2]);
  expect([await text(page, '>>> game-result >>> h2'), await text(page, '#player-1 .name')]).toEqual([
    'You win!',
    'Ada',
  ]);
  expect(await page.$eval('#board canvas', coloursOn)).toBeGreaterThan(10);
  await shoot(page, 'snake-firefox');
});

async function centreOf(page, selector) {
  const { x, y, width, height } = await page.$eval(selector, (each) => each.getBoundingClientRect().toJSON());
  return [x + width / 2, y + height / 2];
}

/** Takes a turn of Tiles with the mouse: by dragging, or by a click on each tile and then on its cell. */
async function takeTurn(page, board, random, dragging) {
  const { mouse } = page;
  await page.waitForSelector('.tray.mine');
  const names = await page.$$eval('.hand button', (all) => all.map(({ ariaLabel }) => ariaLabel.split(' ')));
  const hand = names.map(([colour, shape]) => ({ colour, shape }));
  const best = bestPlay(board, hand, random);
  for (const tile of best ?? []) {
    const [x, y] = await centreOf(page, `.hand button[aria-label="${nameOf(tile)}"]:enabled`);
    const cell = () => centreOf(page, `.cell[data-key="${keyOf(tile)}"]`);
    if (dragging) {
      await mouse.move(x, y);
      await mouse.down();
      await mouse.move(x, y - 30);
      await mouse.move(...(await cell()));
      await mouse.up();
    } else {
      await mouse.click(x, y);
      await mouse.click(...(await cell()));
    }
  }
  if (best) return mouse.click(...(await centreOf(page, '.controls .primary:enabled')));
  if ((await text(page, '.controls button')) === 'Pass') return press(page, 'Pass');
  await press(page, 'Swap…');
  await page.click('.hand button');
  await press(page, 'Swap 1');
}

it('plays Tiles to its end in Firefox, by clicks and by dragging', { timeout: 240_000 }, async () => {
  const { page, rival, start } = await joinInFirefox(tiles, { options: { clock: false } });
  await start();
  await eventually(() => rival.status).toBe('playing');
  const random = createRandom(1);
  for (let turns = 0; !rival.result; turns++) {
    const { turn, view, moves } = rival;
    const [board, hand] = [new Map(view.board), view.hands.get(1)];
    if (turn.seat === 1) {
      const best = bestPlay(board, hand, random);
      const move = best
        ? moves.play({ tiles: best })
        : view.bag.length
          ? moves.swap({ tiles: [hand[0]] })
          : moves.pass();
      expect(await move).toEqual({ ok: true });
    } else {
      await eventually(() => page.$$eval('.world div.tile', ({ length }) => length)).toBe(board.size);
      await takeTurn(page, board, random, turns % 8 < 2);
    }
    await eventually(() => rival.turn).not.toBe(turn);
  }
  await screen(page, 'result');
  const shown = await page.$$eval('>>> game-result >>> li b', (all) =>
    all.map(({ textContent }) => Number(textContent)),
  );
  expect(shown).toEqual([...rival.view.scores.values()].sort((a, b) => b - a));
  expect(rival.view.board.size).toBeGreaterThan(90);
  await shoot(page, 'tiles-firefox');
});
