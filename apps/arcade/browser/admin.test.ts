import { connect } from '@game/client';
import { snake } from '@game/snake';
import { table } from '@game/table';
import { tiles } from '@game/tiles';
import { expect, it } from 'vitest';
import { contest } from '../../../packages/server/test/contest.ts';
import { guest, pair, serve } from '../../../packages/server/test/harness.ts';
import { DESKTOP, eventually, PHONE, profile, shoot } from './harness.ts';

const adminToken = 'the-operators-own-token';

it('lets the operator sign in, find a match, kick, ban, end and drain, and shows names as text', async () => {
  const earlier = await serve({ games: [contest] });
  await pair(earlier, contest);
  await earlier.close();
  const server = await serve({ games: [snake, tiles, table], adminToken, database: earlier.database });
  const names = ['Ada', '<img src=x onerror=alert(1)>', 'Cyd', 'Dee'];
  const clients = await Promise.all(names.map((name) => guest(server, { name })));
  const first = await clients[0].createMatch(table, { bots: 1 });
  const [hostile, kicked] = await Promise.all(clients.slice(1, 3).map((client) => client.joinMatch(table, first.id)));
  const second = await clients[3].createMatch(tiles, { bots: 2 });
  await second.command({ type: 'start' });
  await clients[0].createMatch(snake, { bots: 1, autoStart: true });

  const page = await (await profile({ ...DESKTOP, colorScheme: 'dark' }, /401/))(`${server.url}/game/admin/`);
  const signIn = async (at, token) => {
    await at.getByLabel('Admin token').fill(token);
    await at.keyboard.press('Enter');
  };
  const confirm = async (label, answer) => {
    await page.getByLabel(label).click();
    await page.getByRole('dialog').getByRole('button', { name: answer }).click();
  };
  await signIn(page, 'a-wrong-token');
  await page.getByText('That is not the admin token.').waitFor();
  await shoot(page, 'admin-sign-in');
  await signIn(page, adminToken);
  await page.getByText(names[1]).waitFor();
  await page.getByText('This server does not have its game').waitFor();

  await confirm('Kick Ada from ' + first.id, 'Cancel');
  await confirm('Kick Cyd', 'Kick');
  await eventually(() => kicked.closed?.code).toBe('kicked');
  expect(first.closed).toBeUndefined();
  await page.getByLabel(`Ban ${names[1]}`).click();
  await page.getByLabel('Reason').fill('A rude name');
  await shoot(page, 'admin-ban');
  await page.keyboard.press('Enter');
  await page.getByText('A rude name').waitFor();
  await eventually(() => hostile.closed).toBeDefined();
  await expect(connect(server.url, { token: clients[1].token })).rejects.toMatchObject({ code: 'banned' });
  await shoot(page, 'admin', { fullPage: true });

  await page.getByLabel('Search the matches').fill('DEE');
  await eventually(() => page.locator('#matches li').count()).toBe(1);
  await confirm(`End ${second.id}`, 'End');
  await eventually(() => second.result).toMatchObject({ winners: [], reason: 'aborted' });
  await confirm(/^Drain/, 'Drain');
  await page.getByLabel(/^Resume/).waitFor();
  expect((await fetch(`${server.url}/game/ready`)).status).toBe(503);

  const phone = await (await profile(PHONE))(`${server.url}/game/admin`);
  await signIn(phone, adminToken);
  await phone.getByText('A rude name').waitFor();
  await shoot(phone, 'admin-phone', { fullPage: true });
  await phone.getByLabel(/^Lift/).tap();
  await eventually(() => phone.locator('#bans li').count()).toBe(0);
  await phone.getByText('Sign out').tap();
  await phone.getByLabel('Admin token').waitFor();
});
