import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from '../../packages/server/test/harness.ts';
import { ENV } from './run.ts';

/** Runs a server until the test ends, and resolves to the address that it prints. */
export async function serve(command, args, cwd) {
  const child = spawn(command, args, { cwd, env: { ...ENV, PORT: '0', DATA_DIR: scratchFolder() } });
  const ended = once(child, 'close');
  onTestFinished(() => (child.kill('SIGKILL'), ended));
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (printed += text));
  const address = /http:\/\/[\d.]+:\d+/;
  await expect.poll(() => printed, { timeout: 60_000 }).toMatch(address);
  return address.exec(printed)[0];
}
