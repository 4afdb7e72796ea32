import { rmSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { build } from 'vite';
import { buildFailed, compileForNode } from './bundle.ts';
import { fileOf } from './project.ts';

/** Writes `dist/server.js` with the modules that it imports, and the static page in `dist/page`. */
export async function buildGame(): Promise<void> {
  const [server, root] = [fileOf('server'), dirname(fileOf('page'))];
  const dist = join(root, 'dist');
  rmSync(dist, { recursive: true, force: true });
  const { main } = await compileForNode(root, server, dist);
  await build({
    root,
    base: './',
    logLevel: 'warn',
    // The server's content security policy allows neither inline scripts nor data: addresses.
    build: { outDir: join(dist, 'page'), modulePreload: false, assetsInlineLimit: 0 },
  }).catch(buildFailed);
  console.log(`Built the server, ${relative('.', main)}, and the page, ${relative('.', join(dist, 'page'))}.`);
}
