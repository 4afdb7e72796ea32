import type { AccountsPlugin, Identity } from '@game/server';
import type { AccountsHost, Registry } from '@game/server/engine';
import { Attempts } from './attempts.ts';
import { openAuth } from './auth.ts';
import { type Desk, erase } from './desk.ts';
import { emailRoutes } from './email-routes.ts';
import { Members } from './members.ts';
import { ownRoutes } from './own-routes.ts';
import { claimRoute, providerPages } from './providers.ts';
import { type AccountsOptions, accountSettingsFrom } from './settings.ts';
import { signInRoutes } from './sign-in-routes.ts';

export type { AccountsOptions, Provider } from './settings.ts';
export { createTables as createAccountTables } from './tables.ts';

/** Give it to one server, as `accounts`. */
export interface Accounts extends AccountsPlugin {
  /** The id of the player who has this username. It works once the server has started. */
  find(username: string): Promise<string | undefined>;
}

async function authenticate({ auth, members }: Desk, token: string): Promise<Identity | undefined> {
  if (!/^[!-~]+$/.test(token)) return undefined;
  const session =
    token.split('.').length === 3
      ? ((await auth.api.verifyJWT({ body: { token } })).payload?.sid as string | undefined)
      : (await auth.api.getSession({ headers: new Headers({ authorization: `Bearer ${token}` }) }))?.session.id;
  return session ? members.ofSession(session) : undefined;
}

async function openDesk(host: AccountsHost, options: AccountsOptions): Promise<Desk> {
  const { publicUrl = host.url, page = '/account/' } = options;
  const { attemptsPerAddressPerMinute: perAddress = 120, attemptsPerAccountPerMinute: perAccount = 10 } = options;
  if (!publicUrl) throw new TypeError('Accounts on a mounted server need publicUrl, or PUBLIC_URL');
  const base = publicUrl.replace(/\/+$/, '');
  const site = { authUrl: `${base}/game/auth`, pageUrl: base + page };
  const [members, attempts] = [new Members(host), new Attempts(host.db, perAddress, perAccount)];
  return { ...site, host, options, members, attempts, auth: await openAuth(host, options, site, members, attempts) };
}

/** What is not given is read from the environment. */
export function createAccounts(given: AccountsOptions = {}): Accounts {
  const options = { ...accountSettingsFrom(process.env), ...given };
  let started: Members | undefined;
  return {
    async find(username) {
      if (!started) throw new Error('These accounts have not been given to a server');
      return started.find(username);
    },
    async start(host): Promise<Registry> {
      const desk = await openDesk(host, options);
      const federated = !!options.providers?.length;
      started = desk.members;
      return {
        authenticate: (token) => authenticate(desk, token),
        admitsGuest: (id) => desk.members.admitsGuest(id),
        shownNames: (players) => desk.members.shownNames(players),
        endSessions: (player) => desk.members.endSessions(player),
        routes: [
          ...signInRoutes(desk),
          ...ownRoutes(desk),
          ...(options.smtp ? emailRoutes(desk) : []),
          ...(federated ? [claimRoute(desk)] : []),
        ],
        pages: {
          '/auth/jwks': async () => Response.json(await desk.auth.api.getJwks()),
          ...(federated && providerPages(desk)),
        },
        async recover() {
          for (const { id, player } of await desk.members.halfDeleted()) await erase(desk, id, player);
        },
      };
    },
  };
}
