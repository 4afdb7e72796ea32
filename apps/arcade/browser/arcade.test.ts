import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../../../packages/server/test/harness.ts';
import { DESKTOP, PHONE, profile, runArcade, shoot, startArcade } from './harness.ts';

it.each([
  ['desktop', DESKTOP],
  ['phone', PHONE],
])('has a card for each game, on a %s', async (name, device) => {
  const page = await (await profile(device))((await startArcade()).url);
  expect(await page.locator('.card h2').allTextContents()).toEqual(['Snake', 'Tiles', 'Stealth', 'Table', 'Blocks']);
  await shoot(page, `arcade-${name}`);
});

it('says in one line why it cannot start', async () => {
  const DATA_DIR = scratchFolder();
  const { port } = await startArcade({ DATA_DIR });
  writeFileSync(join(DATA_DIR, 'file'), '');
  for (const [env, line] of [
    [{ PORT: 'eighty' }, 'PORT must be a whole number'],
    [{ HOST: 'my machine' }, 'HOST must be an address'],
    [{ PORT: port }, `Port ${port} is already in use`],
    [{}, 'another server is using it'],
    [{ DATA_DIR: join(DATA_DIR, 'file') }, 'cannot be opened'],
  ]) {
    const { ended, printed } = runArcade({ DATA_DIR, ...env });
    expect([await ended, printed.stdout, printed.stderr.trim().split('\n')]).toEqual([
      [1, null],
      '',
      [expect.stringContaining(line)],
    ]);
  }
});
