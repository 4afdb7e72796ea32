import { cpSync, existsSync, rmSync } from 'node:fs';
import { defineConfig } from 'tsup';

const GAMES = ['blocks', 'snake', 'stealth', 'table', 'tiles'];

// The games are not published by themselves, so the arcade carries them. Each keeps its own folder, since it finds its
// page and levels beside its code.
export default defineConfig({
  entry: ['src/main.ts'],
  format: 'esm',
  sourcemap: true,
  silent: true,
  removeNodeProtocol: false,
  banner: { js: '#!/usr/bin/env node' },
  esbuildPlugins: [
    {
      name: 'games',
      setup(build) {
        build.onResolve({ filter: new RegExp(`^@game/(${GAMES.join('|')})$`) }, ({ path }) => ({
          path: `./games/${path.split('/')[1]}/dist/index.js`,
          external: true,
        }));
      },
    },
  ],
  async onSuccess() {
    rmSync('dist/games', { recursive: true, force: true });
    const folders = GAMES.flatMap((game) => [`${game}/dist`, `${game}/levels`]);
    for (const folder of folders.filter((folder) => existsSync(`../${folder}`)))
      cpSync(`../${folder}`, `dist/games/${folder}`, { recursive: true });
  },
});
