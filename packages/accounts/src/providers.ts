import { refuse } from '@game/core';
import { type Registry, route, type Route } from '@game/server/engine';
import { getSessionCookie } from 'better-auth/cookies';
import { asked, type Desk, TOKEN, welcome } from './desk.ts';

// A provider sends the browser back with no token of ours, so the sign-in lands in a cookie. The page then trades that
// for a token, and shows its guest's as it does, so that a new account takes the guest over.

const lastPart = ({ url }: Request): string => new URL(url).pathname.split('/').at(-1)!;

export function providerPages({ auth, attempts, authUrl, pageUrl }: Desk): Registry['pages'] {
  return {
    async '/auth/start/:provider'(request, address) {
      await attempts.count(address);
      const body = { provider: lastPart(request), callbackURL: `${pageUrl}#claim`, errorCallbackURL: pageUrl };
      const { headers, response } = await asked(auth.api.signInSocial({ body, returnHeaders: true }));
      headers.set('location', response.url!);
      return new Response(null, { status: 302, headers });
    },
    '/auth/callback/:provider': (request) =>
      auth.handler(
        new Request(`${authUrl}/callback/${lastPart(request)}${new URL(request.url).search}`, {
          headers: request.headers,
        }),
      ),
  };
}

/** How long the cookie can be traded for. */
const CLAIM_MS = 60_000;

export function claimRoute(desk: Desk): Route {
  return route({
    method: 'post',
    path: '/account/claim',
    operation: 'claim-sign-in',
    summary: "Trades the cookie from a provider's sign-in for a token, within a minute",
    open: true,
    response: TOKEN,
    async run({ caller, headers }) {
      const { auth } = desk;
      const cookie = getSessionCookie(headers, { cookiePrefix: 'game' });
      const found = cookie && (await auth.api.getSession({ headers: new Headers({ cookie: headers.get('cookie')! }) }));
      if (!found || Date.now() - found.session.createdAt.getTime() > CLAIM_MS)
        return refuse('expired', 'That sign-in has expired. Try it again.');
      return welcome(desk, found.user.id, cookie, caller.id);
    },
  });
}
