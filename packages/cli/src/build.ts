import { rmSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { build, type Plugin } from 'vite';
import { buildFailed, compileForNode } from './bundle.ts';
import { fileOf } from './project.ts';

/** Offline, a search bot's worker imports the file that has its game, so that must not hold the page too. */
const searchedRulesApart: Plugin = {
  name: 'searched-rules-apart',
  transform: {
    filter: { code: /searchBot\(\s*import\.meta\.url/ },
    handler(_code, id) {
      this.emitFile({ type: 'chunk', id, preserveSignature: 'allow-extension' });
    },
  },
};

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
    plugins: [searchedRulesApart],
    // The server's content security policy allows neither inline scripts nor data: addresses.
    build: { outDir: join(dist, 'page'), modulePreload: false, assetsInlineLimit: 0 },
  }).catch(buildFailed);
  console.log(`Built the server, ${relative('.', main)}, and the page, ${relative('.', join(dist, 'page'))}.`);
}
