import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { basename } from 'node:path';

// The root's `prepare`. For `npx git+…`, npm clones into a folder named like this, and runs it there twice. So does
// pnpm's install below. Any other install has nothing to prepare.
if (basename(process.cwd()).startsWith('git-clone') && !existsSync('.release')) {
  mkdirSync('.release/cli', { recursive: true });
  // npm has filled node_modules in its own way. With CI set, pnpm replaces that without asking.
  execSync('npm run pack -- .release/tarballs', { stdio: 'inherit', env: { ...process.env, CI: 'true' } });
  const [{ extractSync }, { tarballOf }] = await Promise.all([import('tar'), import('./carry.js')]);
  extractSync({ file: `.release/tarballs/${tarballOf('cli')}`, cwd: '.release/cli', strip: 1 });
}
