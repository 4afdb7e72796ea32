import { launchChromium, traceFrames } from '../chromium.ts';
import { type Effort, isSmoke, type Metrics } from '../run.ts';

/** Sprints straight ahead into new terrain, at the default distance. The window is small, since there may be no graphics card. */
export async function walking(url: string, effort: Effort): Promise<Metrics> {
  const ms = 3 * effort.measureMs;
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 640, height: 400 } });
    const ahead = async (): Promise<number> => Number((await page.textContent('#place'))!.split(',')[1]);
    if (isSmoke(effort)) await page.addInitScript(() => localStorage.setItem('blocks.range', '2'));
    await page.goto(url);
    await page.getByRole('button', { name: 'Create a world' }).click();
    await page.waitForSelector('#game[aria-busy=false]', { timeout: 120_000 });
    const start = await ahead();
    for (const key of ['Shift', 'w', ' ']) await page.keyboard.down(key);
    const frames = await traceFrames(browser, page, ms);
    const p99 = (times: number[]): number => times.sort((a, b) => a - b)[Math.floor(times.length * 0.99)];
    const walked = (await ahead()) - start;
    if (walked < (isSmoke(effort) ? 1 : ms / 1000)) throw new Error(`The player walked only ${walked} blocks`);
    return {
      'frame-p99-ms': p99(frames.map(({ cpuMs }) => cpuMs)),
      'wall-p99-ms': p99(frames.map(({ wallMs }) => wallMs)),
      frames: frames.length,
      'blocks-walked': walked,
    };
  } finally {
    await browser.close();
  }
}
