import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

export const ROOT = join(import.meta.dirname, '../..');

/** A user's environment: none of what pnpm and vitest tell their scripts. */
export const ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(NODE_PATH|NODE_ENV|VITEST.*|npm_package_.*)$/.test(name)),
);

/** Resolves to what the program printed. If it fails, the error has that. */
export async function run(command, args, cwd) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env: ENV, timeout: 600_000 })).stdout;
  } catch (cause) {
    throw new Error(`${cause.message}\n${cause.stdout}`, { cause });
  }
}
