import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { ticTacToe } from '../../core/test/games/tic-tac-toe.ts';
import { serve } from '../test/harness.ts';

it("plays the manual's game with curl", async () => {
  const server = await serve({ games: [ticTacToe] });
  const [, script] = /```sh\n([^]*?)```/.exec(readFileSync(new URL('../../../docs/rest.md', import.meta.url), 'utf8'));
  const local = script.replace('http://127.0.0.1:8010', server.url);
  const { stdout } = await promisify(execFile)('sh', ['-ec', local], { env: { PATH: process.env.PATH } });
  expect(stdout).not.toContain('"ok":false');
  expect(JSON.parse(stdout.trim().split('\n').at(-1))).toMatchObject({ status: 'over', result: { winners: [1] } });
});
