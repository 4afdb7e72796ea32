import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { publishable } from '../../scripts/release/tarballs.js';
import { ROOT, run } from './run.ts';

/** Packs the packages, and installs what a release would publish in a project outside the checkout. */
export default async function install({ provide }) {
  const project = mkdtempSync(join(tmpdir(), 'published-'));
  const remove = () => rmSync(project, { recursive: true, force: true });
  try {
    await run('npm', ['run', 'pack', '--', join(project, 'tarballs')], ROOT);
    const tarballs = publishable(join(project, 'tarballs'));
    writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
    await run('npm', ['install', '--no-audit', '--no-fund', ...tarballs, '@types/node@26'], project);
    provide('project', project);
    provide('tarballs', tarballs);
  } catch (error) {
    remove();
    throw error;
  }
  return remove;
}
