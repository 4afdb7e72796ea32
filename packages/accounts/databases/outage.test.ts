import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { inspect } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { eventually, guest, newDatabase, serve } from '../../server/test/harness.ts';
import { password, signedUp, withAccounts } from '../test/harness.ts';

/** A way to a new database that is cut at any statement which matches `cutAt`. */
async function unreliableDatabase() {
  const url = new URL(await newDatabase());
  const { port, hostname } = url;
  const line = { cutAt: undefined, password: url.password };
  const relay = createServer((near) => {
    const far = connect(port, hostname);
    for (const socket of [near, far]) socket.on('error', () => {}).on('close', () => (near.destroy(), far.destroy()));
    near.on('data', (bytes) => (line.cutAt?.test(bytes.toString('latin1')) ? near.destroy() : far.write(bytes)));
    far.setNoDelay().pipe(near.setNoDelay());
  });
  await once(relay.listen(0, hostname), 'listening');
  onTestFinished(() => void relay.close());
  url.port = relay.address().port;
  return Object.assign(line, { url: url.href });
}

it('answers 503 while the database is away, signs nobody out, logs no password, and then carries on', async () => {
  const line = await unreliableDatabase();
  const logged = [];
  const note = (...entry) => logged.push(inspect(entry, { depth: 9 }));
  const server = await withAccounts({}, { database: line.url, log: { error: note, warn: note } });
  const account = await signedUp(server, 'Alice_99');
  const [token, jwt, { token: guestToken }] = [account.token, await account.jwt(), await guest(server)];
  async function ask(path, bearer, body) {
    const request = { method: body ? 'POST' : 'GET', headers: { authorization: `Bearer ${bearer}` } };
    const response = await fetch(`${server.url}/game${path}`, { ...request, body: JSON.stringify(body) });
    return [response.status, (await response.json()).code];
  }
  const board = '/games/contest/leaderboard';
  const newcomer = { username: 'newcomer', password };

  for (const [cutAt, ...request] of [
    [/./, board, ''],
    [/./, board, guestToken],
    [/./, board, token],
    [/./, board, jwt],
    [/./, '/account/sign-in', '', { username: 'Alice_99', password }],
    [/insert into .account_users/, '/account/sign-up', '', newcomer],
    [/insert into .account_credentials|delete from .account_users.*email/, '/account/sign-up', '', newcomer],
    [/insert into .account_credentials/, '/account/sign-up', '', newcomer],
    [/delete from .account_sessions/, '/account/sign-out', token, {}],
  ]) {
    line.cutAt = cutAt;
    expect([cutAt, request[0], ...(await ask(...request))]).toEqual([cutAt, request[0], 503, 'storage-failed']);
  }
  line.cutAt = undefined;
  for (const bearer of [guestToken, token, jwt]) await eventually(() => ask(board, bearer)).toEqual([200, undefined]);
  expect(await ask('/account/sign-up', '', newcomer)).toEqual([200, undefined]);
  expect(logged.join()).toContain('A request failed');
  for (const secret of [line.password, password, token, jwt]) expect(logged.join()).not.toContain(secret);
});

it('names no password when the database cannot be opened', async () => {
  const line = await unreliableDatabase();
  const wrong = line.url.replace(line.password, 'hunter2');
  const failureOf = (database) => serve({ games: [], database }).catch((error) => inspect(error, { depth: 9 }));
  const cases = [
    [wrong, /authentication failed|Access denied/],
    [`${line.url}_absent`, /does not exist|Unknown database/],
    [
      `${line.url}?${line.url.startsWith('mysql') ? 'ssl-mode=VERIFY_IDENTITY' : 'sslmode=verify-full'}`,
      /not support (SSL|secure)|self-signed/,
    ],
    [wrong.replace('hunter2', 'hunter2#/'), /write \/ as %2F/],
    [wrong.replace('://', ':/'), /must start with/],
    [`"${wrong}"`, /must start with/],
  ];
  for (const [database, cause] of cases) {
    const failure = await failureOf(database);
    expect(failure).toMatch(cause);
    expect(failure).not.toMatch(new RegExp(`hunter2|${line.password}`));
  }
});
