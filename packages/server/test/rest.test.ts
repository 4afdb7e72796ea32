import { defineGame, redoMove, t, undoMove } from '@game/core';
import { Validator } from '@seriousme/openapi-schema-validator';
import Ajv from 'ajv/dist/2020.js';
import { expect, it } from 'vitest';
import { ticTacToe } from '../../core/test/games/tic-tac-toe.ts';
import { eventually, guest, serve } from './harness.ts';
import { restClient } from './rest-client.ts';
import { tallyGame } from './tally.ts';

const tally = tallyGame('tally', 99);
const all = {
  map: t.map(t.int(), t.set(t.enum('a', 'b'))),
  named: t.map(t.string(20), t.optional(t.fixed(0.5))),
  shape: t.union({ dot: {}, ring: { radius: t.float() } }),
};
const shapes = defineGame({
  name: 'shapes',
  players: { min: 1, max: 2 },
  spectators: true,
  turns: true,
  roles: { red: 1, blue: 1 },
  options: { size: t.int(1, 9), wild: t.bool() },
  joinData: { motto: t.string(9) },
  state: {
    last: t.optional(all),
    deck: t.list(t.secret(t.int())),
    pin: t.secret(t.int()),
    mottos: t.map(
      t.seat(),
      t.secret(t.string(9), (_motto, viewer, owner) => viewer.seat === owner),
    ),
  },
  setup: () => ({ deck: [4321, 4321], pin: 4321, mottos: new Map() }),
  onJoin: (state, { seat, data }) => void state.mottos.set(seat, data.motto),
  moves: {
    set: { args: all, run: (state, args) => void (state.last = args) },
    bug: { run: (state) => state.missing[state.pin] },
    undo: undoMove,
    redo: redoMove,
  },
});

/** Two players by REST in a started match. */
async function seated(server, game, wanted = {}) {
  const [ada, bob] = [await restClient(server, game), await restClient(server, game)];
  const { id, code } = (await ada('POST /matches', { name: 'Ada', ...wanted })).body;
  await bob(`POST /matches/${code}/seats`, { name: 'Bob' });
  await bob(`POST /matches/${id}/seats/2/commands`, { type: 'ready', ready: true });
  expect((await ada(`POST /matches/${id}/seats/1/commands`, { type: 'start' })).body).toEqual({ ok: true });
  return { ada, bob, id, seat: `/matches/${id}/seats` };
}

it.each([tally, tallyGame('tally', 99, { tickRate: 30 })])(
  'makes a repeated move once, even across a restart',
  async (game) => {
    const server = await serve({ games: [game] });
    const { ada, seat } = await seated(server, game);
    const add = (number, n) => ada(`POST ${seat}/1/moves/add`, { number, args: { n } });
    const statuses = async (...requests) => (await Promise.all(requests)).map(({ status }) => status);
    expect(await statuses(add(1, 10), add(1, 10), add(1, 10))).toEqual([200, 200, 200]);
    await add(5, 50);
    await server.close();
    await serve({ games: [game], database: server.database, port: server.port });
    await eventually(async () => (await add(1, 10)).status).toBe(200);
    expect(await statuses(add(5, 50), add(5, 51), add(3, 30))).toEqual([200, 409, 409]);
    for (let number = 6; number < 75; number++) await add(number, 0);
    expect((await add(1, 10)).body).toEqual({
      ok: false,
      code: 'number-used',
      message: expect.stringContaining('above 74'),
    });
    const { view, nextMove } = (await ada(`GET ${seat}/1`)).body;
    expect([view.made[1].slice(0, 3), view.made[1].length, nextMove]).toEqual([[10, 50, 0], 71, 75]);
  },
);

it('shares a seat with an open page, and neither loses a move', async () => {
  const server = await serve({ games: [tally] });
  const { ada, id, seat } = await seated(server, tally);
  const page = await (await guest(server, { token: ada.token })).joinMatch(tally, id);
  await ada(`POST ${seat}/1/moves/add`, { number: 1, args: { n: 1 } });
  await page.moves.add({ n: 2 });
  await ada(`POST ${seat}/1/moves/add`, { number: 2, args: { n: 3 } });
  await eventually(() => [page.seat, page.view.made.get(1)]).toEqual([1, [1, 2, 3]]);
  await ada(`DELETE ${seat}/1`);
  await eventually(() => page.closed?.code).toBe('left');
});

