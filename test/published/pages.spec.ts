import { join } from 'node:path';
import { expect, inject, it } from 'vitest';
import { DESKTOP, eventually, PHONE, profile, shoot } from '../../apps/arcade/browser/harness.ts';
import { button, MARKUP, play, press, screen, text } from '../../apps/arcade/browser/shell.ts';
import { ROOT } from './run.ts';
import { serve } from './serve.ts';

const example = (name) => serve(process.execPath, ['src/server.ts'], join(ROOT, 'examples', name));

it('runs the arcade from its package, with every page and level', async () => {
  const url = await serve(join(inject('project'), 'node_modules/.bin/game-arcade'), [], inject('project'));
  for (const path of ['', 'account/', 'snake/', 'tiles/', 'table/', 'blocks/'])
    expect(await (await fetch(`${url}/${path}`)).text(), path).toContain('<title>');
  const page = await (await profile())(`${url}/stealth/`);
  await play(page, 'Play a bot');
  await eventually(() => text(page, '.briefing .role')).toContain('Mission 1');
});

it('plays the card game in React to its end, through a reload', async () => {
  const url = await example('react-cards');
  const pages = [await (await profile(DESKTOP))(url), await (await profile(PHONE))(url)];
  await shoot(pages[1], 'example-react-menu-phone');
  for (const page of pages) await press(button(page, 'Play online'));
  for (const page of pages) await eventually(() => page.locator('#hand button').count()).toBe(5);
  const hand = await text(pages[0], '#hand');
  await pages[0].reload();
  expect(await text(pages[0], '#hand')).toBe(hand);
  await shoot(pages[0], 'example-react-desktop');
  await shoot(pages[1], 'example-react-phone');

  // Each page plays by itself whenever it may.
  const endings = await Promise.all(
    pages.map(async (page) => {
      const ending = await page.waitForFunction(
        () => {
          (document.querySelector('#hand :enabled') ?? document.querySelector('#piles :enabled'))?.click();
          return /You (win|lose)/.exec(document.querySelector('[role=status]').textContent)?.[0];
        },
        undefined,
        { polling: 100, timeout: 90_000 },
      );
      return ending.jsonValue();
    }),
  );
  expect(endings).toContain('You win');

  await press(button(pages[1], 'Leave'));
  await press(button(pages[1], 'Play bots'));
  await eventually(() => pages[1].locator('li').count()).toBe(2);
});

it('draws the arena in Pixi, where a second player comes in and the first eats', async () => {
  const url = await example('pixi-arena');
  const NO_GPU = /GL Driver|GPU stall|software WebGL/;
  const page = await (await profile({ viewport: { width: 800, height: 520 }, frameGapMs: 150 }, NO_GPU))(url);
  await eventually(() => text(page, 'p')).toContain('1 playing');
  const phone = await (await profile({ ...PHONE, deviceScaleFactor: 1, frameGapMs: 150 }, NO_GPU))(url);
  for (const each of [page, phone]) await eventually(() => text(each, 'p')).toContain('2 playing');
  await shoot(page, 'example-pixi-desktop');
  await shoot(phone, 'example-pixi-phone');

  const colours = await page.evaluate(
    async (png) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return [...new Set(new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer))];
    },
    (await page.screenshot()).toString('base64'),
  );
  // The floor, food and the other player, as ABGR.
  expect(colours).toEqual(expect.arrayContaining([0xff382518, 0xff64e59b, 0xff8f67f2]));

  await phone.close();
  const eaten = async () => Number(/Eaten (\d+)/.exec(await text(page, 'p'))[1]);
  for (let leg = 0, goal = (await eaten()) + 3; (await eaten()) < goal; leg++) {
    await page.mouse.move(400 + 180 * Math.cos(leg * 2.4), 280 + 180 * Math.sin(leg * 2.4));
    await page.waitForTimeout(700);
  }
});

it("lets an Express application's own user play, and shows the win on its route", async () => {
  const url = await example('express');
  expect((await fetch(`${url}/game/guests`, { method: 'POST' })).ok).toBe(false);
  const page = await (await profile(PHONE, /401/))(`${url}/play/`);
  await page.getByLabel('Member').fill(MARKUP);
  await press(button(page, 'Sign in'));
  await screen(page, 'home');
  expect(await page.getByLabel('Your name').inputValue()).toBe(MARKUP);
  await shoot(page, 'example-express-menu-phone');
  await play(page, 'Play a bot');
  await screen(page, 'match');
  await shoot(page, 'example-express-phone');
  await page.setViewportSize(DESKTOP.viewport);
  await shoot(page, 'example-express-desktop');
  for (const [sticks, take] of [
    [13, 1],
    [11, 3],
    [7, 3],
    [3, 3],
  ]) {
    await page.getByLabel(`${sticks} sticks`, { exact: true }).waitFor();
    await button(page, `Take ${take}`).click();
  }
  await eventually(() => text(page, 'game-result h2')).toBe('You win!');
  expect(await (await fetch(`${url}/api/wins`)).json()).toEqual([{ name: MARKUP }]);
});
