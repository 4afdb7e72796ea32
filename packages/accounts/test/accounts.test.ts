import { fetchLeaderboard, fetchRecord, fetchReplay, openAccount, openReplay } from '@game/client';
import { expect, it } from 'vitest';
import { contest, playOut, seatAll } from '../../server/test/contest.ts';
import { eventually, guest } from '../../server/test/harness.ts';
import { accountSettingsFrom } from '../src/settings.ts';
import { outcome, password, signedIn, signedUp, withAccounts } from './harness.ts';
import { mailbox, totp } from './services.ts';

async function expectEnded(server, ...clients) {
  for (const client of clients) {
    await eventually(() => client.closed?.code).toBe('signed-out');
    expect([
      await outcome(guest(server, { token: client.token })),
      await outcome(fetchRecord(client, contest)),
    ]).toEqual(['signed-out', 'no-token']);
  }
}

it("gives a guest who signs up their seat, rating, progress and replay, through a restart, and ends the guest's token", async () => {
  const first = await withAccounts();
  const [ada, bob] = [await guest(first), await guest(first)];
  const played = await playOut([ada, bob], [1]);
  const [{ id }] = await seatAll([ada, bob]);
  const before = await fetchRecord(ada, contest);
  const { token } = await signedUp(first, 'Ada_Lovelace', ada);
  await expectEnded(first, ada);
  await first.close();

  const server = await withAccounts({}, { database: first.database });
  const again = await guest(server, await signedIn(server, ' ada_LOVELACE '));
  expect([before.progress, await fetchRecord({ url: server.url, token }, contest)]).toEqual([{ wins: 1 }, before]);
  expect([(await again.resume(contest)).id, openReplay(await fetchReplay(again, played)).seat]).toEqual([id, 1]);
  expect((await fetchLeaderboard(again, contest)).entries[0]).toMatchObject({ name: 'Ada_Lovelace', you: true });
  expect([...first.logged, ...server.logged]).toEqual([]);
});

it('checks usernames and passwords, and lets nobody pass for a registered name', async () => {
  const server = await withAccounts();
  await signedUp(server, 'Alice_99');
  const cases = [
    ['five5', password, 'bad-name'],
    ['x'.repeat(33), password, 'bad-name'],
    ['<b>bold</b>', password, 'bad-name'],
    ['nul\0name', password, 'bad-name'],
    ['\ufdfa'.repeat(32), password, 'bad-name'],
    ['ALICE_99', password, 'name-taken'],
    ['Аlicе_99', password, 'name-taken'],
    ['AIice_99', password, 'name-taken'],
    ['bobby7', '7 chars', 'bad-password'],
    ['bobby7', 'x'.repeat(129), 'bad-password'],
    ['Zoë李Zoë', '🐍'.repeat(128), 'ok'],
  ];
  for (const [name, given, code] of cases)
    expect([name, await outcome(signedUp(server, name, { password: given }))]).toEqual([name, code]);
  for (const [name, given] of [
    ['Alice_99', 'wrong'],
    ['nobody', password],
    ['\0', password],
    ['', ''],
  ])
    expect(await outcome(signedIn(server, name, { password: given }))).toBe('wrong-password');
  expect((await Promise.all([1, 2].map(() => outcome(signedUp(server, 'racing'))))).sort()).toEqual([
    'name-taken',
    'ok',
  ]);
  for (const name of ['alice_99', 'Alice _99', 'Аlice_99']) {
    const match = await (await guest(server, { name })).createMatch(contest);
    expect(match.seats.get(1).name).toBe(`${name} (guest)`);
  }
});

it('ends tokens and JWTs, and closes their sockets, at a sign-out, a new password and a ban', async () => {
  const server = await withAccounts();
  const online = async (account) => [await guest(server, account), await guest(server, { token: await account.jwt() })];
  const [home, work] = [await signedUp(server, 'Alice_99'), await signedIn(server, 'Alice_99')];
  const [atHome, atWork] = [await online(home), await online(work)];
  expect(await outcome((await openAccount(server.url, atHome[1])).delete(password))).toBe('no-account');
  await work.signOut();
  await expectEnded(server, ...atWork);
  expect(atHome.map(({ connection }) => connection)).toEqual(['connected', 'connected']);

  expect(await outcome(home.changePassword({ password: 'wrong', newPassword: 'another one' }))).toBe('wrong-password');
  await home.changePassword({ password, newPassword: 'another one' });
  await expectEnded(server, ...atHome);
  const signIn = () => signedIn(server, 'Alice_99', { password: 'another one' });
  const elsewhere = await online(await signIn());
  await home.signOut({ everywhere: true });
  await expectEnded(server, ...elsewhere);

  const banned = [...(await online(await signIn())), await guest(server)];
  const player = await server.accounts.find('ALICE_99');
  for (const id of [player, banned[2].player]) await server.ban(id, { reason: 'Rude' });
  await eventually(() => banned.map(({ closed }) => closed?.code)).toEqual(['banned', 'banned', 'banned']);
  const comeBack = () => Promise.all([signIn(), ...banned.map(({ token }) => guest(server, { token }))].map(outcome));
  expect(await comeBack()).toEqual(['banned', 'signed-out', 'signed-out', 'banned']);
  for (const id of [player, banned[2].player]) await server.unban(id);
  expect(await comeBack()).toEqual(['ok', 'signed-out', 'signed-out', 'ok']);
});

