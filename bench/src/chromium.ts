import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';

const WHOLE_BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];

/**
 * The system's Chromium, which can reach loopback alone: by its address, or by the name `alias`. The whole browser
 * spends a second of CPU on each window that nobody sees, so the headless shell comes first. But that fills a core for
 * as long as a page has the pointer locked.
 */
export function launchChromium(alias = 'localhost', { locksPointer = false } = {}): Promise<Browser> {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const programs = locksPointer ? WHOLE_BROWSERS : ['chromium-headless-shell', ...WHOLE_BROWSERS];
  const onPath = programs.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error('This needs Chromium on PATH, or its path in CHROMIUM.');
  return chromium.launch({
    executablePath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-proxy-server',
      '--enable-precise-memory-info',
      `--host-resolver-rules=MAP ${alias} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
}

export interface FrameCosts {
  readonly meanMs: number;
  readonly p99Ms: number;
  /** The median of what a frame adds to the heap. */
  readonly bytes: number;
}

/** Times the page's own animation-frame callbacks for a while. */
export async function timeFrames(page: Page, ms: number): Promise<FrameCosts> {
  const frames = await page.evaluate(async (duration) => {
    const costs = new Map<number, { ms: number; bytes: number }>();
    const heap = (): number => (performance as unknown as { memory: { usedJSHeapSize: number } }).memory.usedJSHeapSize;
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        const [bytes, start] = [heap(), performance.now()];
        callback(time);
        const cost = { ms: performance.now() - start, bytes: heap() - bytes };
        const earlier = costs.get(time) ?? { ms: 0, bytes: 0 };
        costs.set(time, { ms: earlier.ms + cost.ms, bytes: earlier.bytes + cost.bytes });
      });
    await new Promise((resolve) => setTimeout(resolve, duration));
    window.requestAnimationFrame = request;
    return [...costs.values()];
  }, ms);
  if (!frames.length) throw new Error('The page drew no frame');
  const at = (field: 'ms' | 'bytes', share: number): number =>
    frames.map((frame) => frame[field]).sort((a, b) => a - b)[Math.floor(frames.length * share)];
  const meanMs = frames.reduce((sum, frame) => sum + frame.ms, 0) / frames.length;
  return { meanMs, p99Ms: at('ms', 0.99), bytes: at('bytes', 0.5) };
}

/**
 * Each animation frame's script, by the clock and by its thread's CPU time. They differ where WebGL is drawn in software,
 * since that takes the page's core from it in the middle of a frame.
 */
export async function traceFrames(
  browser: Browser,
  page: Page,
  ms: number,
): Promise<{ wallMs: number; cpuMs: number }[]> {
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await page.waitForTimeout(ms);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as {
    traceEvents: { name: string; dur?: number; tdur?: number }[];
  };
  const frames = traceEvents.filter(({ name, tdur }) => name === 'FireAnimationFrame' && tdur);
  if (!frames.length) throw new Error('The page drew no frame');
  return frames.map(({ dur, tdur }) => ({ wallMs: dur! / 1000, cpuMs: tdur! / 1000 }));
}
