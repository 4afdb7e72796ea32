import { refuse, type Shape, t, type ValueOf } from '@game/core';
import { MAX_NAME_LENGTH, nodeOf } from '@game/core/engine';
import { MAX_ID_LENGTH } from '@game/protocol';
import { Hono, type MiddlewareHandler } from 'hono';
import { timingSafeEqual } from 'hono/utils/buffer';
import { Registry } from 'prom-client';
import { within } from '../deadline.ts';
import { GUEST_ID } from '../guests.ts';
import type { Hub } from '../hub.ts';
import { metricsText } from '../ops/metrics.ts';
import { NO_SUCH_MATCH } from '../reasons.ts';
import { bearerOf, type Env, readJson } from '../rest/requests.ts';
import { fromJson } from '../rest/json.ts';
import { checkedToken } from '../settings.ts';
import type { NodeAdmin } from './node-admin.ts';
import { adminPage } from './page/document.ts';

export interface AdminOptions {
  /** Turns on the admin page, and opens it and the metrics. */
  adminToken?: string;
  /** Opens the metrics alone. */
  metricsToken?: string;
}

const ANSWER_MS = 3000;
const MATCHES_SHOWN = 50;
const MAX_REASON_LENGTH = 200;

const id = t.string(MAX_ID_LENGTH);

/** The operator's routes: none until a token is set. `admins` gives every node. */
export function adminRoutes(hub: Hub, admins: () => NodeAdmin[], options: AdminOptions): Hono<Env> {
  const { clock, log } = hub.services;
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

  /** The answers by node, and the names of the nodes that gave none. */
  async function ask<T>(
    question: (node: NodeAdmin) => Promise<T>,
    nodes = admins(),
  ): Promise<{ answers: Map<string, T>; silent: string[] }> {
    const answers = new Map<string, T>();
    const silent: string[] = [];
    const settled = await Promise.allSettled(nodes.map((node) => within(clock, ANSWER_MS, () => question(node))));
    for (const [index, outcome] of settled.entries()) {
      const node = nodes[index].name;
      if (outcome.status === 'fulfilled') answers.set(node, outcome.value);
      else {
        silent.push(node);
        log.warn({ node, err: outcome.reason }, 'A node did not answer the operator');
      }
    }
    return { answers, silent };
  }

  function expectAnswers(silent: string[]): void {
    if (silent.length) refuse('no-answer', `There was no answer from ${silent.join(', ')}. Try again.`);
  }

  async function whereItIs(act: (node: NodeAdmin) => Promise<boolean>): Promise<void> {
    const { answers, silent } = await ask(act);
    if ([...answers.values()].some(Boolean)) return;
    expectAnswers(silent);
    refuse(NO_SUCH_MATCH.code, 'No node has that match.');
  }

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
      const { answers } = await ask((node) => node.metrics());
      return context.body(await metricsText(answers), 200, { 'content-type': Registry.PROMETHEUS_CONTENT_TYPE });
    });
  }
  if (!adminToken) return routes;

  const { html, policy } = adminPage();
  routes.get('/admin', (context) => context.html(html, 200, { 'content-security-policy': policy }));
  routes.get('/admin/', (context) => context.redirect('../admin'));
  routes.use('/admin/*', guard(adminToken));
  routes.get('/admin/nodes', async (context) => {
    const { answers, silent } = await ask((node) => node.report());
    return context.json({ now: Date.now(), nodes: [...answers.values()], silent });
  });
  routes.get('/admin/matches', async (context) => {
    const query = { search: context.req.query('search') ?? '', limit: MATCHES_SHOWN };
    const { answers, silent } = await ask((node) => node.matches(query));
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

  action('end', { match: id }, ({ match }) => whereItIs((node) => node.end(match)));
  action('retry', { match: id }, ({ match }) => whereItIs((node) => node.retry(match)));
  action('kick', { match: id, player: id }, ({ match, player }) => whereItIs((node) => node.kick(match, player)));
  action(
    'ban',
    { player: id, name: t.optional(t.string(4 * MAX_NAME_LENGTH)), reason: t.optional(t.string(MAX_REASON_LENGTH)) },
    async ({ player, name = '', reason = '' }) => {
      if (!GUEST_ID.test(player)) refuse('invalid', "A player's id is 1 to 64 letters, digits, - or _.");
      if (/\p{Cc}/u.test(name + reason)) refuse('invalid', 'A name or a reason cannot have control characters.');
      await bans.add({ player, name, reason, at: Date.now() });
      expectAnswers((await ask((node) => node.refreshBans())).silent);
    },
  );
  action('unban', { player: id }, async ({ player }) => {
    await bans.lift(player);
    expectAnswers((await ask((node) => node.refreshBans())).silent);
  });
  action('drain', { node: t.string(255), draining: t.bool() }, async ({ node, draining }) => {
    const named = admins().filter(({ name }) => name === node);
    if (!named.length) refuse('not-found', 'There is no node of that name.');
    expectAnswers((await ask((each) => each.drain(draining), named)).silent);
  });
  return routes;
}
