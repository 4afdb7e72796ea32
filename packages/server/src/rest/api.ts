import { type Answer, isRefusal, refuse, type Refused, t } from '@game/core';
import { mapValues, refused, type Rules } from '@game/core/engine';
import { API_PATH, describeGame, fingerprintOf, MAX_ID_LENGTH, PROTOCOL_VERSION } from '@game/protocol';
import { type Context, Hono } from 'hono';
import { cors } from 'hono/cors';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { errandOf } from '../cluster/cluster.ts';
import { INTERRUPTED } from '../cluster/elsewhere.ts';
import { refusalFor } from '../failures.ts';
import { randomId } from '../guests.ts';
import type { Hub } from '../hub.ts';
import type { Identity } from '../people.ts';
import type { Addresses } from '../transport/addresses.ts';
import type { OriginCheck } from '../transport/origins.ts';
import { fromJson, toJson } from './json.ts';
import { chatRoutes, listRoutes } from './lobby-routes.ts';
import { matchRoutes } from './match-routes.ts';
import { openApiOf } from './open-api.ts';
import { recordRoutes } from './record-routes.ts';
import { addressOf, bearerOf, type Env, readJson } from './requests.ts';
import { type Caller, route, type Route } from './route.ts';

/** A refusal with any other code, such as a game's own, is 422. */
const STATUSES: [ContentfulStatusCode, string][] = [
  [400, 'invalid bad-name bad-line no-such-command no-such-role'],
  [401, 'no-token signed-out wrong-password wrong-code'],
  [403, 'forbidden seat-lost not-host no-spectators kicked reserved banned no-account'],
  [404, 'no-such-match not-found'],
  [409, 'not-over match-full match-started match-over number-used role-taken not-ready too-few name-taken email-taken'],
  [413, 'too-large'],
  [429, 'too-fast'],
  [500, 'error'],
  [503, 'paused parked server-full overloaded draining no-answer storage-full storage-locked storage-failed'],
  [503, 'moved interrupted'],
];

const UNCACHED = { 'cache-control': 'no-store' };

function failure(context: Context, refusal: Refused, status?: ContentfulStatusCode): Response {
  status ??= STATUSES.find(([, codes]) => codes.split(' ').includes(refusal.code))?.[0] ?? 422;
  const headers: Record<string, string> =
    { 401: { 'www-authenticate': 'Bearer' }, 429: { 'retry-after': '1' } }[status as number] ?? {};
  return context.json(refusal, status, headers);
}

const numberOf = (text: string): unknown => (/^\d{1,16}$/.test(text) ? Number(text) : text);

async function identityOf({ people }: Hub, context: Context): Promise<Identity | undefined> {
  const identity = await people.identify(bearerOf(context));
  if (identity) people.bans.check(identity.id);
  return identity;
}

function routesOf(hub: Hub, rules: Rules): Route[] {
  return [
    ...listRoutes(hub, rules),
    ...matchRoutes(hub, rules),
    ...chatRoutes(hub, rules),
    ...recordRoutes(hub, rules),
  ].map((each) => ({
    ...each,
    path: `/games/${rules.name}${each.path}`,
    operation: `${rules.name}-${each.operation}`,
  }));
}

/** A request as its route needs it, in a form that can be sent on to another node. */
interface Asked {
  readonly caller: Caller;
  readonly params: { readonly id?: string; readonly seat?: string };
  readonly query: Record<string, string>;
  readonly json: unknown;
}

type Answered = { refusal: Refused } | { json: object };

async function answer({ query, body, response, run }: Route, asked: Asked, headers: Headers): Promise<Answered> {
  const { id, seat } = asked.params;
  const result = await run({
    caller: asked.caller,
    headers,
    params: { id: id!, seat: seat ? fromJson(t.seat() as never, numberOf(seat), 'seat') : 0 },
    query: fromJson(query, mapValues(asked.query, numberOf), 'query'),
    body: (body && fromJson(body, asked.json, 'body')) as never,
  });
  const refusal = result as Answer;
  return refusal.ok === false ? { refusal } : { json: toJson(response, result) as object };
}

