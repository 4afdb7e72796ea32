import { spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline/promises';
import { Problem } from '../problem.ts';
import { scaffold, type Template, TEMPLATES } from './scaffold.ts';

const NAMES = Object.keys(TEMPLATES) as Template[];

export const TEMPLATE_LIST = NAMES.map((name) => `  ${name.padEnd(10)}${TEMPLATES[name]}`).join('\n');

async function askForTemplate(): Promise<Template> {
  if (!process.stdin.isTTY) throw new Problem(`Say which kind of game to make, with --template:\n${TEMPLATE_LIST}`);
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  terminal.once('close', () => process.exit(1));
  console.log(TEMPLATE_LIST);
  for (;;) {
    const answer = (await terminal.question(`Which template? (${NAMES[0]}) `)).trim().toLowerCase();
    const chosen = NAMES.find((name) => name.startsWith(answer));
    if (!chosen) continue;
    terminal.removeAllListeners('close').close();
    return chosen;
  }
}

export async function newGame(folder: string, options: { template?: Template; install: boolean }): Promise<void> {
  scaffold(folder, options.template ?? (await askForTemplate()));
  const enter = `cd ${/^[\w./-]+$/.test(folder) ? folder : `"${folder}"`}`;
  if (options.install) {
    console.log(`Installing the packages of ${folder}…`);
    // On Windows npm is a script, which only a shell can run.
    const { status } = spawnSync('npm install --include=dev --no-audit --no-fund', {
      cwd: folder,
      shell: true,
      stdio: 'inherit',
    });
    if (status !== 0) throw new Problem(`The game is written, but npm failed. To try again: ${enter} && npm install`);
  }
  const steps = [enter, ...(options.install ? [] : ['npm install']), 'npm run dev'];
  console.log(`\nYour game is ready. Its rules are in src/game.ts.\n\n${steps.map((step) => `  ${step}\n`).join('')}`);
}
