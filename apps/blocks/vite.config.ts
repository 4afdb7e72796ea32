import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig, mergeConfig, type Plugin } from 'vite';
import page from '../../vite.page.ts';

/** Writes the service worker with the names of the built files. They are hashed, so each build makes a new worker. */
const serviceWorker: Plugin = {
  name: 'service-worker',
  generateBundle(_options, bundle) {
    const files = ['./', ...readdirSync('public'), ...Object.keys(bundle)];
    const source = readFileSync('src/service-worker.js', 'utf8').replace("['BUILT_FILES']", JSON.stringify(files));
    this.emitFile({ type: 'asset', fileName: 'service-worker.js', source });
  },
};

export default defineConfig((env) =>
  mergeConfig(page(env), { plugins: [serviceWorker], build: { chunkSizeWarningLimit: 900 } }),
);
