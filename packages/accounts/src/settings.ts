import { setting } from '@game/server/engine';

/** An OpenID Connect provider has an `issuer`. A plain OAuth 2.0 one has the three addresses instead. */
export interface Provider {
  /** Lower-case letters and digits. Accounts are tied to it, so it must not change. */
  readonly id: string;
  readonly name?: string;
  readonly clientId: string;
  readonly clientSecret?: string;
  readonly issuer?: string;
  readonly authorizationUrl?: string;
  readonly tokenUrl?: string;
  readonly userInfoUrl?: string;
  readonly scopes?: readonly string[];
}

export interface AccountsOptions {
  /** The server's address as players see it, for links in emails and for providers. The default is where it listens. */
  readonly publicUrl?: string;
  /** The path of the page that has `<game-account>`. The default is `/account/`. */
  readonly page?: string;
  /** What emails and authenticator apps call the site. The default is its host name. */
  readonly siteName?: string;
  /** Without it there is no email verification or password reset. */
  readonly smtp?: { readonly url: string; readonly from: string };
  readonly providers?: readonly Provider[];
  /** Passwords, codes and links tried from one address. The default is 120, so that a class can sign in together. */
  readonly attemptsPerAddressPerMinute?: number;
  /** Those tried on one account in a minute. The default is 10. */
  readonly attemptsPerAccountPerMinute?: number;
}

function address(name: string, env: NodeJS.ProcessEnv, scheme = 'http'): string | undefined {
  const value = setting(name, env);
  // The value is not repeated, since it may hold a password.
  if (value && !(URL.canParse(value) && new RegExp(`^${scheme}s?://`, 'i').test(value)))
    throw new Error(`${name} must be an address that starts with ${scheme}:// or ${scheme}s://.`);
  return value;
}

function providerFrom(id: string, env: NodeJS.ProcessEnv): Provider {
  const prefix = `OAUTH_${id}_`;
  const [issuer, ...urls] = ['ISSUER', 'AUTHORIZATION_URL', 'TOKEN_URL', 'USER_INFO_URL'].map((name) =>
    address(prefix + name, env),
  );
  const clientId = setting(`${prefix}CLIENT_ID`, env);
  if (!clientId) throw new Error(`${prefix}CLIENT_ID is not set, though other ${prefix} settings are.`);
  if (!issuer && !urls.every(Boolean))
    throw new Error(`Set ${prefix}ISSUER, or else ${prefix}AUTHORIZATION_URL, _TOKEN_URL and _USER_INFO_URL.`);
  const [authorizationUrl, tokenUrl, userInfoUrl] = urls;
  return {
    id: id.toLowerCase(),
    name: setting(`${prefix}NAME`, env) ?? id[0] + id.slice(1).toLowerCase(),
    clientId,
    clientSecret: setting(`${prefix}CLIENT_SECRET`, env),
    issuer,
    authorizationUrl,
    tokenUrl,
    userInfoUrl,
    scopes: setting(`${prefix}SCOPES`, env)?.split(/[\s,]+/),
  };
}

/** Reads `PUBLIC_URL`, `SMTP_URL`, `SMTP_FROM` and each `OAUTH_<ID>_…`. A bad one throws a one-line error. */
export function accountSettingsFrom(env: NodeJS.ProcessEnv): AccountsOptions {
  const [url, from] = [address('SMTP_URL', env, 'smtp'), setting('SMTP_FROM', env)];
  if (url && !from) throw new Error('SMTP_URL needs SMTP_FROM, the address that emails come from.');
  const ids = Object.keys(env).flatMap(
    (name) => (setting(name, env) && /^OAUTH_([A-Z\d]+)_(CLIENT_|ISSUER|[A-Z_]+_URL)/.exec(name)?.[1]) || [],
  );
  return {
    publicUrl: address('PUBLIC_URL', env),
    smtp: url ? { url, from: from! } : undefined,
    providers: [...new Set(ids)].sort().map((id) => providerFrom(id, env)),
  };
}
