import { build } from 'esbuild';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { type FrameCosts, launchChromium, timeFrames } from '../chromium.ts';
import type { Metrics } from '../run.ts';

/** Plays the last mission beside a bot. The Agent walks in a square, and the Handler pings the Agent about. */
async function playing(page: Page, url: string, role: 'Agent' | 'Handler', ms: number): Promise<FrameCosts> {
  await page.goto(url);
  for (const choice of [role, '5']) await page.getByLabel(choice, { exact: true }).check();
  for (const name of ['Play a bot', 'Ready']) await page.getByRole('button', { name }).click();
  await page.waitForSelector('.briefing', { state: 'detached' });
  const costs = timeFrames(page, ms);
  for (const end = Date.now() + ms; Date.now() < end;)
    for (const key of 'wdsa') for (const pressed of [key, 'e']) await page.keyboard.press(pressed, { delay: 300 });
  await page.getByRole('button', { name: /Leave|Menu/ }).click();
  return costs;
}

async function sprites(page: Page, url: string, ms: number): Promise<FrameCosts> {
  const entry = fileURLToPath(new URL('./stealth/sprites-page.js', import.meta.url));
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, format: 'esm', write: false });
  await page.route(`${url}blank`, (route) => route.fulfill({ contentType: 'text/html', body: '<body>' }));
  await page.goto(`${url}blank`);
  await page.addScriptTag({ type: 'module', content: outputFiles[0].text });
  await page.waitForSelector('canvas');
  await timeFrames(page, ms / 4);
  return timeFrames(page, ms);
}

export async function drawing(url: string, ms: number): Promise<Metrics> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    const roles = [await playing(page, url, 'Agent', ms), await playing(page, url, 'Handler', ms)];
    const worse = (cost: keyof FrameCosts): number => Math.max(...roles.map((role) => role[cost]));
    const crowd = await sprites(page, url, ms);
    return {
      'draw-ms': worse('meanMs'),
      'draw-p99-ms': worse('p99Ms'),
      'draw-bytes': worse('bytes'),
      'sprites-ms': crowd.meanMs,
      'sprites-bytes': crowd.bytes,
    };
  } finally {
    await browser.close();
  }
}
