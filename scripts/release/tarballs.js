import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/**
 * The tarballs to publish, of those that `npm run pack` wrote. The command line's carries the other packages, for use
 * with no registry, so a plain one is in `registry/`.
 */
export function publishable(folder) {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.tgz'))
    .map((name) => [join(folder, 'registry', name), join(folder, name)].find(existsSync));
}
