import { defineConfig } from 'tsup';

export default defineConfig({
  entry: ['src/main.ts', 'src/server-process.ts', 'src/players-process.ts', 'src/table/*-process.ts'],
  format: 'esm',
  target: 'es2022',
  clean: true,
  silent: true,
});
