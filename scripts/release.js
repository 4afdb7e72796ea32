import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { stage } from './release/stage.js';
import { publishable } from './release/tarballs.js';

const USAGE = 'Usage: npm run release -- [--scope @name] [--registry URL] [--tag NAME] [--tarballs DIR] [--dry-run]';
const text = { type: 'string' };
const OPTIONS = { scope: text, registry: text, tag: text, tarballs: text, 'dry-run': { type: 'boolean' } };

function readFlags() {
  try {
    const { values } = parseArgs({ options: OPTIONS });
    const { scope = '@game', registry } = values;
    if (!/^@[a-z0-9][a-z0-9._-]*$/.test(scope))
      throw new Error('--scope is @ and a name in small letters, as in @acme');
    if (registry !== undefined && !/^https?:\/\/./.test(registry))
      throw new Error('--registry is an http or https URL');
    return values;
  } catch (error) {
    throw new Error(`${error.message}\n${USAGE}`, { cause: error });
  }
}

/** pnpm, which runs this script, says where it is itself. npm does the publishing, as it is what signs provenance. */
function run(tool, args, stdio = 'inherit') {
  const { status, error } = spawnSync(tool === 'pnpm' ? process.env.npm_execpath : tool, args, { stdio });
  if (error) throw error;
  return status === 0;
}

/** A package comes after those it needs, so that a release which stops halfway leaves nothing that cannot be installed. */
function inOrder(packages) {
  const ordered = new Set();
  const add = (staged) => {
    packages.filter(({ manifest }) => staged.manifest.dependencies?.[manifest.name]).forEach(add);
    ordered.add(staged);
  };
  packages.forEach(add);
  return ordered;
}

function release({ scope, registry, tag, tarballs, 'dry-run': dryRun }, scratch) {
  const source = resolve(tarballs ?? join(scratch, 'packed'));
  if (!tarballs && !run('pnpm', ['--silent', 'task:pack', source]))
    throw new Error('The packages could not be packed.');
  const files = publishable(source);
  if (!files.length) throw new Error(`There are no tarballs in ${source}`);

  // Provenance is refused unless the package names the repository whose workflow publishes it.
  const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
  const repository = GITHUB_REPOSITORY && `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`;
  const packages = files.map((file) => stage(file, join(scratch, basename(file)), { scope, repository }));

  for (const { file, manifest } of inOrder(packages)) {
    const id = `${manifest.name}@${manifest.version}`;
    // A scope's own registry in an .npmrc would win over --registry.
    const where = registry ? [`--registry=${registry}`, `--${manifest.name.split('/')[0]}:registry=${registry}`] : [];
    if (run('npm', ['view', id, 'version', '--prefer-online', ...where], 'ignore')) {
      console.log(`${id} is already published`);
      continue;
    }
    const how = ['--access=public', '--loglevel=warn', tag && `--tag=${tag}`, dryRun && '--dry-run'].filter(Boolean);
    if (!run('npm', ['publish', file, ...how, ...where]))
      throw new Error(`${id} was not published. Mend the cause and run this again: it goes on from here.`);
  }
}

const scratch = mkdtempSync(join(tmpdir(), 'release-'));
try {
  release(readFlags(), scratch);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
