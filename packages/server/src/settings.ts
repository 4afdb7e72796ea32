import { isIP } from 'node:net';
import { join } from 'node:path';
import { addressesBehind } from './transport/addresses.ts';

export interface Settings {
  port: number;
  host: string;
  database: string;
  redis: string | undefined;
  workers: number;
  secret: string | undefined;
  origins: string[];
  trustedProxies: string[];
  adminToken: string | undefined;
  metricsToken: string | undefined;
}

export const DEFAULT_PORT = 8010;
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

/** Reads the variables that `docs/server.md` lists, for `createServer`. A bad one throws a one-line error. */
export function settingsFrom(env: NodeJS.ProcessEnv): Settings {
  const port = setting('PORT', env) ?? String(DEFAULT_PORT);
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`PORT must be a whole number from 0 to 65535, not ${JSON.stringify(port)}.`);
  }
  const host = (setting('HOST', env) ?? DEFAULT_HOST).replace(/^\[(.*)]$/, '$1');
  if (!isIP(host) && !/^[a-z\d][a-z\d.-]*$/i.test(host)) {
    throw new Error(`HOST must be an address such as 0.0.0.0, or a host name, not ${JSON.stringify(host)}.`);
  }
  const workers = setting('WORKERS', env) ?? '1';
  if (!/^[1-9]\d{0,2}$/.test(workers))
    throw new Error(`WORKERS must be a whole number from 1 to 999, not ${JSON.stringify(workers)}.`);
  const trustedProxies = list('TRUSTED_PROXIES', env);
  addressesBehind(trustedProxies, 'TRUSTED_PROXIES');
  return {
    port: Number(port),
    host,
    database: defaultDatabase(env),
    redis: setting('REDIS_URL', env),
    workers: Number(workers),
    secret: setting('SECRET', env),
    origins: list('ORIGINS', env),
    trustedProxies,
    adminToken: checkedToken('ADMIN_TOKEN', setting('ADMIN_TOKEN', env)),
    metricsToken: checkedToken('METRICS_TOKEN', setting('METRICS_TOKEN', env)),
  };
}
