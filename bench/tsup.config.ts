import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/main.ts', 'src/**/*-process.ts', 'src/**/*-page.ts'],
  format: 'esm',
  target: 'es2025',
  clean: true,
  silent: true,
});