it('has a valid OpenAPI document, which every route and every answer fits', async () => {
  const server = await serve({ games: [shapes, ticTacToe] });
  const document = await (await fetch(`${server.url}/game/openapi.json`)).json();
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  const { ada, bob, id, seat } = await seated(server, shapes, {
    listed: true,
    role: 'blue',
    options: { wild: true },
    data: { motto: 'Onward' },
  });
  const args = JSON.parse(
    '{"map":{"-2":["a"],"7":[]},"named":{"__proto__":1.5,"x":null},"shape":{"type":"ring","radius":0.1}}',
  );
  await ada(`POST ${seat}/1/moves/set`, { number: 1, args });
  const own = (await ada(`GET ${seat}/1`)).body;
  expect(own).toMatchObject({
    options: { size: 1, wild: true },
    seats: { 1: { role: 'blue' } },
    canUndo: true,
    turn: { seat: 1 },
  });
  expect(JSON.stringify(own.view)).toBe(
    JSON.stringify({
      last: { ...args, map: { 7: [], '-2': ['a'] } },
      deck: [null, null],
      mottos: { 1: 'Onward', 2: null },
    }),
  );
  for (const [number, name] of ['undo', 'redo', 'bug'].entries())
    await ada(`POST ${seat}/1/moves/${name}`, { number: number + 2 });
  for (const chat of ['/chat', `/matches/${id}/chat`]) {
    await bob(`POST ${chat}`, { text: '<i>hi</i>', name: 'Robert' });
    expect((await bob(`GET ${chat}?last=5`)).body.lines).toMatchObject([
      { text: '<i>hi</i>', name: chat === '/chat' ? 'Robert' : 'Bob' },
    ]);
  }
  for (const path of [
    '/matches',
    '/people',
    '/leaderboard',
    '/your-record',
    '/your-matches?page=0',
    `/matches/${id}`,
    `/matches/${id}/view`,
  ])
    await bob(`GET ${path}`);
  await bob(`DELETE ${seat}/2`);

  const ajv = new Ajv();
  const unused = new Set(
    Object.values(document.paths)
      .flatMap(Object.values)
      .filter(({ tags }) => tags?.[0] === 'shapes'),
  );
  for (const { method, path, sent, status, body } of [...ada.history, ...bob.history]) {
    const [, operations] = Object.entries(document.paths).find(([template]) =>
      new RegExp(`^${template.replace(/{\w+}/g, '[^/]+')}$`).test(path),
    );
    const operation = operations[method.toLowerCase()];
    const { content } = operation.responses[status] ?? document.components.responses.Refusal;
    unused.delete(operation);
    expect([path, status, ajv.validate(content['application/json'].schema, body) || ajv.errors]).toEqual([
      path,
      path.endsWith('bug') ? 422 : 200,
      true,
    ]);
    if (sent)
      expect(ajv.validate(operation.requestBody.content['application/json'].schema, sent) || ajv.errors).toBe(true);
  }
  expect([...unused]).toEqual([]);
  expect(
    JSON.stringify([...ada.history, ...bob.history].map(({ body }) => ({ ...body, elapsedMs: 0, at: 0, lines: 0 }))),
  ).not.toContain('4321');
  expect(JSON.stringify(bob.history)).not.toContain('Onward');
});

