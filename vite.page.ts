import { defaultClientConditions, defineConfig } from 'vite';
import { fromSource } from './vitest.base.ts';

/** How each game's page is built and tested. */
export default defineConfig(({ mode }) => ({
  ...fromSource,
  base: './',
  build: { outDir: 'dist/page', modulePreload: false, emptyOutDir: mode !== 'development' },
  resolve: mode === 'development' ? { conditions: ['@game/source', ...defaultClientConditions] } : {},
}));
