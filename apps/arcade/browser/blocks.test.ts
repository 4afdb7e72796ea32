import { createAccounts } from '@game/accounts';
import { connect } from '@game/client';
import { createServer } from '@game/server';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import { effort } from '../../../packages/core/test/thorough.ts';
import { blocks, blocksPage, KINDS, World } from '../../blocks/src/index.ts';
import { DESKTOP, eventually, needs, PHONE, profile, SERVER_DOWN, shoot, startArcade, touch } from './harness.ts';
import { button, chat, expectNoMarkup, link, MARKUP, play, press, screen, text } from './shell.ts';

needs.locksPointer = true;

/** The browser here draws with no graphics card, and says so. */
const NOISE = /GL Driver|GPU stall|software WebGL/;
const SMALL = { viewport: { width: 800, height: 520 } };

const placeOf = async (page) => (await text(page, '#place')).split(', ').map(Number);
const drawn = async (page) => {
  await screen(page, 'match');
  await page.waitForSelector('#game[aria-busy=false]', { timeout: 60_000 });
};
const frames = (page, count = 2) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

async function visit(url, device, range, expected = NOISE) {
  // WebGL is drawn in software, at a cost for each pixel. The layout stays the same.
  const coarse = process.env.SCREENSHOTS === 'off' && { deviceScaleFactor: 0.5 };
  const page = await (await profile({ ...device, ...coarse, frameGapMs: 150 }, expected))('about:blank');
  // A page that reloaded for this could miss the moment at which its service worker takes over.
  if (range) await page.addInitScript((chunks) => void (localStorage['blocks.range'] ??= chunks), range);
  await page.goto(url);
  return page;
}

/** Moves the locked mouse. */
async function turn(page, movementX, movementY) {
  await page
    .locator('#scene canvas')
    .evaluate((canvas, by) => canvas.dispatchEvent(new MouseEvent('mousemove', by)), { movementX, movementY });
  await frames(page);
}

async function lock(page) {
  await button(page, 'Play').click();
  await page.waitForFunction(() => document.pointerLockElement);
}

/** The share of the picture that is the colour of bricks. Nothing in the terrain is. */
function brickShare(page) {
  return page.locator('#scene canvas').evaluate(async (canvas) => {
    const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    // A WebGL canvas can be read only in the frame in which it was drawn.
    await new Promise((resolve) => requestAnimationFrame(() => resolve(context.drawImage(canvas, 0, 0))));
    const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4)
      count += data[at] > 60 && data[at] > 1.58 * data[at + 1] && data[at + 1] > data[at + 2];
    return (4 * count) / data.length;
  });
}

async function buildBricks(page) {
  await turn(page, 0, 260);
  await page.keyboard.press('8');
  await page.keyboard.press('e');
  await eventually(() => brickShare(page)).toBeGreaterThan(0.02);
}

it('makes the same terrain in Chromium as in Node', async () => {
  const inTests = (name) => fileURLToPath(new URL(`../../blocks/test/${name}`, import.meta.url));
  const lib = { entry: inTests('terrain-hash.ts'), formats: ['iife'], name: 'terrain' };
  const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: { write: false, lib } });
  const page = await (await profile())('about:blank');
  await page.addScriptTag({ content: output[0].code });
  expect(await page.evaluate(() => terrain.terrainHashes(1))).toEqual(
    JSON.parse(readFileSync(inTests('terrain-1.json'), 'utf8')),
  );
});

it('shows one page what another builds in a private world, whose founder can remove a player', async () => {
  const arcade = await startArcade();
  const ada = await visit(`${arcade.url}/blocks/`, DESKTOP, 2);
  await screen(ada, 'home');
  await play(ada, 'Create a world', MARKUP);
  await drawn(ada);
  const invitation = await link(ada, 'Invitation link');
  const bob = await visit(invitation, SMALL, 2);
  await play(bob, 'Join the match', 'Bob');
  await drawn(bob);
  const [[adaX, adaY], [bobX, bobY]] = [await placeOf(ada), await placeOf(bob)];
  await lock(bob);
  await turn(bob, Math.atan2(adaX - bobX, adaY + 2 - bobY) / 0.0024, 120);
  expect(await brickShare(bob)).toBeLessThan(0.002);

  await lock(ada);
  await buildBricks(ada);
  await eventually(() => brickShare(bob)).toBeGreaterThan(0.01);
  await shoot(bob, 'blocks-two-players');
  await ada.locator('#scene canvas').dispatchEvent('mousedown', { button: 0 });
  await ada.locator('#scene canvas').dispatchEvent('mouseup', { button: 0 });
  await eventually(() => brickShare(bob)).toBeLessThan(0.002);

  await bob.keyboard.press('t');
  await chat(bob, '/ls');
  await eventually(() => text(bob, 'game-chat [role=log]')).toContain(`${MARKUP}, Bob`);
  await button(bob, 'Players').click();
  expect(await button(bob, 'Remove').count()).toBe(0);
  await expectNoMarkup(bob);
  await ada.evaluate(() => document.exitPointerLock());
  await button(ada, 'Players').click();
  await shoot(ada, 'blocks-players');
  await button(ada, 'Remove').click();
  await screen(bob, 'home');
  await bob.goto(invitation);
  await play(bob, 'Join the match');
  await eventually(() => text(bob, '[part=problem]')).toBe('The host has removed you from this match.');
});

