import { refuse, t } from '@game/core';
import type { AccountsHost, Caller } from '@game/server/engine';
import { isAPIError } from 'better-auth/api';
import type { Attempts } from './attempts.ts';
import { type Auth, PASSWORD, type Site } from './auth.ts';
import { DELETED, type Members } from './members.ts';
import type { AccountsOptions } from './settings.ts';

/** What every route works with. */
export interface Desk extends Site {
  readonly auth: Auth;
  readonly host: AccountsHost;
  readonly options: AccountsOptions;
  readonly members: Members;
  readonly attempts: Attempts;
}

export type User = Auth['$Infer']['Session']['user'];

export const text = t.string(1024);
export const TOKEN = { token: t.string(8192) };
export const DONE = { ok: t.bool() };
export const OK = { ok: true };

export const NAME_TAKEN = ['name-taken', 'That username is taken, or too like one that is.'] as const;
export const WRONG_SIGN_IN = ['wrong-password', 'The username or the password is wrong.'] as const;
export const BAD_EMAIL = ['invalid', 'That is not an email address.'] as const;

/** By a pattern for better-auth's code. */
const REFUSALS: [RegExp, code: string, message: string][] = [
  [/USERNAME_OR_PASSWORD|INVALID_USERNAME|USERNAME_TOO/, ...WRONG_SIGN_IN],
  [/INVALID_PASSWORD|CREDENTIAL_ACCOUNT_NOT_FOUND|PASSWORD_TOO/, 'wrong-password', 'The password is wrong.'],
  [/USERNAME_IS_ALREADY_TAKEN/, ...NAME_TAKEN],
  [/USER_ALREADY_EXISTS/, 'email-taken', 'Another account has that email address.'],
  [/INVALID_(BACKUP_)?CODE/, 'wrong-code', 'That code is wrong.'],
  [/TWO_FACTOR_COOKIE|TOO_MANY_ATTEMPTS/, 'expired', 'That took too long, or too many tries. Sign in again.'],
  [/INVALID_TOKEN|TOKEN_EXPIRED|USER_NOT_FOUND/, 'expired', 'That link has expired, or has been used.'],
  [/INVALID_EMAIL/, ...BAD_EMAIL],
];

/** Turns what better-auth refuses into a `Refusal`. */
export function asked<T>(answer: Promise<T>): Promise<T> {
  return answer.catch((error: unknown) => {
    if (!isAPIError(error) || error.statusCode >= 500) throw error;
    const known = REFUSALS.find(([pattern]) => pattern.test(error.body?.code ?? ''));
    if (known) return refuse(known[1], known[2]);
    return refuse(error.statusCode === 429 ? 'too-fast' : 'invalid', error.message || 'That cannot be done.');
  });
}

/** A request's token alone. Cookies are never credentials here, since a browser sends them unasked. */
export function bearerOf(headers: Headers): Headers {
  return new Headers({ authorization: headers.get('authorization') ?? '' });
}

/** The caller's account. A guest has none, and a JWT is for playing alone. */
export async function signedIn(
  { auth }: Desk,
  call: { headers: Headers },
): Promise<{ user: User; headers: Headers; since: Date }> {
  const headers = bearerOf(call.headers);
  const found = (await auth.api.getSession({ headers })) ?? refuse('no-account', 'Sign in to an account first.');
  return { user: found.user, headers, since: found.session.createdAt };
}

/** The same, for a request that tries a password or a code. */
export async function trying(desk: Desk, call: { headers: Headers; caller: Caller }): ReturnType<typeof signedIn> {
  const found = await signedIn(desk, call);
  await desk.attempts.count(call.caller.address, found.user.id);
  return found;
}

/** The token of the session that an answer has begun. */
export function tokenIn({ headers }: { headers: Headers }): string {
  return headers.get('set-auth-token')!;
}

export function checkedPassword(password: string): string {
  const { length } = [...password];
  if (length < PASSWORD.min || length > PASSWORD.max)
    refuse('bad-password', `A password is ${PASSWORD.min} to ${PASSWORD.max} characters.`);
  return password;
}

/** Ends a sign-in. A new account takes over `guest`. */
export async function welcome(
  { members, host }: Desk,
  user: string,
  token: string,
  guest?: string,
): Promise<{ token: string }> {
  const player = await members.adopt(user, guest);
  const deleted = await members.isDeleted(player);
  if (!deleted && !host.isBanned(player)) return { token };
  await members.endSessions(player);
  return deleted ? refuse(...DELETED) : refuse('banned', 'This account has been banned.');
}

/** It is marked first, so that a crash part of the way through is finished at the next start. */
export async function erase({ auth, host, members }: Desk, user: string, player: string): Promise<void> {
  await members.markDeleted(player);
  await host.forget(player);
  await host.db.deleteFrom('account_two_factor').where('userId', '=', user).execute();
  await (await auth.$context).internalAdapter.deleteUser(user);
}
