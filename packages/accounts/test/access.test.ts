import { nodeOf, rulesOf } from '@game/core/engine';
import { expect, it } from 'vitest';
import {
  commandType,
  decodeServerMessage,
  encodeClientMessage,
  encodeHello,
  feedTypes,
  fingerprintOf,
  wireSchemaOf,
} from '../../protocol/src/index.ts';
import { clientMessage } from '../../protocol/src/messages.ts';
import { contest, seatAll } from '../../server/test/contest.ts';
import { eventually, guest, rawSocket } from '../../server/test/harness.ts';
import { password, signedUp, withAccounts } from './harness.ts';
import { mailbox } from './services.ts';

// Each row is tried by these, in this order. The last three have accounts. The owner has seat 1, and the player seat 2.
const WHO = ['nobody', 'guest', 'spectator', 'player', 'owner'];

const ALL = [200, 200, 200, 200, 200];
const TOKEN = [401, 200, 200, 200, 200];
const OWNER = [401, 403, 403, 403, 200];
const all = (status) => WHO.map(() => status);
const accounts = (status) => [401, 403, status, status, status];
const GAME = '/games/contest';
const MATCH = `${GAME}/matches/{id}`;
const SEAT = `${MATCH}/seats/{seat}`;
const wrong = { password: 'not the one' };

/** A request that would change an account is given a wrong password or link, which no one gets past. */
const ROUTES = [
  ['get /games', ALL],
  ['get /openapi.json', ALL],
  ['get /health', ALL],
  ['get /ready', ALL],
  ['post /guests', ALL],
  ['get /admin', ALL],
  ['get /admin/', all(302)],
  ['get /metrics', all(401)],
  ...['nodes', 'matches', 'bans'].map((name) => [`get /admin/${name}`, all(401)]),
  ...['end', 'retry', 'kick', 'ban', 'unban', 'drain'].map((name) => [`post /admin/${name}`, all(401), {}]),
  [`get ${GAME}/matches`, ALL],
  [`get ${GAME}/people`, ALL],
  [`get ${GAME}/leaderboard`, ALL],
  [`get ${GAME}/your-matches`, TOKEN],
  [`get ${GAME}/your-record`, TOKEN],
  [`get ${GAME}/chat`, TOKEN],
  [`post ${GAME}/chat`, TOKEN, { text: 'hello' }],
  [`post ${GAME}/matches`, TOKEN],
  [`get ${MATCH}`, ALL],
  [`get ${MATCH}/view`, TOKEN],
  [`get ${MATCH}/chat`, TOKEN],
  [`post ${MATCH}/chat`, TOKEN, { text: 'hello' }],
  [`post ${MATCH}/seats`, [401, 409, 409, 200, 200]],
  [`get ${SEAT}`, OWNER],
  [`post ${SEAT}/commands`, OWNER, { type: 'abort' }],
  [`post ${SEAT}/moves/finish`, OWNER, { number: 1, args: { winners: [1] } }],
  ['get /matches/{id}/replay', [403, 403, 403, 403, 200], undefined, '?seat=1'],
  [`delete ${SEAT}`, OWNER],
  ['get /account', ALL],
  ['get /auth/jwks', ALL],
  ['get /auth/start/{provider}', all(302)],
  ['get /auth/callback/{provider}', all(302)],
  ['post /account/claim', all(422)],
  ['post /account/sign-up', all(409), { username: 'owner-1', password }],
  ['post /account/sign-in', all(401), { username: 'owner-1', ...wrong }],
  ['post /account/second-factor', all(422), { challenge: 'game.two_factor=forged', code: '123456' }],
  ['post /account/email/verify', all(422), { token: 'forged' }],
  ['post /account/reset', all(422), { token: 'forged', newPassword: password }],
  ['post /account/reset/send', ALL, { email: 'nobody@example.test' }],
  ['post /account/email/send', accounts(200)],
  ['post /account/jwt', accounts(200)],
  ['post /account/password', accounts(401), { ...wrong, newPassword: password }],
  ['post /account/two-factor/begin', accounts(200), { password }],
  ['post /account/two-factor/confirm', accounts(401), { code: 'x' }],
  ['post /account/two-factor/end', accounts(401), wrong],
  ['post /account/delete', accounts(401), wrong],
  ['post /account/sign-out', accounts(200)],
];

async function cast() {
  const { smtp } = await mailbox();
  // Nothing is sent to these: a redirect is not followed.
  const urls = {
    authorizationUrl: 'https://id.test/a',
    tokenUrl: 'https://id.test/t',
    userInfoUrl: 'https://id.test/u',
  };
  const server = await withAccounts(
    { smtp, providers: [{ id: 'local', clientId: 'c', clientSecret: 's', ...urls }] },
    { adminToken: 'the-operators-own-token', limits: { wrongTokensPerSecond: 100 } },
  );
  const clients = { guest: await guest(server) };
  for (const who of WHO.slice(2))
    clients[who] = await guest(server, await signedUp(server, `${who}-1`, { email: `${who}@example.test` }));
  const matches = await seatAll([clients.owner, clients.player]);
  await clients.spectator.spectate(contest, matches[0].id);
  return { server, clients, matches, id: matches[0].id };
}

