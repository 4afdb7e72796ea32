import { type AccountsHost, dialectOf } from '@game/server/engine';
import { type Auth as BetterAuth, betterAuth, type BetterAuthOptions } from 'better-auth';
import { bearer } from 'better-auth/plugins/bearer';
import { genericOAuth, type GenericOAuthConfig } from 'better-auth/plugins/generic-oauth';
import { jwt } from 'better-auth/plugins/jwt';
import { twoFactor } from 'better-auth/plugins/two-factor';
import { username } from 'better-auth/plugins/username';
import { randomBytes } from 'node:crypto';
import type { Attempts } from './attempts.ts';
import { mailer, noAddress } from './mail.ts';
import type { Members } from './members.ts';
import { keysOf, suggestion } from './names.ts';
import type { AccountsOptions, Provider } from './settings.ts';
import { noteFailure, strictAboutStorage } from './storage-failures.ts';
import { createTables, MODELS, PLUGIN_MODELS } from './tables.ts';

/** Of the `account_` tables and the stored secret. */
const FORMAT = 1;
export const PASSWORD = { min: 8, max: 128 };

type Plugins = [
  ReturnType<typeof username>,
  ReturnType<typeof bearer>,
  ReturnType<typeof jwt>,
  ReturnType<typeof twoFactor>,
  ReturnType<typeof genericOAuth>,
];
export type Auth = BetterAuth<{ plugins: Plugins }>;

export interface Site {
  /** Where better-auth believes that it is mounted. */
  readonly authUrl: string;
  readonly pageUrl: string;
}

async function storedSecret({ library }: AccountsHost): Promise<string> {
  const stored = await library.putIfAbsent('secret', { version: FORMAT, value: randomBytes(32).toString('base64url') });
  if (stored.version > FORMAT) throw new Error('The accounts in this database were stored by a newer release.');
  return stored.value as string;
}

function configOf({ id, name, issuer, scopes, ...rest }: Provider): GenericOAuthConfig {
  return {
    ...rest,
    providerId: id,
    name,
    discoveryUrl: issuer && `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`,
    scopes: [...(scopes ?? (issuer ? ['openid', 'profile'] : []))],
    pkce: true,
    // A provider's word for an address is not used, so it can never open someone else's account.
    mapProfileToUser: (profile) => ({
      email: noAddress(),
      name: String(profile.preferred_username ?? profile.login ?? profile.username ?? profile.name ?? 'Player'),
    }),
  };
}

/** Sets better-auth up, with its tables in the server's database. None of its own routes is served as it is. */
export async function openAuth(
  host: AccountsHost,
  { smtp, providers = [], siteName, publicUrl }: AccountsOptions,
  { authUrl, pageUrl }: Site,
  members: Members,
  attempts: Attempts,
): Promise<Auth> {
  const appName = siteName ?? new URL(authUrl).hostname;
  const send = mailer(smtp, appName, pageUrl, host.log);
  // Where a server listens differs from node to node, and on some hosts from start to start.
  const issuer = publicUrl ? authUrl : '@game/accounts';
  const options: BetterAuthOptions = {
    appName,
    baseURL: authUrl,
    secret: await storedSecret(host),
    // A transaction would hold the server's one connection for as long as a password takes to hash.
    database: { db: host.db, type: dialectOf(host.db), transaction: false },
    ...MODELS,
    session: { ...MODELS.session, expiresIn: 30 * 24 * 3600 },
    account: { ...MODELS.account, accountLinking: { enabled: false }, encryptOAuthTokens: true },
    emailAndPassword: {
      enabled: true,
      minPasswordLength: 1,
      // It counts UTF-16 units. The routes count characters.
      maxPasswordLength: 2 * PASSWORD.max,
      password: attempts.passwords,
      revokeSessionsOnPasswordReset: true,
      sendResetPassword: (about) => send('reset', about),
    },
    emailVerification: { sendOnSignUp: true, sendVerificationEmail: (about) => send('verify', about) },
    databaseHooks: {
      user: {
        create: {
          async before(user) {
            let { name } = user;
            if (!user.username)
              for (name = suggestion(user.name, true); await members.isTaken(name);)
                name = suggestion(user.name, false);
            return { data: { ...user, image: null, name, ...keysOf(name) } };
          },
        },
      },
    },
    plugins: [
      // It is given a name's key, which has been checked and folded.
      username({
        minUsernameLength: 1,
        maxUsernameLength: 1024,
        usernameValidator: () => true,
        usernameNormalization: false,
      }),
      bearer({ requireSignature: true }),
      jwt({
        ...PLUGIN_MODELS.jwt,
        disableSettingJwtHeader: true,
        jwt: {
          issuer,
          audience: issuer,
          getSubject: ({ user }) => user.player,
          definePayload: ({ user, session }) => ({ name: user.name, sid: session.id }),
        },
      }),
      twoFactor(PLUGIN_MODELS.twoFactor),
      genericOAuth({ config: providers.map(configOf) }),
    ],
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    advanced: { ipAddress: { disableIpTracking: true }, cookiePrefix: 'game' },
    onAPIError: { errorURL: pageUrl },
    logger: {
      level: 'debug',
      log(level, message, err) {
        if (!noteFailure(err) && level === 'error') host.log.warn({ err }, `better-auth: ${message}`);
      },
    },
  };
  await createTables(host.db);
  const auth = betterAuth(options) as unknown as Auth;
  return { ...auth, api: strictAboutStorage(auth.api) };
}
