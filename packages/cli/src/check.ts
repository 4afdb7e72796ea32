import { checkGame, type CheckOptions, type CheckReport, type Fault } from '@game/testing';
import { sep } from 'node:path';
import { styleText } from 'node:util';
import { loadRules } from './load-game.ts';
import { Problem } from './problem.ts';
import { findPart, projectRoot } from './project.ts';

interface Flags extends Pick<CheckOptions, 'seed' | 'matches' | 'steps' | 'players'> {
  game?: string;
  json?: boolean;
}

const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

function describe({ kind, message, seed, after }: Fault, command: string): string {
  return [
    `${styleText(['red', 'bold'], `${kind}:`)} ${message.replaceAll(`(${process.cwd()}${sep}`, '(')}`,
    ...after.map((line) => styleText('dim', `    ${line}`)),
    `  To repeat it: ${command} --seed ${seed} --matches 1`,
  ].join('\n');
}

function print(name: string, { faults, warnings, matches, ended, steps }: CheckReport, command: string): void {
  for (const fault of faults) console.log(`${describe(fault, command)}\n`);
  for (const warning of warnings) console.log(`${styleText('yellow', 'warning:')} ${warning}`);
  const verdict = faults.length ? styleText('red', counted(faults.length, 'fault')) : styleText('green', 'no faults');
  console.log(
    `${name}: ${verdict} in ${counted(matches, 'match', 'matches')} (${counted(steps, 'step')}, ${ended} played to an end)`,
  );
}

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

/** Checks each game that the file exports, with the file's `checkOptions`. The exit code is 1 if any has a fault. */
export async function check(file: string | undefined, { game: only, json, ...flags }: Flags): Promise<void> {
  const { games, exported } = await loadRules(file ?? findPart(projectRoot(), 'check'));
  const chosen = games.filter(({ name }) => name === (only ?? name));
  if (!chosen.length)
    throw new Problem(`There is no game called ${only}, only ${games.map(({ name }) => name).join(', ')}.`);
  const options = { ...(exported as { checkOptions?: CheckOptions }).checkOptions, ...flags };
  const reports = [];
  for (const game of chosen) {
    const onMatch = (played: number): void => showProgress(`${game.name}: ${counted(played, 'match', 'matches')}`);
    const report = await checkGame(game, { ...options, onMatch })
      .catch((error: Error) => {
        throw new Problem(`${game.name} cannot be checked: ${error.message}`, { cause: error });
      })
      .finally(() => showProgress(''));
    const command = [
      'npx game check',
      file && (/^[\w./-]+$/.test(file) ? file : JSON.stringify(file)),
      games.length > 1 && `--game ${game.name}`,
      flags.steps && `--steps ${flags.steps}`,
      flags.players && `--players ${flags.players}`,
    ];
    if (!json) print(game.name, report, command.filter(Boolean).join(' '));
    reports.push({ game: game.name, ...report });
  }
  if (json) console.log(JSON.stringify(reports, undefined, 2));
  if (reports.some(({ faults }) => faults.length)) process.exitCode = 1;
}
