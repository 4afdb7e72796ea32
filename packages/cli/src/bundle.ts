import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build, normalizePath, type Rolldown } from 'vite';
import { Problem } from './problem.ts';

/** A folder that lasts as long as this process. It is inside the project, so code in it finds the project's packages. */
export function scratchIn(root: string): string {
  const cache = join(root, 'node_modules', '.cache', 'game');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'run-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A failed build's message shows the place in the user's code. Its stack is only the bundler's own. */
export function buildFailed(error: Error & { errors?: Error[] }): never {
  throw new Problem((error.errors ?? [error]).map(({ message }) => message).join('\n'), { cause: error });
}

export interface Compiled {
  /** The entry, compiled. */
  readonly main: string;
  /** The project's files that went into it. */
  readonly sources: ReadonlySet<string>;
}

/**
 * Compiles the project's own code for Node. Each file stays a module of its own, since a search bot's thread imports
 * the game's. Packages stay outside: the server loads a binary, starts threads and looks for drivers by their paths.
 */
export async function compileForNode(root: string, entry: string, outDir: string): Promise<Compiled> {
  const built = await build({
    root,
    logLevel: 'silent',
    publicDir: false,
    ssr: { external: true },
    build: {
      ssr: entry,
      outDir,
      emptyOutDir: false,
      sourcemap: true,
      target: 'node26',
      rolldownOptions: {
        treeshake: false,
        output: {
          format: 'esm',
          entryFileNames: '[name].js',
          preserveModules: true,
          preserveModulesRoot: dirname(entry),
        },
      },
    },
  }).catch(buildFailed);
  writeFileSync(join(outDir, 'package.json'), '{ "type": "module" }\n');
  const chunks = (built as Rolldown.RolldownOutput).output.filter((file) => file.type === 'chunk');
  return {
    main: join(outDir, chunks.find(({ isEntry }) => isEntry)!.fileName),
    sources: new Set(chunks.flatMap(({ moduleIds }) => moduleIds.map(normalizePath))),
  };
}
