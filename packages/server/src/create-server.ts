import type { Seat } from '@game/core';
import { API_PATH, systemClock } from '@game/protocol';
import type { Kysely } from 'kysely';
import cluster from 'node:cluster';
import { once } from 'node:events';
import { createServer as createHttpServer, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { hostname } from 'node:os';
import { localAdmin } from './admin/local-admin.ts';
import { type BanNote, Operator } from './admin/operator.ts';
import { type AdminOptions, adminRoutes } from './admin/routes.ts';
import { clusterAdmins } from './cluster/admins.ts';
import { borrowFiles } from './cluster/borrowed-files.ts';
import { STOP_MS } from './cluster/handover.ts';
import { RedisWire } from './cluster/redis-wire.ts';
import { reportReady, superviseWorkers } from './cluster/workers.ts';
import type { ForeignProtocol } from './foreign.ts';
import { type GameOptions, Hub } from './hub.ts';
import { defaultLog } from './ops/log.ts';
import { startWatchdog } from './ops/runaways.ts';
import { restApi } from './rest/api.ts';
import type { Logger } from './services.ts';
import { DEFAULT_HOST, settingsFrom } from './settings.ts';
import { closeOnSignal } from './signals.ts';
import { isDatabaseUrl, openStorage } from './storage/open.ts';
import { addressesBehind } from './transport/addresses.ts';
import { HTTP_OPTIONS, limitHttp } from './transport/http-limits.ts';
import { mount } from './transport/mount.ts';
import { originCheck, type Origins } from './transport/origins.ts';
import { staticFiles, type StaticFiles } from './transport/static-files.ts';
import { WebSockets } from './transport/web-sockets.ts';

/** An option that has an environment variable, such as `PORT` or `ADMIN_TOKEN`, is read from that unless it is given. */
export interface ServerOptions extends GameOptions, AdminOptions {
  /** The default is 8010. With 0, the system picks a free one. */
  port?: number;
  /** The default is loopback. */
  host?: string;
  /** An HTTP server to mount on, instead of listening. Give it its own request handler first. */
  server?: Server;
  /** A URL or a SQLite file: by default `DATABASE_URL`, or `games.db` in `DATA_DIR` or `./data`. With `false`, nothing is saved. */
  database?: string | false;
  /** Makes the server a node of the cluster that shares its database. Without `database`, the default is `REDIS_URL`. */
  redis?: string;
  /** Runs the whole program again as this many nodes, on one port. In the first process, `createServer` never resolves. */
  workers?: number;
  static?: StaticFiles;
  /** Added to every static file's response. */
  staticHeaders?: Readonly<Record<string, string>>;
  origins?: Origins;
  /** The addresses and CIDR ranges whose `X-Forwarded-For` is believed. */
  trustedProxies?: readonly string[];
  protocols?: readonly ForeignProtocol[];
  /** The default is pino, on standard output. */
  log?: Logger;
  /** With `false`, SIGTERM and SIGINT are left to the application, which should call `close()`. */
  signals?: boolean;
}

export interface GameServer extends Pick<Hub, 'stats' | 'createMatch' | 'match' | 'recheck' | 'forget'> {
  /** A mounted server has one once its HTTP server listens. */
  readonly url: string;
  /** What it listens on, such as `0.0.0.0`, unless it is mounted. */
  readonly host: string | undefined;
  /** The server's own database, for the application's tables. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  readonly db: Kysely<any>;
  /** Shuts a player out, as the admin page does: their sockets close, and their seats and sign-ins end. */
  ban(player: string, note?: BanNote): Promise<void>;
  unban(player: string): Promise<void>;
  /** Every HTTP route that is served under `/game`. */
  routes(): { method: string; path: string }[];
  /** A finished match as a replay file, with every secret, or as one seat saw it. */
  exportReplay(id: string, options?: { seat?: Seat }): Promise<Uint8Array>;
  /** Stores every match, tells the clients, and stops. They rejoin when a server is back. */
  close(): Promise<void>;
}

const SOCKET_GRACE_MS = 250;

/** Until the matches are recovered, a client is turned away as if nothing were listening yet. */
function turnAway(socket: Socket): void {
  socket.destroy();
}

async function listen(http: Server, port: number, host: string): Promise<void> {
  try {
    await once(http.listen({ port, host, backlog: 4096 }), 'listening');
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const reasons: Record<string, string> = {
      EADDRINUSE: `Port ${port} is already in use on ${host}. Stop what is using it, or set another PORT.`,
      EACCES: `This user may not listen on port ${port}. Set another PORT.`,
    };
    throw new Error(reasons[code!] ?? `Cannot listen on HOST ${host}, PORT ${port}: ${message}.`, { cause });
  }
}

function urlOf(http: Server): string {
  const bound = http.address() as AddressInfo | null;
  if (!bound) throw new Error('The HTTP server is not listening');
  const host = ['0.0.0.0', '::'].includes(bound.address) ? DEFAULT_HOST : bound.address;
  return `${'setSecureContext' in http ? 'https' : 'http'}://${host.includes(':') ? `[${host}]` : host}:${bound.port}`;
}

/** Resolves when the server is listening, and every match that was running when it last stopped is running again. */
export async function createServer(given: ServerOptions): Promise<GameServer> {
  const options = { ...given, ...settingsFrom(process.env, given) };
  const { port, host, database, redis, workers, secret } = options;
  const { audit = ['development', 'test'].includes(process.env.NODE_ENV!) } = options;
  const { log = defaultLog([secret, options.adminToken, options.metricsToken]) } = options;
  if (options.onResult && !database) throw new TypeError('onResult needs a database to commit with');
  if (redis && !(database && isDatabaseUrl(database)))
    throw new Error('REDIS_URL makes a cluster, whose nodes need a DATABASE_URL for PostgreSQL or MySQL.');
  if (workers > 1 && !redis) throw new Error('WORKERS makes a cluster, which needs DATABASE_URL and REDIS_URL.');
  if (workers > 1 && cluster.isPrimary) return superviseWorkers(workers, log);
  const wire = redis ? new RedisWire(redis, log) : undefined;
  const allowsOrigin = originCheck(options.origins);
  const addresses = addressesBehind(options.trustedProxies);
  const files = options.static ? staticFiles(options.static, options.staticHeaders) : undefined;
  const http = options.server ?? createHttpServer(HTTP_OPTIONS);

  /** What has been started, to be stopped last first. */
  const stops: (() => unknown)[] = [];
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => (closing ??= stopAll(stops, log));
  try {
    // The port comes first, so that a second copy of the same command hears of that and not of the database.
    if (!options.server) {
      await listen(http.on('connection', turnAway), port, host);
      stops.push(() => http.close().closeAllConnections());
    }
    const { storage, db } = database ? await openStorage(database) : { storage: undefined, db: undefined };
    stops.push(() => storage?.close());
    let url: string | undefined = options.server ? undefined : urlOf(http);
    startWatchdog(log);
    const hub = await Hub.open({ ...options, audit, log, storage, wire, url, clock: systemClock });
    if (!options.server) limitHttp(http, hub.services, addresses);
    const sockets = new WebSockets(hub, allowsOrigin, addresses, options.protocols ?? []);
    const { node } = hub;
    const admin = localAdmin(hub, `${hostname()}-${node?.cluster.membership.node ?? process.pid}`);
    const operator = new Operator(hub, node ? clusterAdmins(node.cluster, admin) : () => [admin]);
    if (node && files) borrowFiles(node.cluster.peers, files, options.static!);
    const api = restApi(hub, allowsOrigin, addresses, adminRoutes(hub, operator, options));
    stops.push(
      mount(http, api, files, sockets),
      () => sockets.close(SOCKET_GRACE_MS),
      () => hub.close(),
      // From now on a load balancer that tries this node goes on to the next.
      () => options.server ?? http.close(),
    );
    if (options.signals !== false) stops.unshift(closeOnSignal(close, wire ? STOP_MS : 0));
    http.off('connection', turnAway);
    if (workers > 1) reportReady();
    return {
      get url() {
        return (url ??= urlOf(http));
      },
      host: options.server ? undefined : host,
      get db() {
        if (!db) throw new Error('This server has no db, since it was made with database: false');
        return db;
      },
      routes: () =>
        api.routes
          .filter(({ method }) => method !== 'ALL')
          .map(({ method, path }) => ({ method: method.toLowerCase(), path: path.slice(API_PATH.length) })),
      stats: () => hub.stats(),
      recheck: (player) => hub.recheck(player),
      forget: (player) => hub.forget(player),
      ban: (player, note) => operator.ban(player, note),
      unban: (player) => operator.unban(player),
      createMatch: (game, reservation) => hub.createMatch(game, reservation),
      match: (game, id) => hub.match(game, id),
      exportReplay: async (id, { seat } = {}) => hub.replays.forOperator(id, seat),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

/** One part that fails to stop does not keep the others running. */
async function stopAll(stops: (() => unknown)[], log: Logger): Promise<void> {
  const failures: unknown[] = [];
  for (const stop of stops.reverse())
    await Promise.resolve()
      .then(stop)
      .catch((error: unknown) => failures.push(error));
  if (!failures.length) return;
  log.error({ err: failures[0] }, 'The server did not stop cleanly');
  throw failures[0];
}
