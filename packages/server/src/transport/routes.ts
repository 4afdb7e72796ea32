import { isRefusal, refuse } from '@game/core';
import { RULE_FAILED } from '@game/core/engine';
import { API_PATH, describeGame, fingerprintOf, PROTOCOL_VERSION } from '@game/protocol';
import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { cors } from 'hono/cors';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Hub } from '../hub.ts';
import type { OriginCheck } from './origins.ts';

const STATUSES: Record<string, ContentfulStatusCode> = {
  forbidden: 403,
  'no-such-match': 404,
  'not-found': 404,
  'not-over': 409,
  unreadable: 422,
  'too-fast': 429,
};

/** The HTTP routes. A failure is JSON with a `code` and a `message`, like a refused move. */
export function apiRoutes(hub: Hub, allowsOrigin: OriginCheck): Hono<{ Bindings: HttpBindings }> {
  const api = new Hono<{ Bindings: HttpBindings }>().basePath(API_PATH);
  api.onError((error, context) => {
    if (!isRefusal(error)) hub.services.log.error({ err: error }, 'A request failed');
    const { code, message } = isRefusal(error) ? error : RULE_FAILED;
    return context.json({ code, message }, isRefusal(error) ? (STATUSES[code] ?? 400) : 500);
  });
  api.use(({ req }, next) => {
    if (allowsOrigin(req.header('origin'), req.header('host'))) return next();
    return refuse('forbidden', "This page's origin is not allowed. Add it to the server's origins.");
  });
  api.use(cors({ origin: (origin) => origin, allowHeaders: ['authorization'], maxAge: 600 }));

  const games = [...hub.games.values()].map((rules) => ({ ...describeGame(rules), fingerprint: fingerprintOf(rules) }));
  api.get('/games', (context) => context.json({ protocol: PROTOCOL_VERSION, games }));

  api.get('/matches/:id/replay', async (context) => {
    const { req, env } = context;
    hub.door.countRequest(env.incoming.socket.remoteAddress ?? '');
    const seat = req.query('seat');
    if (seat !== undefined && !/^(all|[1-9]\d{0,3})$/.test(seat)) refuse('invalid', 'seat is a number from 1, or all.');
    const guest = hub.tokens.verify(req.header('authorization')?.replace(/^bearer +/i, ''));
    const file = await hub.replays.forGuest(req.param('id'), guest, seat === 'all' ? seat : Number(seat) || undefined);
    return context.body(file, 200, {
      'content-type': 'application/octet-stream',
      'cache-control': 'private, no-store',
    });
  });

  api.all('*', () => refuse('not-found', 'There is no such route.'));
  return api;
}
