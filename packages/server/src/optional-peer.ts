import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** Loads a library that only some servers need, and so that their operator installs. */
export function optionalPeer<Library>(name: string): Library {
  try {
    return require(name) as Library;
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'MODULE_NOT_FOUND') throw cause;
    throw new Error(`its driver is not installed. Run: npm install ${name.split('/')[0]}`, { cause });
  }
}
