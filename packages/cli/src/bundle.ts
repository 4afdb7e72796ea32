import { join } from 'node:path';
import { build, type Rolldown } from 'vite';
import { Problem } from './problem.ts';

/** Inside the project, so that code which is put there finds the project's packages. */
export function cacheOf(root: string): string {
  return join(root, 'node_modules', '.cache', 'game');
}

/** A failed build's message shows the place in the user's code. Its stack is only the bundler's own. */
export function buildFailed(error: Error & { errors?: Error[] }): never {
  throw new Problem((error.errors ?? [error]).map(({ message }) => message).join('\n'), { cause: error });
}

/**
 * Compiles the project's own code for Node, to `<name>.js` in `outDir`, and returns the files that went into it.
 * Packages stay outside: the server loads a binary, starts threads and looks for optional drivers by their paths.
 */
export async function bundleForNode(root: string, entry: string, outDir: string, name: string): Promise<string[]> {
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
      target: 'node20',
      rolldownOptions: { output: { format: 'esm', entryFileNames: `${name}.js`, chunkFileNames: '[name]-[hash].js' } },
    },
  }).catch(buildFailed);
  return (built as Rolldown.RolldownOutput).output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}
