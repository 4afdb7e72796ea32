import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';

it('gets a value or a clear error from every decoder, within caps on time and memory', async () => {
  const command = ['--conditions=@game/source', '--import=tsx', join(import.meta.dirname, 'fuzz/main.ts')];
  const { stdout } = await promisify(execFile)(process.execPath, command);
  const targets = readdirSync(join(import.meta.dirname, 'fuzz/targets'));
  expect(stdout.match(/^\w+(?=: \d+ accepted)/gm).map((name) => `${name}.ts`)).toEqual(targets);
}, 300_000);
