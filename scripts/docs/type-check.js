import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { ROOT, workspaceFolders } from './pages.js';
import { samplesOf } from './samples.js';

/** What a fragment may use with no import. Where two export a name, the first has it. */
const GIVEN = join(ROOT, '.samples/given.ts');
const PACKAGES = ['core', 'client', 'server', 'accounts', 'render-canvas', 'ui', 'testing'];
const GIVEN_CODE = `
  export { heist, heist as game } from './heist.ts';
  export { ticTacToe } from './tic-tac-toe.ts';
  export { expect, it } from 'vitest';
  import type { heist } from './heist.ts';
  export declare const games: [typeof heist];
  export declare const client: import('@game/client').Client;
  export declare const match: import('@game/client').PlayedMatch<typeof heist>;
  export declare const server: import('@game/server').GameServer;
  export declare const url: string;
  export const base = { name: 'sample', players: { min: 2, max: 4 }, state: {}, setup: () => ({}) };
`;
const GIVEN_FROM = ['README.md', 'docs/turns.md'];

function compilerOptions() {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic() {} };
  const { options } = ts.getParsedCommandLineOfConfigFile(join(ROOT, 'tsconfig.json'), {}, host);
  return { ...options, verbatimModuleSyntax: false, moduleDetection: ts.ModuleDetectionKind.Force };
}

/** A compiler over the workspace's source and `files`, which exist in memory alone. */
function compilerOver(files) {
  const options = compilerOptions();
  const host = ts.createCompilerHost(options);
  const cache = ts.createModuleResolutionCache(ROOT, (name) => name, options);
  const { getSourceFile } = host;
  const parsed = new Map();
  host.getSourceFile = (path, how) => {
    if (files.has(path)) return ts.createSourceFile(path, files.get(path).text, how);
    if (!parsed.has(path)) parsed.set(path, getSourceFile(path, how));
    return parsed.get(path);
  };
  const folders = workspaceFolders();
  const resolveFrom = (name, path) =>
    ts.resolveModuleName(name, path, options, host, cache, undefined, ts.ModuleKind.ESNext).resolvedModule;
  const resolve = (name, path) => {
    const file = files.get(path);
    if (!file) return resolveFrom(name, path);
    if (name === GIVEN) return { resolvedFileName: GIVEN, extension: '.ts' };
    if (name.startsWith('.')) return file.resolve(name);
    // A sample may use any library that some part of the workspace has.
    return folders.map((folder) => resolveFrom(name, join(ROOT, folder, 'sample.ts'))).find(Boolean);
  };
  host.resolveModuleNameLiterals = (literals, path) =>
    literals.map(({ text }) => ({ resolvedModule: resolve(text, path) }));
  return (roots) => ts.createProgram(roots, options, host);
}

/** Finds a relative import: the last file of that name above the sample, or else the project's, or else one below. */
function resolverOf(sample, others) {
  const stem = (path) => path.replace(/\.[jt]sx?$/, '');
  return (name) => {
    const wanted = stem(join(dirname(sample.name ?? (sample.project ? 'src/sample.ts' : 'sample.ts')), name));
    const named = others.filter((other) => other.name && stem(other.name) === wanted);
    const inProject = sample.project && [join(sample.project, `${wanted}.ts`)].find(existsSync);
    const path = named.findLast(({ line }) => line < sample.line)?.path ?? inProject ?? named[0]?.path;
    return path && { resolvedFileName: path, extension: path.slice(path.lastIndexOf('.')) };
  };
}

/** The imports of what a fragment names but does not declare. */
function importsFor(text, exporters) {
  const source = ts.createSourceFile('fragment.tsx', text, ts.ScriptTarget.Latest);
  const names = new Set(text.match(/\w+/g));
  const dropDeclared = (node) => {
    if (ts.isVariableDeclaration(node) || ts.isBindingElement(node)) dropDeclared(node.name);
    else if (node.name && !ts.isExpression(node)) names.delete(node.name.text);
    else if (ts.isIdentifier(node)) names.delete(node.text);
    else ts.forEachChild(node, dropDeclared);
  };
  source.statements
    .filter((node) => node.name || ts.isVariableStatement(node) || ts.isImportDeclaration(node))
    .forEach(dropDeclared);
  return [...names]
    .filter((name) => exporters.has(name))
    .map((name) => `import { ${name} } from ${JSON.stringify(exporters.get(name))};`)
    .join('');
}

/** Which module each name that a fragment may use comes from. */
function exportersIn(compile, files) {
  const modules = [GIVEN, ...PACKAGES.map((name) => `@game/${name}`)];
  const path = join(ROOT, '.samples/modules.ts');
  files.set(path, { text: modules.map((name) => `import {} from ${JSON.stringify(name)};`).join('') });
  const program = compile([path]);
  const checker = program.getTypeChecker();
  const entries = program
    .getSourceFile(path)
    .statements.flatMap(({ moduleSpecifier }) =>
      checker
        .getExportsOfModule(checker.getSymbolAtLocation(moduleSpecifier))
        .map(({ name }) => [name, moduleSpecifier.text]),
    );
  return new Map(entries.reverse());
}

/** The type errors in these pages' samples, against the packages' source. */
export function typeErrors(pages) {
  const files = new Map();
  const add = (page, given = []) => {
    const samples = samplesOf(page);
    for (const sample of samples) {
      sample.path = join(ROOT, `.samples/${files.size}.${sample.extension}`);
      sample.text = `${sample.before}\n${sample.code}\n${sample.after}`;
      files.set(
        sample.path,
        Object.assign(sample, {
          resolve: resolverOf(sample, [...samples, ...given.map((other) => ({ ...other, line: Infinity }))]),
        }),
      );
    }
    return samples;
  };
  const givers = GIVEN_FROM.flatMap((page) => add(join(ROOT, page)));
  const samples = pages.flatMap((page) => add(page, givers));
  files.set(GIVEN, {
    text: GIVEN_CODE,
    resolve: resolverOf({}, givers),
    page: import.meta.filename,
    line: 1,
    before: '',
  });

  const compile = compilerOver(files);
  const exporters = exportersIn(compile, files);
  for (const sample of samples) if (!sample.name) sample.text = importsFor(sample.text, exporters) + sample.text;

  const checked = [GIVEN, ...samples.map(({ path }) => path)];
  const program = compile(checked);
  return checked.flatMap((path) => {
    const { page, line, before } = files.get(path);
    const source = program.getSourceFile(path);
    return [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)].map((error) => ({
      page,
      line: line + source.getLineAndCharacterOfPosition(error.start).line - before.split('\n').length + 1,
      message: ts.flattenDiagnosticMessageText(error.messageText, '\n  '),
    }));
  });
}