it('refuses what the socket would, with a status and a reason', async () => {
  const server = await serve({ games: [ticTacToe] });
  const { ada, bob, id, seat } = await seated(server, ticTacToe);
  const eve = await restClient(server, ticTacToe);
  const mark = `POST ${seat}/1/moves/mark`;
  const move = (cell) => ({ number: 1, args: { cell } });
  const chunked = () => new Blob([' '.repeat(300_000)]).stream();
  for (const [request, status, code, text = ''] of [
    [ada(mark, move(0), { authorization: '' }), 401, 'no-token'],
    [ada(mark, move(0), { authorization: `Bearer ${bob.player}.x` }), 401, 'no-token'],
    [ada(mark, move(0), { origin: 'https://elsewhere.example' }), 403, 'forbidden'],
    [bob(mark, move(0)), 403, 'seat-lost'],
    [bob(`GET ${seat}/1`), 403, 'seat-lost'],
    [bob(`DELETE ${seat}/1`), 403, 'seat-lost'],
    [bob(`POST ${seat}/2/moves/mark`, move(0)), 422, 'not-your-turn'],
    [bob(`POST ${seat}/2/commands`, { type: 'handOver', seat: 2 }), 403, 'not-host'],
    [eve(`GET /matches/${id}/view`), 403, 'no-spectators'],
    [eve(`GET /matches/${id}/chat`), 403, 'no-spectators'],
    [eve(`POST ${seat}`), 409, 'match-full'],
    [eve('POST /matches', { name: 'a\nb' }), 400, 'bad-name'],
    [eve('POST /matches', { options: { size: 1 } }), 400, 'invalid', 'body.options has the field "size"'],
    [eve('POST /chat', { text: 'x'.repeat(501) }), 400, 'bad-line'],
    [eve('GET /matches?page=-1'), 400, 'invalid', 'query.page'],
    [eve('GET /matches/%00'), 404, 'no-such-match'],
    [ada(`GET ${seat}/one`), 400, 'invalid', 'seat'],
    [ada(`POST ${seat}/1/moves/toString`, {}), 404, 'not-found'],
    [ada(mark, move(9)), 400, 'invalid', 'body.args.cell is 9'],
    [ada(mark, { args: { cell: 0 } }), 400, 'invalid', 'body.number'],
    [ada(mark, '{"number":'), 400, 'invalid', 'not JSON'],
    [ada(mark, 'null'), 400, 'invalid'],
    [ada(mark, '['.repeat(50_000) + ']'.repeat(50_000)), 400, 'invalid'],
    [ada(mark, ' '.repeat(300_000)), 413, 'too-large'],
    [ada(mark, chunked()), 413, 'too-large'],
  ]) {
    expect(await request).toMatchObject({ status, body: { ok: false, code, message: expect.stringContaining(text) } });
  }
  const saved = new Blob(['\ufeff{\r\n"number": 1, "args": { "cell": 4 }\r\n}\r\n']).stream();
  expect([(await ada(mark, saved)).status, (await bob(`POST ${seat}`)).body.seat, server.logged]).toEqual([200, 2, []]);
});

it.each([
  ['movesPerSecond', 1],
  ['requestsPerSecond', 3],
])('keeps to %s, and a move that it turns away can be sent again', async (limit, perSecond) => {
  const server = await serve({ games: [tally], limits: { [limit]: perSecond } });
  const { ada, seat } = await seated(server, tally);
  const add = (number) => ada(`POST ${seat}/1/moves/add`, { number, args: { n: number } });
  let number = 1;
  while ((await add(number)).status === 200) number++;
  expect(ada.history.at(-1)).toMatchObject({ status: 429, body: { code: 'too-fast' } });
  await expect.poll(async () => (await add(number)).status, { interval: 300, timeout: 20_000 }).toBe(200);
});

it('answers 503, and logs no fault, to requests that a stop cuts short', async () => {
  const server = await serve({ games: [tally], limits: { requestsPerSecond: 1e6 } });
  const statuses = [];
  async function askUntilGone() {
    for (;;) statuses.push((await fetch(`${server.url}/game/games/tally/leaderboard`)).status);
  }
  const asking = Promise.allSettled(Array.from({ length: 8 }, askUntilGone));
  await eventually(() => statuses.length).toBeGreaterThan(20);
  await server.close();
  await asking;
  expect([statuses.filter((status) => status !== 200 && status !== 503), server.logged]).toEqual([[], []]);
});
