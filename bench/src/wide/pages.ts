import { launchChromium } from '../chromium.ts';
import type { Metrics } from '../run.ts';
import type { Stage } from './scenes.ts';

const PAGES = ['home', 'account', 'snake', 'tiles', 'stealth', 'table', 'blocks'];

/** The bytes that Chromium takes for each page with an empty cache. It also times serving the files that it asked for. */
export async function firstLoads({ url, time }: Stage): Promise<Metrics> {
  const browser = await launchChromium();
  const bytes: Metrics = {};
  try {
    for (const name of PAGES) {
      const page = await browser.newPage({ serviceWorkers: 'block' });
      await page.goto(name === 'home' ? url : `${url}/${name}/`, { waitUntil: 'networkidle' });
      const files = await page.evaluate(() =>
        ['navigation', 'resource']
          .flatMap((type) => performance.getEntriesByType(type) as PerformanceResourceTiming[])
          .map((entry) => ({ address: entry.name, size: entry.transferSize })),
      );
      await page.close();
      bytes[name] = files.reduce((sum, { size }) => sum + size, 0);
      const headers = { 'accept-encoding': 'gzip, deflate, br, zstd' };
      await time(name, 10, () =>
        Promise.all(files.map(async ({ address }) => (await fetch(address, { headers })).bytes())),
      );
    }
    return bytes;
  } finally {
    await browser.close();
  }
}
