import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, onTestFinished } from 'vitest';
import { scratchFolder } from '../../server/test/harness.ts';
import { launch, run } from './terminal.ts';

/** The installed command, for a line of shell. */
export const GAME = `node "${join(inject('installed'), 'node_modules/@game/cli/bin.js')}"`;

/** A new game. Its packages are links to those of the one that was installed. */
export async function newGame(template) {
  const folder = scratchFolder();
  await run(`${GAME} new my-game --template ${template} --no-install`, folder);
  await run(`mkdir my-game/node_modules && cp -al "$FROM"/* "$FROM"/.bin my-game/node_modules`, folder, {
    FROM: join(inject('installed'), 'node_modules'),
  });
  return join(folder, 'my-game');
}

/** Runs a server until the test ends. Resolves once it has printed its address. */
export async function serve(line, cwd, env) {
  const program = launch(line, cwd, { PORT: '0', ...env });
  onTestFinished(program.stop);
  const address = () => /http:\/\/127\.0\.0\.1:\d+/.exec(program.stdout)?.[0];
  await expect.poll(() => !program.running || !!address()).toBe(true);
  expect(program.running, program.output).toBe(true);
  return Object.assign(program, { url: address() });
}

/** Replaces the one place in a file that has `before`. */
export function edit(game, file, before, after) {
  const parts = readFileSync(join(game, file), 'utf8').split(before);
  expect(parts.length - 1, `places in ${file} that have:\n${before}`).toBe(1);
  writeFileSync(join(game, file), parts.join(after));
}
