import { refuse, type Shape, t, type ValueOf } from '@game/core';
import { nodeOf } from '@game/core/engine';
import { MAX_ID_LENGTH } from '@game/protocol';
import { Hono, type MiddlewareHandler } from 'hono';
import { timingSafeEqual } from 'hono/utils/buffer';
import { Registry } from 'prom-client';
import type { Hub } from '../hub.ts';
import { metricsText } from '../ops/metrics.ts';
import { bearerOf, type Env, readJson } from '../rest/requests.ts';
import { fromJson } from '../rest/json.ts';
import { checkedToken } from '../settings.ts';
import { BAN_NOTE, type Operator } from './operator.ts';
import { adminPage } from './page/document.ts';

export interface AdminOptions {
  /** Turns on the admin page, and opens it and the metrics. */
  adminToken?: string;
  /** Opens the metrics alone. */
  metricsToken?: string;
}

const MATCHES_SHOWN = 50;

const id = t.string(MAX_ID_LENGTH);

/** The operator's routes: none until a token is set. */
export function adminRoutes(hub: Hub, operator: Operator, options: AdminOptions): Hono<Env> {
  const { log } = hub.services;
  const { bans } = hub.people;
  const adminToken = checkedToken('adminToken', options.adminToken);
  const metricsToken = checkedToken('metricsToken', options.metricsToken);
  const routes = new Hono<Env>();

  /** An attempt is counted before it is judged, so that past the limit a right guess looks like a wrong one. */
  const guard =
    (...tokens: (string | undefined)[]): MiddlewareHandler<Env> =>
    async (context, next) => {
      const given = bearerOf(context) ?? '';
      const fits = await Promise.all(tokens.map((token) => token && timingSafeEqual(token, given)));
      hub.rates.count('wrongTokensPerSecond', context.get('address'));
      if (!fits.includes(true)) refuse('no-token', 'Send "Authorization: Bearer" and the operator\'s token.');
      hub.rates.allows('wrongTokensPerSecond', context.get('address'), -1);
      await next();
    };

  /** Something that the operator does. It is logged, as the only record of who did what. */
  function action<Body extends Shape>(name: string, shape: Body, run: (body: ValueOf<Body>) => Promise<void>): void {
    routes.post(`/admin/${name}`, async (context) => {
      const body = fromJson(nodeOf(shape), await readJson(hub, context), 'body') as ValueOf<Body>;
      log.warn({ action: name, ...(body as object), address: context.get('address') }, `The operator asked to ${name}`);
      await run(body);
      return context.json({ ok: true });
    });
  }

  if (adminToken ?? metricsToken) {
    routes.use('/metrics', guard(adminToken, metricsToken)).get(async (context) => {
      const { answers } = await operator.ask((node) => node.metrics());
      return context.body(await metricsText(answers), 200, { 'content-type': Registry.PROMETHEUS_CONTENT_TYPE });
    });
  }
  if (!adminToken) return routes;

  const { html, policy } = adminPage();
  routes.get('/admin', (context) => context.html(html, 200, { 'content-security-policy': policy }));
  routes.get('/admin/', (context) => context.redirect('../admin'));
  routes.use('/admin/*', guard(adminToken));
  routes.get('/admin/nodes', async (context) => {
    const { answers, silent } = await operator.ask((node) => node.report());
    return context.json({ now: Date.now(), nodes: [...answers.values()], silent });
  });
  routes.get('/admin/matches', async (context) => {
    const query = { search: context.req.query('search') ?? '', limit: MATCHES_SHOWN };
    const { answers, silent } = await operator.ask((node) => node.matches(query));
    return context.json({
      total: [...answers.values()].reduce((sum, { total }) => sum + total, 0),
      matches: [...answers]
        .flatMap(([node, { matches }]) => matches.map((match) => ({ ...match, node })))
        .sort((a, b) => a.elapsedMs - b.elapsedMs)
        .slice(0, MATCHES_SHOWN),
      silent,
    });
  });
  routes.get('/admin/bans', (context) => context.json({ bans: bans.all.reverse() }));

  action('end', { match: id }, ({ match }) => operator.whereItIs((node) => node.end(match)));
  action('retry', { match: id }, ({ match }) => operator.whereItIs((node) => node.retry(match)));
  action('kick', { match: id, player: id }, ({ match, player }) =>
    operator.whereItIs((node) => node.kick(match, player)),
  );
  action('ban', { player: id, ...BAN_NOTE }, ({ player, ...note }) => operator.ban(player, note));
  action('unban', { player: id }, ({ player }) => operator.unban(player));
  action('drain', { node: t.string(255), draining: t.bool() }, ({ node, draining }) => operator.drain(node, draining));
  return routes;
}
