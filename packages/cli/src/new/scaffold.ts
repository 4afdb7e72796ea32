import { execSync } from 'node:child_process';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { ownPath } from '../own-package.ts';
import { Problem } from '../problem.ts';
import { manifestOf } from './manifest.ts';

export const TEMPLATES = {
  turns: 'Four in a Row: turns, a board of HTML, and a bot that searches',
  realtime: 'Coin Rush: prediction, a canvas, keys and touch',
};

export type Template = keyof typeof TEMPLATES;

type Files = [path: string, content: string | Buffer][];

/** npm leaves some of these names out of a package, and tools would heed the others where they lie. */
const RENAMED: Record<string, string> = {
  _gitignore: '.gitignore',
  _dockerignore: '.dockerignore',
  '_tsconfig.json': 'tsconfig.json',
};

/** A name that suits npm, Docker and `defineGame` alike. */
function nameFor(folder: string): string {
  const words = basename(resolve(folder))
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join('-').slice(0, 64).replace(/-$/, '') ?? 'my-game';
}

function filesIn(folder: string): [string, Buffer][] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => lstatSync(join(folder, path)).isFile())
    .map((path) => [path, readFileSync(join(folder, path))]);
}

/** The tarballs that this package carries, and one of itself, so that the game needs nothing outside its folder. */
function vendorFiles(): Files {
  const packed = mkdtempSync(join(tmpdir(), 'game-new-'));
  try {
    const env = { ...process.env, npm_config_pack_destination: packed };
    execSync('npm pack --ignore-scripts', { cwd: ownPath(''), env, stdio: 'pipe' });
    return [...filesIn(ownPath('vendor')), ...filesIn(packed)].map(([path, bytes]) => [join('vendor', path), bytes]);
  } finally {
    rmSync(packed, { recursive: true });
  }
}

/** What is already at `path`, or is no folder and stands where one of its folders must be. */
function obstacleTo(path: string, mayBeFolder = false): string | undefined {
  const above = dirname(path) === path ? undefined : obstacleTo(dirname(path), true);
  if (above || !lstatSync(path, { throwIfNoEntry: false })) return above;
  return mayBeFolder && existsSync(`${path}/`) ? undefined : path;
}

/** Writes a new game into `folder`. If any of its files is already there, it writes nothing. */
export function scaffold(folder: string, template: Template): void {
  const name = nameFor(folder);
  const vendored = existsSync(ownPath('vendor'));
  const files: Files = [
    ['package.json', `${JSON.stringify(manifestOf(name, vendored), null, 2)}\n`],
    ...['common', template]
      .flatMap((part) => filesIn(ownPath(`templates/${part}`)))
      .map(([path, text]): Files[number] => [RENAMED[path] ?? path, String(text).replaceAll('my-game', name)]),
    ...(vendored ? vendorFiles() : []),
  ];
  const taken = new Set(files.flatMap(([path]) => obstacleTo(resolve(folder, path)) ?? []));
  if (taken.size) {
    const list = [...taken].map((path) => `  ${relative('.', path)}`).join('\n');
    throw new Problem(
      `Nothing was written, since these are in the way:\n${list}\nChoose another folder, or move them.`,
    );
  }
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { flag: 'wx' });
  }
}
