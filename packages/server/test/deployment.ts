import { fork } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'tsup';
import { beforeAll, onTestFinished } from 'vitest';
import manifest from '../package.json';
import { scratchDatabase, serve } from './harness.ts';

/** Bundles a script before the tests, so that it starts quickly, and returns the bundle's path. */
export function bundled(script) {
  const outDir = fileURLToPath(new URL(`../node_modules/.cache/killable-${process.pid}`, import.meta.url));
  beforeAll(async () => {
    await build({
      entry: { server: fileURLToPath(script) },
      outDir,
      format: 'esm',
      target: 'es2022',
      external: Object.keys(manifest.dependencies).filter((name) => !name.startsWith('@game/')),
      esbuildOptions: (options) => void (options.conditions = ['@game/source']),
      config: false,
      silent: true,
      removeNodeProtocol: false,
      outExtension: () => ({ js: '.mjs' }),
    });
    return () => rmSync(outDir, { recursive: true });
  });
  return join(outDir, 'server.mjs');
}

/** The script takes a port and a database, and sends a message when it is ready. */
export function killable(script) {
  const program = bundled(script);

  /** Starts server processes, each on the same port and database. */
  return async function deployment() {
    const database = scratchDatabase();
    const probe = await serve({ games: [], database: false });
    await probe.close();
    async function start() {
      const child = fork(program, [probe.port, database], { execArgv: [] });
      const exited = once(child, 'exit');
      const end = (signal) => (child.kill(signal), exited);
      onTestFinished(() => end('SIGKILL'));
      return { end, ready: Promise.race([once(child, 'message'), exited]) };
    }
    return { url: probe.url, database, start };
  };
}
