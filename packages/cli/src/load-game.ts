import type { AnyGame } from '@game/core';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileForNode, scratchIn } from './bundle.ts';
import { Problem } from './problem.ts';
import { fileOf, projectRoot } from './project.ts';

function isGame(value: unknown): value is AnyGame {
  const { name, state, players } = (value ?? {}) as Partial<AnyGame>;
  return typeof name === 'string' && !!state && !!players;
}

/** What a TypeScript or JavaScript file exports, by default `src/game.ts`. Stacks name the source's lines. */
export async function loadRules(file?: string): Promise<{ games: AnyGame[]; exported: object }> {
  const entry = fileOf('rules', file);
  const root = projectRoot(dirname(entry));
  const { main } = await compileForNode(root, entry, scratchIn(root));
  process.setSourceMapsEnabled(true);
  const exported: object = await import(/* @vite-ignore */ pathToFileURL(main).href);
  const games = [...new Set(Object.values(exported).filter(isGame))];
  if (!games.length) throw new Problem(`${entry} exports no game. It needs: export const game = defineGame({ … })`);
  return { games, exported };
}

/** The file's one game, or the one with this `name`. */
export async function loadGame(file?: string, name?: string): Promise<AnyGame> {
  const { games } = await loadRules(file);
  const chosen = games.filter((game) => name === undefined || game.name === name);
  if (chosen.length === 1) return chosen[0];
  const names = games.map((game) => game.name).join(', ');
  throw new Problem(`${name ? `There is no game called ${name}. ` : ''}Choose one with --game: ${names}`);
}
