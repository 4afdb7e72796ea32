import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { filterProblems } from '@arethetypeswrong/core/problems';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { build } from 'vite';
import { describe, expect, inject, it } from 'vitest';
import { samplesOf } from '../../scripts/docs/samples.js';
import { stage } from '../../scripts/release/stage.js';
import { ROOT, run } from './run.ts';

const [project, tarballs] = [inject('project'), inject('tarballs')];
const PROGRAMS = ['arcade', 'cli'];
const LIBRARIES = readdirSync(join(ROOT, 'packages')).filter((name) => !PROGRAMS.includes(name));
const FOR_BROWSERS = ['client', 'core', 'protocol', 'render-canvas', 'ui'];

const node = (code, type = 'module') => run(process.execPath, [`--input-type=${type}`, '--eval', code], project);
const tool = (name, ...args) => run(join(ROOT, 'node_modules/.bin', name), args, project);
const tarballOf = (name) => tarballs.find((file) => basename(file).startsWith(`game-${name}-`));
const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

it('versions every public package together', () => {
  const [together] = JSON.parse(readFileSync(join(ROOT, '.changeset/config.json'), 'utf8')).fixed;
  const installed = readdirSync(join(project, 'node_modules/@game')).map((name) => `@game/${name}`);
  expect(together.toSorted()).toEqual(installed);
  expect(new Set(installed.map((name) => manifestIn(join(project, 'node_modules', name)).version)).size).toBe(1);
});

describe.concurrent.each([...LIBRARIES, ...PROGRAMS])('@game/%s', (name) => {
  const folder = join(project, 'node_modules/@game', name);

  it('has a README, the licence and source maps, and passes publint', async () => {
    expect(readFileSync(join(folder, 'README.md'), 'utf8')).toContain(`# @game/${name}\n`);
    expect(readFileSync(join(folder, 'LICENSE'), 'utf8')).toContain('MIT');
    const code = readdirSync(join(folder, 'dist')).filter((file) => /\.js$/.test(file));
    expect(code).not.toEqual([]);
    expect(code.filter((file) => !existsSync(join(folder, 'dist', `${file}.map`)))).toEqual([]);
    expect(manifestIn(folder).sideEffects).toBe(false);
    const { messages, pkg } = await publint({ pkgDir: folder, pack: false, level: 'warning' });
    expect(messages.map((message) => formatMessage(message, pkg, { color: false }))).toEqual([]);
  });
});

describe.concurrent.each(LIBRARIES)('@game/%s', (name) => {
  // Are the Types Wrong does not know that Node can require an ES module. The README's test covers that.
  it('has the right types for Node and for bundlers', async () => {
    const packed = createPackageFromTarballData(readFileSync(tarballOf(name)));
    const analysis = await checkPackage(packed, { excludeEntrypoints: [/\.css$/] });
    expect(analysis.types).toEqual({ kind: 'included' });
    for (const resolutionKind of ['node16-esm', 'bundler'])
      expect(filterProblems(analysis, { resolutionKind })).toEqual([]);
  });
});

it.concurrent(
  'gives the same names to import and to require, adds no global of its own, and lets the process end',
  async () => {
    const entries = [...LIBRARIES, 'core/engine', 'server/engine'].map((name) => `@game/${name}`);

    const report = (load) => `
    const before = new Set(Object.keys(globalThis)), names = {};
    for (const entry of ${JSON.stringify(entries)}) names[entry] = Object.keys(${load}).sort();
    const added = Object.keys(globalThis).filter((key) => !before.has(key));
    console.log(JSON.stringify({ names, added, listeners: process.listenerCount('SIGTERM') }));`;
    const imported = JSON.parse(await node(report('await import(entry)')));
    expect(JSON.parse(await node(report('require(entry)'), 'commonjs'))).toEqual(imported);
    expect(entries.filter((entry) => !imported.names[entry].length)).toEqual([]);
    // Lit and zod each keep a registry there.
    expect(imported.added.filter((name) => !/^(lit|reactiveElement|customElements|__zod)/.test(name))).toEqual([]);
    expect(imported.listeners).toBe(0);
  },
);

it.concurrent('bundles for a browser with nothing of the server or of Node', async () => {
  const entry = join(project, 'everything.js');
  const lines = FOR_BROWSERS.map((name, at) => `import * as p${at} from '@game/${name}'; console.log(p${at});`);
  writeFileSync(entry, lines.join('\n'));
  let modules;
  const plugins = [
    {
      name: 'list',
      buildEnd: function () {
        modules = [...this.getModuleIds()];
      },
    },
  ];
  await build({
    root: project,
    logLevel: 'silent',
    plugins,
    build: { write: false, rolldownOptions: { input: entry } },
  });
  const packages = new Set(modules.flatMap((id) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1] ?? []));
  expect([...packages].filter((name) => !/^(@lit\/|lit)/.test(name)).sort()).toEqual([
    ...FOR_BROWSERS.map((name) => `@game/${name}`),
    'idb-keyval',
    'uqr',
  ]);
  expect(modules.filter((id) => /browser-external|^node:/.test(id))).toEqual([]);
});

it.concurrent("type-checks and plays the README's game", async () => {
  const files = samplesOf(join(ROOT, 'README.md')).filter(({ name }) => name);
  // The test takes a free port in place of the README's.
  for (const { name, code } of files) {
    const moved = code.replace('port: 8010', 'port: 0').replace("'http://localhost:8010'", 'process.env.GAME_URL!');
    writeFileSync(join(project, name), moved);
  }
  const required = LIBRARIES.map((name, at) => `export import p${at} = require('@game/${name}');`);
  writeFileSync(join(project, 'required.cts'), required.join('\n'));
  const flags = '--strict --module nodenext --types node --outDir out'.split(' ');
  await tool('tsc', ...flags, 'required.cts', ...files.map(({ name }) => name));
  const printed = await node(`
    const { server } = await import('./out/server.js');
    process.env.GAME_URL = server.url;
    await Promise.all([1, 2].map((copy) => import('./out/player.js?' + copy)));
    await server.close();`);
  expect(printed).toContain('{ ok: true }');
});

it.concurrent('signs up with the accounts that require loads', async () => {
  const printed = await node(
    `const [{ createAccounts }, { openAccount }, { createServer }] = ['accounts', 'client', 'server'].map((name) => require('@game/' + name));
    createServer({ games: [], port: 0, database: 'accounts.db', accounts: createAccounts() }).then(async (server) => {
      const account = await openAccount(server.url);
      await account.signUp({ username: 'packed', password: 'long enough' });
      console.log('signed up as', account.details.name);
      await server.close();
    });`,
    'commonjs',
  );
  expect(printed).toContain('signed up as packed');
});

it.concurrent('stages a release under another scope that needs nothing of this one', async () => {
  const scope = join(project, 'other/node_modules/@acme');
  mkdirSync(scope, { recursive: true });
  for (const name of [...LIBRARIES, ...PROGRAMS]) {
    const folder = join(project, 'other', name);
    const { manifest } = stage(tarballOf(name), folder, { scope: '@acme', repository: 'https://example.com/acme' });
    expect(manifest).toMatchObject({ name: `@acme/${name}`, repository: { url: 'git+https://example.com/acme.git' } });
    renameSync(join(folder, 'package'), join(scope, name));
  }
  const files = readdirSync(scope, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  expect(paths.filter((path) => readFileSync(path, 'utf8').includes('@game/'))).toEqual([]);
  const code = "console.log(typeof require('@acme/testing').simulate)";
  expect(await run(process.execPath, ['--eval', code], join(project, 'other'))).toBe('function\n');
});
