import { isIP } from 'node:net';
import { join } from 'node:path';

export interface Settings {
  port: number;
  host: string;
  database: string;
  secret: string | undefined;
  origins: string[];
}

export const DEFAULT_PORT = 8010;
export const DEFAULT_HOST = '127.0.0.1';

/** A variable that is empty or only spaces counts as not set. */
export function setting(name: string, env: NodeJS.ProcessEnv = process.env): string | undefined {
  return env[name]?.trim() || undefined;
}

export function defaultDatabase(env: NodeJS.ProcessEnv = process.env): string {
  return join(setting('DATA_DIR', env) ?? 'data', 'games.db');
}

/** Reads `PORT`, `HOST`, `DATA_DIR`, `SECRET` and `ORIGINS` for `createServer`. A bad one throws a one-line error. */
export function settingsFrom(env: NodeJS.ProcessEnv): Settings {
  const port = setting('PORT', env) ?? String(DEFAULT_PORT);
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`PORT must be a whole number from 0 to 65535, not ${JSON.stringify(port)}.`);
  }
  const host = (setting('HOST', env) ?? DEFAULT_HOST).replace(/^\[(.*)]$/, '$1');
  if (!isIP(host) && !/^[a-z\d][a-z\d.-]*$/i.test(host)) {
    throw new Error(`HOST must be an address such as 0.0.0.0, or a host name, not ${JSON.stringify(host)}.`);
  }
  const origins =
    setting('ORIGINS', env)
      ?.split(/[\s,]+/)
      .filter(Boolean) ?? [];
  return { port: Number(port), host, database: defaultDatabase(env), secret: setting('SECRET', env), origins };
}
