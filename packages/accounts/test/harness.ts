import { openAccount } from '@game/client';
import { contestServer } from '../../server/test/contest.ts';
import { serve } from '../../server/test/harness.ts';
import { createAccounts } from '../src/index.ts';

export const password = 'correct horse';

export async function withAccounts(options, more) {
  const accounts = createAccounts({ attemptsPerAddressPerMinute: 3000, attemptsPerAccountPerMinute: 1000, ...options });
  return Object.assign(await serve({ ...contestServer, accounts, ...more }), { accounts });
}

export async function signedUp(server, username, { token, ...more } = {}) {
  const account = await openAccount(server.url, { token });
  await account.signUp({ username, password: more.password ?? password, email: more.email });
  return account;
}

export async function signedIn(server, username, fields) {
  const account = await openAccount(server.url);
  await account.signIn({ username, password, ...fields });
  return account;
}

/** The code that a request is refused with, or `ok`. */
export const outcome = (request) =>
  request.then(
    () => 'ok',
    ({ code }) => code,
  );