it('deletes an account with its data, gives up its seat, and frees its name', async () => {
  const server = await withAccounts();
  const [asGuest, bob] = [await guest(server), await guest(server)];
  const account = await signedUp(server, 'Alice_99', asGuest);
  const ada = await guest(server, account);
  await playOut([ada, bob], [1]);
  const [, match] = await seatAll([ada, bob]);
  await account.beginTwoFactor(password);
  expect(await outcome(account.delete('wrong'))).toBe('wrong-password');
  await account.delete(password);
  await expectEnded(server, ada, asGuest);
  await eventually(() => match.seats.size).toBe(1);
  await match.moves.finish({ winners: [2] });
  for (const table of ['game_ratings', 'game_progress', 'game_results'])
    expect(await server.db.selectFrom(table).selectAll().where('player', '=', ada.player).execute()).toEqual([]);
  for (const table of ['users', 'sessions', 'credentials', 'two_factor'])
    expect(await server.db.selectFrom(`account_${table}`).selectAll().execute()).toEqual([]);
  expect([(await fetchLeaderboard(bob, contest)).total, await outcome(signedUp(server, 'Alice_99'))]).toEqual([
    1,
    'ok',
  ]);
});

it('asks for a second factor, and takes each backup code once', async () => {
  const server = await withAccounts();
  const account = await signedUp(server, 'Alice_99');
  const { uri, backupCodes } = await account.beginTwoFactor(password);
  const secret = new URL(uri).searchParams.get('secret');
  expect([decodeURIComponent(uri).includes(':Alice_99?'), await outcome(account.confirmTwoFactor('12'))]).toEqual([
    true,
    'wrong-code',
  ]);
  await account.confirmTwoFactor(totp(secret));
  for (const [code, expected] of [
    [totp(secret), 'ok'],
    [backupCodes[0], 'ok'],
    [backupCodes[0], 'wrong-code'],
  ]) {
    const other = await signedIn(server, 'Alice_99');
    expect([other.token, await outcome(other.giveCode(code)), !!other.details]).toEqual([
      undefined,
      expected,
      expected === 'ok',
    ]);
  }
  await account.endTwoFactor(password);
  expect([account.details.twoFactor, (await signedIn(server, 'Alice_99')).details.name]).toEqual([false, 'Alice_99']);
});

it('verifies an address and resets a password by email, once for each link', async () => {
  const { smtp, link, letters } = await mailbox();
  const server = await withAccounts({ smtp, publicUrl: 'https://games.test/play/' });
  const account = await signedUp(server, 'Alice_99', { email: 'Alice@example.test' });
  const [page, verify] = (await link()).split('#verify=');
  expect([page, account.details.emailVerified]).toEqual(['https://games.test/play/account/', false]);
  expect(await outcome(account.verifyEmail(`${verify}x`))).toBe('expired');
  await account.verifyEmail(verify);
  expect([
    account.details.emailVerified,
    await outcome(signedUp(server, 'Mallory', { email: 'alice@example.test' })),
  ]).toEqual([true, 'email-taken']);

  const client = await guest(server, account);
  const stranger = await openAccount(server.url);
  for (const email of ['nobody@example.test', ' ALICE@example.test']) await stranger.sendReset(email);
  const reset = { token: (await link()).split('#reset=')[1], newPassword: 'remembered now' };
  await stranger.resetPassword(reset);
  await expectEnded(server, client);
  expect([await outcome(stranger.resetPassword(reset)), letters]).toEqual(['expired', []]);
  expect((await signedIn(server, 'Alice_99', { password: reset.newPassword })).details.name).toBe('Alice_99');
});

it('hides what is not set up, and limits attempts by account and by address', async () => {
  const server = await withAccounts({ attemptsPerAddressPerMinute: 6, attemptsPerAccountPerMinute: 2 });
  const account = await signedUp(server, 'Alice_99');
  expect([account.sendsEmail, account.providers, await outcome(account.sendReset('a@example.test'))]).toEqual([
    false,
    [],
    'not-found',
  ]);
  const codes = [];
  for (const name of ['Alice_99', 'ALICE_99', 'alice_99', 'second', 'third', 'fourth'])
    codes.push(await outcome(signedIn(server, name, { password: 'wrong' })));
  expect(codes).toEqual([
    'wrong-password',
    'wrong-password',
    'too-fast',
    'wrong-password',
    'wrong-password',
    'too-fast',
  ]);
});

it('reads providers and email from the environment, and names a setting that is wrong', () => {
  const github = {
    OAUTH_HUB_CLIENT_ID: ' id ',
    OAUTH_HUB_AUTHORIZATION_URL: 'https://a.test',
    OAUTH_HUB_TOKEN_URL: 'https://t.test',
  };
  expect(accountSettingsFrom({ ...github, OAUTH_HUB_USER_INFO_URL: 'https://u.test', SMTP_URL: ' ' })).toMatchObject({
    smtp: undefined,
    providers: [{ id: 'hub', name: 'Hub', clientId: 'id' }],
  });
  expect(() => accountSettingsFrom(github)).toThrow('OAUTH_HUB_ISSUER');
  expect(() => accountSettingsFrom({ SMTP_URL: 'smtp://mail.test' })).toThrow('SMTP_FROM');
  expect(() => accountSettingsFrom({ PUBLIC_URL: 'games.test' })).toThrow('PUBLIC_URL');
});
