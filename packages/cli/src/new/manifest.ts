import { ownManifest } from '../own-package.ts';

const RUNTIME = ['@game/core', '@game/protocol', '@game/server', '@game/client', '@game/ui', '@game/render-canvas'];
const TOOLS = ['@game/cli', '@game/testing'];

/** The server loads each of these only if DATABASE_URL or REDIS_URL asks for it. */
const DRIVERS = { ioredis: '^6.2.0', mysql2: '^3.27.0', pg: '^8.23.1' };

/** The name that npm gives a package's tarball. */
function tarballOf(name: string, version: string): string {
  return `${name.replace('@', '').replace('/', '-')}-${version}.tgz`;
}

/** A new game's package.json. If it is `vendored`, the packages are tarballs in its own `vendor` folder. */
export function manifestOf(name: string, vendored: boolean): object {
  const { version, dependencies } = ownManifest();
  const ours = (names: string[]): Record<string, string> =>
    Object.fromEntries(
      names.map((each) => [each, vendored ? `file:vendor/${tarballOf(each, version)}` : `^${version}`]),
    );
  const serve = 'node --enable-source-maps dist/server.js';
  return {
    name,
    private: true,
    type: 'module',
    engines: { node: '>=26' },
    scripts: {
      dev: 'game dev',
      test: 'vitest run',
      check: 'tsc && game check',
      build: 'game build',
      prestart: 'game build',
      // With `exec`, a SIGTERM to npm reaches the server. A shell that has none runs the second half.
      start: `exec ${serve} || ${serve}`,
    },
    dependencies: { ...ours(RUNTIME), ...DRIVERS },
    devDependencies: {
      ...ours(TOOLS),
      '@types/node': '^26.6.13',
      typescript: '^7.1.2',
      vite: dependencies.vite,
      vitest: '^5.1.2',
    },
  };
}
