import { isIP } from 'node:net';
import { join } from 'node:path';
import { addressesBehind } from './transport/addresses.ts';
import type { Origins } from './transport/origins.ts';

interface Settings {
  port: number;
  host: string;
  database: string | false;
  redis: string | undefined;
  workers: number;
  secret: string | undefined;
  origins: Origins;
  trustedProxies: readonly string[];
  adminToken: string | undefined;
  metricsToken: string | undefined;
}

const DEFAULT_PORT = 8010;
export const DEFAULT_HOST = '127.0.0.1';

/** A variable that is empty or only spaces counts as not set. */
export function setting(name: string, env: NodeJS.ProcessEnv = process.env): string | undefined {
  return env[name]?.trim() || undefined;
}

export function defaultDatabase(env: NodeJS.ProcessEnv = process.env): string {
  return setting('DATABASE_URL', env) ?? join(setting('DATA_DIR', env) ?? 'data', 'games.db');
}

/** A token must be too long to guess, and fit in a header. The error does not show it. */
export function checkedToken(name: string, token: string | undefined): string | undefined {
  if (token === undefined || /^[!-~]{16,}$/.test(token)) return token;
  throw new TypeError(`${name} must be 16 or more ASCII characters with no space. Try: openssl rand -hex 24`);
}

function list(name: string, env: NodeJS.ProcessEnv): string[] {
  return (env[name] ?? '').split(/[\s,]+/).filter(Boolean);
}

function portFrom(env: NodeJS.ProcessEnv): number {
  const port = setting('PORT', env) ?? String(DEFAULT_PORT);
  if (/^\d+$/.test(port) && Number(port) <= 65535) return Number(port);
  throw new Error(`PORT must be a whole number from 0 to 65535, not ${JSON.stringify(port)}.`);
}

function hostFrom(env: NodeJS.ProcessEnv): string {
  const host = (setting('HOST', env) ?? DEFAULT_HOST).replace(/^\[(.*)]$/, '$1');
  if (isIP(host) || /^[a-z\d][a-z\d.-]*$/i.test(host)) return host;
  throw new Error(`HOST must be an address such as 0.0.0.0, or a host name, not ${JSON.stringify(host)}.`);
}

function workersFrom(env: NodeJS.ProcessEnv): number {
  const workers = setting('WORKERS', env) ?? '1';
  if (/^[1-9]\d{0,2}$/.test(workers)) return Number(workers);
  throw new Error(`WORKERS must be a whole number from 1 to 999, not ${JSON.stringify(workers)}.`);
}

function proxiesFrom(env: NodeJS.ProcessEnv): string[] {
  const proxies = list('TRUSTED_PROXIES', env);
  addressesBehind(proxies, 'TRUSTED_PROXIES');
  return proxies;
}

/** Any guest can test guesses at the key against their own token, and with the key could be any other guest. */
function checkedSecret(secret: string | undefined): string | undefined {
  if (!secret || secret.length >= 16) return secret;
  throw new TypeError('SECRET must be 16 or more characters. Leave it out, or try: openssl rand -hex 24');
}

/** Each setting as it is given, or else from its variable in `docs/server.md`. A bad one throws a one-line error. */
export function settingsFrom(env: NodeJS.ProcessEnv, given: Partial<Settings> & { server?: object } = {}): Settings {
  // A mounted server's port and process are its application's. A cluster is that of the environment's own database.
  const listening = given.server ? {} : env;
  const clustering = given.database === undefined;
  return {
    port: given.port ?? portFrom(listening),
    host: given.host ?? hostFrom(listening),
    database: given.database ?? defaultDatabase(env),
    redis: given.redis ?? (clustering ? setting('REDIS_URL', env) : undefined),
    workers: given.workers ?? (clustering ? workersFrom(listening) : 1),
    secret: checkedSecret(given.secret ?? setting('SECRET', env)),
    origins: given.origins ?? list('ORIGINS', env),
    trustedProxies: given.trustedProxies ?? proxiesFrom(env),
    adminToken: given.adminToken ?? checkedToken('ADMIN_TOKEN', setting('ADMIN_TOKEN', env)),
    metricsToken: given.metricsToken ?? checkedToken('METRICS_TOKEN', setting('METRICS_TOKEN', env)),
  };
}
