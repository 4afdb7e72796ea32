import { simpleParser } from 'mailparser';
import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';
import { Secret, TOTP } from 'otpauth';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';
import { eventually } from '../../server/test/harness.ts';

export const totp = (secret) => new TOTP({ secret: Secret.fromBase32(secret) }).generate();

/** A real SMTP server on loopback. `link()` waits for the next email, and gives the address in it. */
export async function mailbox() {
  const letters = [];
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onData: (stream, _session, done) => simpleParser(stream).then((letter) => done(void letters.push(letter))),
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  return {
    smtp: { url: `smtp://127.0.0.1:${server.server.address().port}`, from: 'arcade@example.test' },
    letters,
    async link() {
      await eventually(() => letters.length).toBeGreaterThan(0);
      return /http\S+/.exec(letters.shift().text)[0];
    },
  };
}

/** A real OpenID Connect provider on loopback, whose one page signs anyone in. `allow` names the server that uses it. */
export async function openIdProvider() {
  const http = createServer();
  await once(http.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void http.close().closeAllConnections());
  const issuer = `http://127.0.0.1:${http.address().port}`;
  let site;
  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: 'arcade',
        client_secret: 'shared',
        redirect_uris: [issuer],
        token_endpoint_auth_method: 'client_secret_post',
      },
    ],
    claims: { profile: ['preferred_username'] },
    ttl: { Interaction: 60, Grant: 60, Session: 60, AccessToken: 60, IdToken: 60 },
    cookies: { keys: ['test'] },
    features: { devInteractions: { enabled: false } },
    findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub, preferred_username: sub }) }),
  });
  provider.Client.prototype.redirectUriAllowed = (uri) => uri === `${site}/game/auth/callback/local`;
  const handle = provider.callback();
  http.on('request', async (request, response) => {
    if (request.url === '/favicon.ico') return response.end();
    if (!request.url.startsWith('/interaction/')) return handle(request, response);
    const accountId = new URL(request.url, issuer).searchParams.get('login');
    if (!accountId) return response.setHeader('content-type', 'text/html').end('<form><input name="login"></form>');
    const grant = new provider.Grant({ accountId, clientId: 'arcade' });
    grant.addOIDCScope('openid profile');
    await provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  });
  return { issuer, allow: (url) => (site = url) };
}
