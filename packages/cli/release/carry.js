import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createSync, extractSync } from 'tar';

const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const CARRIED = ['core', 'protocol', 'server', 'accounts', 'client', 'ui', 'render-canvas', 'testing'];

export const tarballOf = (name) => `game-${name}-${version}.tgz`;

/**
 * Puts the other tarballs of `folder` inside the command line's, so that it makes games with no registry that has
 * them. The plain one, which is the one to publish, moves to `registry/`.
 */
export function carry(folder) {
  const [carrier, plain] = [join(folder, tarballOf('cli')), join(folder, 'registry', tarballOf('cli'))];
  const scratch = mkdtempSync(join(tmpdir(), 'game-cli-'));
  try {
    mkdirSync(join(folder, 'registry'), { recursive: true });
    renameSync(carrier, plain);
    extractSync({ file: plain, cwd: scratch });
    mkdirSync(join(scratch, 'package/vendor'));
    for (const name of CARRIED.map(tarballOf)) copyFileSync(join(folder, name), join(scratch, 'package/vendor', name));

    // npm must not look for these in a registry. A new game depends on each of them itself.
    const manifestFile = join(scratch, 'package/package.json');
    const manifest = JSON.parse(readFileSync(manifestFile, 'utf8'));
    for (const name of CARRIED) delete manifest.dependencies[`@game/${name}`];
    writeFileSync(manifestFile, `${JSON.stringify(manifest, null, 2)}\n`);
    createSync({ file: carrier, cwd: scratch, gzip: true, portable: true }, ['package']);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
