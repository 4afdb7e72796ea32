import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, inject, it, onTestFinished, vi } from 'vitest';
import { freePort } from '../../../scripts/services/index.ts';
import { scratchFolder } from '../../server/test/harness.ts';
import { serve } from './games.ts';
import { playFour, playRush } from './playing.ts';
import { launch, ROOT, run } from './terminal.ts';

// For a git URL, npm installs and builds the whole workspace.
vi.setConfig({ testTimeout: 1_800_000 });

/** An empty registry on loopback, and the lines of an .npmrc that use it for our scope alone. */
async function startVerdaccio() {
  const [folder, port] = [scratchFolder(), await freePort()];
  const config = `
storage: ./storage
web: { enable: false }
packages:
  '**': { access: $all, publish: $all }
`;
  writeFileSync(join(folder, 'config.yaml'), config);
  await run('npm install --prefix . --no-audit --no-fund verdaccio@6', folder);
  const registry = launch(`node_modules/.bin/verdaccio --config config.yaml --listen 127.0.0.1:${port}`, folder);
  onTestFinished(registry.stop);
  const url = `http://127.0.0.1:${port}`;
  await expect.poll(async () => (await fetch(`${url}/-/ping`)).ok).toBe(true);
  return { url, npmrc: `@game:registry=${url}\n//127.0.0.1:${port}/:_authToken=anyone\n` };
}

/** Does by hand what the Dockerfile's steps do, which needs no Docker engine, and starts the result. */
async function serveAsImage(game) {
  const dockerfile = readFileSync(join(game, 'Dockerfile'), 'utf8');
  const image = scratchFolder();
  for (const [, line] of dockerfile.matchAll(/^RUN (npm .*)/gm)) await run(line, game);
  for (const [, from, to] of dockerfile.matchAll(/^COPY --from=build \/app\/(\S+) (\S+)/gm))
    cpSync(join(game, from), join(image, to), { recursive: true, verbatimSymlinks: true });
  return serve(JSON.parse(/^CMD (.*)/m.exec(dockerfile)[1]).join(' '), image, { NODE_ENV: 'production' });
}

async function testAndBuild(game) {
  expect(await run('npm test', game)).toMatch(/Tests +2 passed/);
  await run('npm run check', game);
  expect(await run('npm run build', game)).toContain('Built the server');
}

it('makes a game from the tarballs, which also runs from what its Dockerfile copies', async () => {
  const game = inject('installed');
  await testAndBuild(game);
  await playRush((await serveAsImage(game)).url, 'new-from-tarballs');
});

it('makes a game from a registry that the release command has filled', async () => {
  const { url, npmrc } = await startVerdaccio();
  const folder = scratchFolder();
  const game = join(folder, 'my-game');
  mkdirSync(game);
  for (const place of [folder, game]) writeFileSync(join(place, '.npmrc'), npmrc);
  await run(`npm run release -- --registry ${url} --tarballs "$TARBALLS"`, ROOT, {
    TARBALLS: inject('tarballs'),
    npm_config_registry: (await run('npm config get registry', ROOT)).trim(),
    npm_config_globalconfig: join(folder, '.npmrc'),
  });
  await run('npx -y @game/cli new my-game --template turns', folder);
  expect(readFileSync(join(game, 'package.json'), 'utf8')).not.toContain('file:');
  await testAndBuild(game);
  await playFour((await serve('npm start', game)).url, 'new-from-registry');
});

it("makes a game from the repository's last commit", async () => {
  const folder = scratchFolder();
  await run('npx -y "git+$REPO" new my-game --template realtime', folder, { REPO: pathToFileURL(ROOT).href });
  const game = join(folder, 'my-game');
  await testAndBuild(game);
  await playRush((await serve('npm start', game)).url, 'new-from-git');
});
