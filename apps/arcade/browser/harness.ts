import { mkdirSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../../bench/src/chromium.ts';
import { effort } from '../../../packages/core/test/thorough.ts';
import { fromHere, PATIENCE_MS } from './arcade.ts';

export { eventually, runArcade, startArcade } from './arcade.ts';

/** A name for loopback that is not a secure context, as a phone's address for the arcade is not. */
export const PLAIN_HOST = 'arcade.test';
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

/** What a page logs when its server stops, whatever it was asking for just then. */
export const SERVER_DOWN = /WebSocket|net::ERR_(CONNECTION|EMPTY_RESPONSE|SOCKET)|status of 503/;

/** A file sets these as it loads. */
export const needs = { locksPointer: false };

let browser;

beforeAll(async () => {
  browser = await launchChromium(PLAIN_HOST, needs);
});

// This runs before a test's servers are stopped, so no page is left to find them gone and log an error.
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

afterAll(() => browser?.close());

/** Runs in a page, and makes it rest between animation frames. Drawing 60 a second in software takes a whole core. */
function restBetweenFrames(gapMs) {
  const request = requestAnimationFrame;
  const waiting = new Map();
  let [last, due] = [0, false];
  function draw(timeMs) {
    due = false;
    for (const id of [...waiting.keys()]) {
      const callback = waiting.get(id);
      if (waiting.delete(id)) callback(timeMs);
    }
  }
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  window.requestAnimationFrame = (callback) => {
    if (!due) setTimeout(() => request(draw), gapMs);
    due = true;
    waiting.set(++last, callback);
    return last;
  };
}

/** A browser profile of its own. The test fails if any of its pages throws, or logs an error that is not `expected`. */
export async function profile({ frameGapMs = 50, ...device } = DESKTOP, expected = /^$/) {
  const context = await browser.newContext(device);
  if (effort(frameGapMs, 0)) await context.addInitScript(restBetweenFrames, frameGapMs);
  const errors = [];
  context.on('weberror', (error) => errors.push(error.error().stack));
  context.on(
    'console',
    (line) => ['error', 'warning'].includes(line.type()) && !expected.test(line.text()) && errors.push(line.text()),
  );
  context.setDefaultTimeout(PATIENCE_MS);
  onTestFinished(() => expect(errors).toEqual([]));
  return async (url) => {
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

/** Checks that the page is no wider than its screen, and unless `SCREENSHOTS=off`, saves a picture in `screenshots/`. */
export async function shoot(page, name, options) {
  mkdirSync(fromHere('../../../screenshots'), { recursive: true });
  if (process.env.SCREENSHOTS !== 'off')
    await page.screenshot({ ...options, path: fromHere(`../../../screenshots/${name}.png`) });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}

/** Lets a scene play for a while, for the sake of its picture alone. */
export async function pose(page, ms) {
  if (process.env.SCREENSHOTS !== 'off') await page.waitForTimeout(ms);
}

/** Real touches: each finger is a list of points, all of one length. */
export async function touch(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  for (const step of fingers[0].keys())
    await send(
      step ? 'touchMove' : 'touchStart',
      fingers.map((points, id) => ({ ...points[step], id })),
    );
  // A finger that lifts at speed is a fling, and Chromium spends the next tap on stopping that.
  await page.waitForTimeout(150);
  await send('touchEnd', []);
  await session.detach();
}

/** A real touch, from the middle of the screen through each offset in turn. */
export function swipe(page, ...offsets) {
  return touch(
    page,
    [[0, 0], ...offsets].map(([dx, dy]) => ({ x: 195 + dx, y: 380 + dy })),
  );
}
