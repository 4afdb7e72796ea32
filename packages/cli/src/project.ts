import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Problem } from './problem.ts';

/** Where each part of a game is looked for, in this order. */
const PLACES = {
  rules: ['src/game.ts', 'src/game.js', 'src/rules/game.ts', 'src/rules/game.js'],
  check: ['src/check.ts', 'src/check.js'],
  server: ['src/server.ts', 'src/server.js'],
  page: ['index.html'],
};

export type Part = keyof typeof PLACES;

/** The nearest folder, from `from` upwards, that has a package.json. */
export function rootOf(from = process.cwd()): string | undefined {
  if (existsSync(join(from, 'package.json'))) return from;
  return dirname(from) === from ? undefined : rootOf(dirname(from));
}

export function projectRoot(from = process.cwd()): string {
  const root = rootOf(from);
  if (root) return root;
  throw new Problem(`There is no package.json in ${from} or above it. Go to a game's folder, or make one: game new`);
}

export function findPart(root: string, part: Part): string | undefined {
  return PLACES[part].map((place) => join(root, place)).find((path) => existsSync(path));
}

/** The file that the user named, or else the usual one. */
export function fileOf(part: Part, named?: string): string {
  if (named) {
    if (!existsSync(named)) throw new Problem(`There is no file ${resolve(named)}.`);
    return resolve(named);
  }
  const root = projectRoot();
  const found = findPart(root, part);
  if (found) return found;
  throw new Problem(`Cannot find the game's ${part}: ${root} has no ${PLACES[part].join(' or ')}.`);
}
