import type { Options } from 'tsup';

/** For what every page imports. Constants are folded while they are still `const`: a page's bundler would keep them. */
export const SMALL: Options = { minifySyntax: true };

/**
 * The build of a public package: an ES module, which Node loads by `require` too. `build:types` writes declarations
 * apart, so that `npm start` need not wait for them.
 */
export function library(options: Options = {}): (flags: Options) => Options {
  return (flags) => ({
    entry: ['src/index.ts'],
    format: 'esm',
    target: 'es2025',
    sourcemap: true,
    clean: true,
    removeNodeProtocol: false,
    ...options,
    ...(flags.env?.TYPES && {
      outDir: 'types',
      dts: { only: true, compilerOptions: { ignoreDeprecations: '6.0' } },
    }),
  });
}