/** Returns the function that answers a request for one of the routes, on whichever node has its match. */
function server(hub: Hub, routes: Route[]): (route: Route, context: Context<Env>) => Promise<Response> {
  const byOperation = new Map(routes.map((each) => [each.operation, each]));
  const elsewhere = errandOf(hub.services, 'rest', async (referral, operation: string, asked: Asked) => {
    const found = byOperation.get(operation) ?? refuse('not-found', "The match's node has no such route.");
    return answer(found, { ...asked, caller: { ...asked.caller, referral } }, new Headers());
  });
  return async (served, context) => {
    const { req } = context;
    const identity = await identityOf(hub, context);
    if (!identity && !served.open)
      refuse('no-token', `Send "Authorization: Bearer" and a token from POST ${API_PATH}/guests.`);
    const asked = {
      caller: { id: '', ...identity, address: addressOf(context) },
      params: req.param(),
      query: req.query() as Record<string, string>,
      json: served.body && (await readJson(hub, context)),
    };
    const answered = await answer(served, asked, req.raw.headers).catch((error: unknown) =>
      elsewhere(error, served.operation, asked),
    );
    // A move that its rules refuse is always 422, whatever its code.
    return 'refusal' in answered ? failure(context, answered.refusal, 422) : context.json(answered.json);
  };
}

/** The HTTP routes. A failure is JSON with a `code` and a `message`, like a refused move. */
export function restApi(hub: Hub, allowsOrigin: OriginCheck, addresses: Addresses, admin: Hono<Env>): Hono<Env> {
  const api = new Hono<Env>().basePath(API_PATH);
  api.onError((error, context) => {
    // A request that outlasts the server finds its database closed, which is no fault.
    const refusal = hub.lobby.closed && !isRefusal(error) ? refused(INTERRUPTED) : refusalFor(error, hub.services.log);
    hub.services.meters.refused(refusal.code);
    return failure(context, refusal);
  });
  // These come before the limits, so that a flood from behind a load balancer cannot fail its probes.
  api.get('/health', (context) => context.json({ ok: true }, 200, UNCACHED));
  api.get('/ready', (context) => context.json({ ok: !hub.unready, ...hub.unready }, hub.unready ? 503 : 200, UNCACHED));
  api.use(({ req }, next) => {
    if (allowsOrigin(req.header('origin'), req.header('host'))) return next();
    return refuse('forbidden', "This page's origin is not allowed. Add it to the server's origins.");
  });
  api.use(cors({ origin: (origin) => origin, allowHeaders: ['authorization', 'content-type'], maxAge: 600 }));
  api.use((context, next) => {
    context.set('address', addresses.of(context.env.incoming));
    hub.rates.count('requestsPerSecond', addressOf(context));
    context.header('cache-control', 'private, no-store');
    return next();
  });
  api.route('/', admin);

  const newGuest = route({
    method: 'post',
    path: '/guests',
    operation: 'create-guest',
    summary: "Makes a guest. The token is the same as a socket client's",
    open: true,
    response: { player: t.string(MAX_ID_LENGTH), token: t.string(8192) },
    run() {
      hub.people.expectGuests();
      const player = randomId();
      return { player, token: hub.tokens.issue(player) };
    },
  });
  const tagged = new Map([...hub.games.values()].map((rules) => [rules.name, routesOf(hub, rules)]));
  tagged.set('guests and tokens', [newGuest]);
  const { routes, pages = {} } = hub.people.registry ?? {};
  if (routes) tagged.set('accounts and sign-in', [...routes]);
  for (const [path, answer] of Object.entries(pages))
    api.get(path, (context) => answer(context.req.raw, addressOf(context)));
  const all = [...tagged.values()].flat();
  const serve = server(hub, all);
  for (const each of all) api.on(each.method, each.path, (context) => serve(each, context));

  let document: string | undefined;
  api.get('/openapi.json', (context) =>
    context.body((document ??= JSON.stringify(openApiOf(tagged))), 200, { 'content-type': 'application/json' }),
  );
  const games = [...hub.games.values()].map((rules) => ({ ...describeGame(rules), fingerprint: fingerprintOf(rules) }));
  api.get('/games', (context) => context.json({ protocol: PROTOCOL_VERSION, games }));

  api.get('/matches/:id/replay', async (context) => {
    const seat = context.req.query('seat');
    if (seat !== undefined && !/^(all|[1-9]\d{0,3})$/.test(seat)) refuse('invalid', 'seat is a number from 1, or all.');
    const wanted = seat === 'all' ? seat : Number(seat) || undefined;
    const file = await hub.replays.forGuest(context.req.param('id'), (await identityOf(hub, context))?.id, wanted);
    return context.body(file, 200, { 'content-type': 'application/octet-stream' });
  });

  api.all('*', () => refuse('not-found', `There is no such route. ${API_PATH}/openapi.json lists them.`));
  return api;
}
