import { build } from 'esbuild';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { type Figure, summarise, verdict } from './report.ts';

const BUDGET = 20_000;
const PAGES = {
  game: "export { connect } from '@game/client'; export { defineGame, refuse, t } from '@game/core';",
  colyseus: "export { Callbacks, Client } from '@colyseus/sdk';",
};

/** The minified and gzipped size of what a page imports to play online. */
export async function bundle(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [system, contents] of Object.entries(PAGES)) {
    const stdin = { contents, resolveDir: fileURLToPath(new URL('.', import.meta.url)) };
    const { outputFiles } = await build({
      stdin,
      bundle: true,
      minify: true,
      format: 'esm',
      platform: 'browser',
      write: false,
    });
    figures.push(...summarise('client', system, [{ bundle: gzipSync(outputFiles[0].contents, { level: 9 }).length }]));
  }
  verdict('bundle', figures[0].value, BUDGET);
  return figures.with(0, { ...figures[0], budget: BUDGET });
}
