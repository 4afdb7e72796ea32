import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../../..');

/** A user's environment: none of what pnpm and vitest tell their scripts, and none of the workspace's programs. */
const ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(NODE_PATH|NODE_ENV|VITEST.*|npm_package_.*|pnpm_config_.*)$/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(':')
    .filter((folder) => !folder.includes('node_modules'))
    .join(':'),
  NO_COLOR: '1',
};

/** Starts a line of shell. `stop` signals all that it has started, as Ctrl-C does. */
export function launch(line, cwd, env = {}) {
  const child = spawn(line, { cwd, env: { ...ENV, ...env }, shell: true, detached: true, stdio: 'pipe' });
  child.stdin.end();
  const program = { stdout: '', output: '', running: true };
  child.stdout.on('data', (text) => (program.stdout += text));
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (program.output += text));
  const ended = once(child, 'close').then(([code]) => ((program.running = false), code));
  const stop = () => (program.running && process.kill(-child.pid, 'SIGINT'), ended);
  return Object.assign(program, { ended, stop });
}

/** Resolves to what the line printed. If it fails, the error has that. */
export async function run(line, cwd, env) {
  const program = launch(line, cwd, env);
  if ((await program.ended) !== 0) throw new Error(`${line} failed:\n${program.output}`);
  return program.stdout;
}