it('reloads under any path with the server stopped, and keeps an offline build through that', async () => {
  const log = { error() {}, warn() {} };
  const server = await createServer({
    games: [blocks],
    port: 0,
    database: ':memory:',
    accounts: createAccounts(),
    log,
    signals: false,
    static: { '/some/deep/path': blocksPage },
  });
  onTestFinished(() => server.close());
  const page = await visit(
    `${server.url}/some/deep/path/`,
    SMALL,
    2,
    new RegExp(`${NOISE.source}|${SERVER_DOWN.source}`),
  );
  await eventually(() => text(page, 'game-lobby #people')).toContain('Online · 1');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.close();

  await page.reload();
  await page.getByText('The server cannot be reached, but you can play offline.').waitFor();
  await shoot(page, 'blocks-server-down');
  await play(page, 'Play offline');
  await drawn(page);
  expect([await page.isVisible('#separate'), await brickShare(page)]).toEqual([true, expect.closeTo(0, 2)]);
  await lock(page);
  const start = await placeOf(page);
  await page.keyboard.down('s');
  await eventually(async () => (await placeOf(page))[1]).toBeLessThan(start[1] - 1);
  await page.keyboard.up('s');
  await page.waitForTimeout(1000);
  await buildBricks(page);
  const place = await placeOf(page);
  // An edit shows a tick or two before it is made. Once it is, the save has its chunk.
  const savedKeys = () =>
    page.evaluate(async () => {
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      return result(
        (await result(indexedDB.open('@game/save blocks'))).transaction('entries').objectStore('entries').getAllKeys(),
      );
    });
  await eventually(savedKeys).toContainEqual(expect.stringContaining('chunks'));

  await page.reload();
  await play(page, 'Play offline');
  await drawn(page);
  await lock(page);
  await turn(page, 0, 260);
  expect([await placeOf(page), (await brickShare(page)) > 0.02]).toEqual([place, true]);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await play(other, 'Play offline');
  await eventually(() => text(page, '[part=problem]')).toBe('This saved match has been opened in another tab.');
});

it('is played by touch in the public world', async () => {
  const arcade = await startArcade();
  const page = await visit(`${arcade.url}/blocks/`, PHONE, 3);
  await screen(page, 'home');
  await shoot(page, 'blocks-menu-phone');
  await play(page, 'Enter the public world');
  await drawn(page);
  const client = await connect(arcade.url, { name: 'Watcher' });
  onTestFinished(() => client.close());
  const watcher = await client.quickMatch(blocks);
  const player = () => watcher.view.players.get(1);
  const { y } = player();
  await touch(page, [
    { x: 80, y: 600 },
    { x: 80, y: 570 },
    { x: 80, y: 560 },
    { x: 80, y: 559 },
  ]);
  await eventually(() => player().y).toBeGreaterThan(y + 0.2);
  await touch(page, [
    { x: 300, y: 300 },
    { x: 300, y: 350 },
    { x: 300, y: 400 },
  ]);
  await eventually(() => player().pitch).toBeCloseTo(-0.6, 1);
  await press(button(page, 'lamp'));
  await press(button(page, 'Place'));
  const near = [0, 1, 2, 3, 4].flatMap((ahead) =>
    [-3, -2, -1, 0, 1].map((up) => [player().x, player().y + ahead, player().z + up].map(Math.floor)),
  );
  await eventually(() =>
    near.map((cell) => KINDS[new World(watcher.view, watcher.options).blockAt(...cell)]),
  ).toContain('lamp');
  await touch(page, [
    { x: 300, y: 400 },
    { x: 300, y: 370 },
    { x: 300, y: 340 },
  ]);
  await drawn(page);
  await shoot(page, 'blocks-phone');
  await press(button(page, 'Options'));
  await press(button(page, 'Wireframe'));
  await frames(page, 4);
  await shoot(page, 'blocks-options-phone');
});

it.each([
  ['morning', undefined],
  ['evening', effort(2, undefined)],
  ['night', effort(2, undefined)],
])('draws a world in the %s, as far as is set or by default', async (starts, range) => {
  const page = await visit(`${(await startArcade()).url}/blocks/`, DESKTOP, range);
  await screen(page, 'home');
  if (starts === 'morning') await shoot(page, 'blocks-menu-desktop');
  await page.getByLabel('Starts in the').selectOption(starts);
  await play(page, 'Create a world');
  await screen(page, 'match');
  await button(page, 'Chat').click();
  await drawn(page);
  expect([await text(page, '#range output'), (await text(page, '#clock')).slice(0, 1)]).toEqual([
    range ? '32 blocks' : '96 blocks',
    { morning: '0', evening: '1', night: '2' }[starts],
  ]);
  await lock(page);
  await turn(page, -600, 30);
  if (starts === 'night') for (const key of 'fv') await page.keyboard.press(key);
  await page.waitForTimeout(500);
  await shoot(page, `blocks-${starts}`);
});
