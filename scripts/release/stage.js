import { isUtf8 } from 'node:buffer';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSync, extractSync } from 'tar';

/** The scope alone, and not the start of a longer name. `@game/source` is a condition, and changes with the rest. */
const SCOPE = /@game(?![\w-])/g;

function rescope(folder, scope) {
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    const bytes = readFileSync(path);
    if (isUtf8(bytes)) writeFileSync(path, bytes.toString().replace(SCOPE, scope));
  }
}

/** Remakes a tarball in `folder` as it is to be published: under `scope`, and naming the `repository` that built it. */
export function stage(tarball, folder, { scope, repository }) {
  mkdirSync(folder, { recursive: true });
  extractSync({ file: tarball, cwd: folder });
  if (scope) rescope(folder, scope);
  const manifestFile = join(folder, 'package/package.json');
  const manifest = JSON.parse(readFileSync(manifestFile, 'utf8'));
  if (repository) manifest.repository = { type: 'git', url: `git+${repository}.git` };
  writeFileSync(manifestFile, `${JSON.stringify(manifest, null, 2)}\n`);
  const file = join(folder, 'package.tgz');
  createSync({ file, cwd: folder, gzip: true, portable: true }, ['package']);
  return { file, manifest };
}