it('answers every route as it should for each kind of caller, and shows seat 1 its secret alone', async () => {
  const { server, clients, id } = await cast();
  const served = server.routes().map(({ method, path }) => `${method} ${path.replace(/:(\w+)/g, '{$1}')}`);
  expect(ROUTES.map(([name]) => name).sort()).toEqual(served.sort());
  for (const [name, expected, body, query = ''] of ROUTES) {
    const [method, template] = name.split(' ');
    const path = template.replace('{id}', id).replace('{seat}', '1').replace('{provider}', 'local');
    const statuses = [];
    for (const who of WHO) {
      const headers = clients[who] ? { authorization: `Bearer ${clients[who].token}` } : {};
      const response = await fetch(`${server.url}/game${path}${query}`, {
        method: method.toUpperCase(),
        headers,
        body: JSON.stringify(body),
        redirect: 'manual',
      });
      const text = await response.text();
      statuses.push(response.status);
      // Whoever makes a match has seat 1 of that one.
      if (who !== 'owner' && name !== `post ${GAME}/matches`)
        expect(text, `${name} as ${who}`).not.toMatch(/[:,]7001\b|owner@/);
    }
    expect.soft(statuses, name).toEqual(expected);
  }
});

const rules = rulesOf(contest);
const wire = wireSchemaOf(rules);
const seating = [
  [wire.options, {}],
  [wire.joinData, {}],
];
const open = (request, ...payloads) => [
  { type: 'open', channel: 2, game: 'contest', fingerprint: fingerprintOf(rules), request },
  ...payloads,
];
const feed = (request) => open({ type: 'feed' }, [nodeOf(feedTypes().request), request]);
const ungreeted = (...rest) => ['refused', ...rest];
const opens = ungreeted('opened', 'opened', 'opened', 'opened');
const ignored = ungreeted('pong', 'pong', 'pong', 'pong');
const playing = (answer) => ungreeted('pong', 'refused', answer, answer);

/** On channel 1, each has what is theirs of the match. `nobody` has not said hello. The outcome is the first reply. */
const MESSAGES = [
  ['ping', () => [{ type: 'ping' }], ignored],
  ['seen', () => [{ type: 'seen', channel: 1, bytes: 1 }], ignored],
  ['input', () => [{ type: 'input', channel: 1, tick: 0, probe: false }, [wire.input, {}]], playing('pong')],
  [
    'open quick',
    () => open({ type: 'quick', party: { code: 'x', size: 3 } }, ...seating),
    ungreeted(...Array(4).fill('match-full')),
  ],
  ['open create', () => open({ type: 'create', bots: 0, listed: false, autoStart: false }, ...seating), opens],
  ['open join', (id) => open({ type: 'join', id }, ...seating), ungreeted(...Array(4).fill('match-full'))],
  ['open spectate', (id) => open({ type: 'spectate', id }), opens],
  [
    'open rejoin',
    (id) => open({ type: 'rejoin', id, seat: 1 }),
    ungreeted('seat-lost', 'seat-lost', 'seat-lost', 'taken-over'),
  ],
  ['open resume', () => open({ type: 'resume' }), opens],
  [
    'open feed',
    (match) => feed({ type: 'chat', match, seat: 1, after: 0, last: 0 }),
    ungreeted('seat-lost', 'seat-lost', 'seat-lost', 'opened'),
  ],
  [
    'command',
    () => [{ type: 'command', channel: 1 }, [nodeOf(commandType), { type: 'handOver', seat: 2 }]],
    playing('reply'),
  ],
  [
    'move',
    () => [{ type: 'move', channel: 1, tick: 0, number: 1 }, [wire.move, { type: 'finish', data: { winners: [1] } }]],
    playing('answer'),
  ],
  ['leave', () => [{ type: 'leave', channel: 1, keep: false }], ungreeted('pong', 'left', 'left', 'left')],
];

it('answers every socket message as it should for each kind of caller', async () => {
  const { server, clients, id } = await cast();
  const { open: opening, ...others } = nodeOf(clientMessage).variants;
  const types = [...Object.keys(others), ...Object.keys(opening.fields.request.variants).map((type) => `open ${type}`)];
  expect(MESSAGES.map(([name]) => name).sort()).toEqual(types.sort());
  const own = {
    spectator: { type: 'spectate', id },
    player: { type: 'rejoin', id, seat: 2 },
    owner: { type: 'rejoin', id, seat: 1 },
  };
  for (const [name, make, expected] of MESSAGES) {
    const outcomes = [];
    for (const [at, who] of WHO.entries()) {
      const { socket, heard, closed } = await rawSocket(server);
      const replies = () => heard.map(decodeServerMessage).filter((message) => message && message.type !== 'focus');
      let refused = false;
      void closed.then(() => (refused = true));
      if (clients[who]) socket.send(encodeHello({ name: who, token: clients[who].token }));
      if (own[who]) socket.send(encodeClientMessage({ ...open(own[who])[0], channel: 1 }));
      await eventually(() => replies().length).toBe(Number(!!clients[who]) + Number(!!own[who]));
      heard.length = 0;
      socket.send(encodeClientMessage(...make(id)));
      // What has no answer is followed by a ping, which shows that the socket is still open.
      if (expected[at] === 'pong') socket.send(encodeClientMessage({ type: 'ping' }));
      await eventually(() => refused || replies().length > 0).toBe(true);
      outcomes.push(refused ? 'refused' : (replies()[0].code ?? replies()[0].type));
      socket.close();
      await closed;
    }
    expect.soft(outcomes, name).toEqual(expected);
  }
});
