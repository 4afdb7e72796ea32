import assert from 'node:assert/strict';
import { connect, openChat, openList } from '../../../packages/client/src/node.ts';
import { isRefusal } from '../../../packages/core/src/index.ts';
import { arena } from '../../../packages/core/test/games/arena.ts';
import { CLOSE_CODES } from '../../../packages/protocol/src/index.ts';
import { museum } from '../../../packages/server/test/fixtures/museum.ts';
import { simulate } from '../../../packages/testing/src/simulation.ts';
import { damagedBytes } from '../damage.ts';

// A real client's messages are spoilt on their way to the real server, which must log nothing and serve the next client.

export const RUNS = 40;

const GAMES = [arena, museum.slow, { ...museum.live, spectators: true }];

async function play(client, game, random) {
  const wanted = game === arena ? {} : { options: { size: 3 }, data: { motto: 'é' } };
  const ignored = (promise) => promise.catch(() => {});
  void ignored(openList(client, game, random.pick(['matches', 'people', 'yours'])));
  void ignored(client.quickMatch(game, wanted));
  const match = await client.createMatch(game, { ...wanted, autoStart: true });
  void ignored(openChat(client, game, { match, history: 5 }).then((chat) => chat.say('Hello')));
  void ignored(client.joinMatch(game, match.id, wanted));
  return match;
}

export async function run(random) {
  const game = random.pick(GAMES);
  const simulation = await simulate({ games: [game] });
  const [link, closes] = [simulation.link(), []];
  const { hub } = simulation;
  const accept = hub.accept.bind(hub);
  let spoiling = true;
  hub.accept = (socket, address) => {
    const listener = accept(
      { backlog: 0, send: socket.send, close: (code) => (closes.push(code), socket.close(code)) },
      address,
    );
    const spoilt = (data) => (spoiling && random.chance(0.12) ? damagedBytes(random, data) : data);
    return { closed: () => listener.closed(), message: (data) => listener.message(spoilt(data)) };
  };

  let [client, match] = [];
  connect('http://simulated', { clock: simulation.clock, openSocket: link.openSocket })
    .then(async (connected) => (match = await play((client = connected), game, random)))
    .catch((error) => assert(isRefusal(error), error));
  for (let step = 0; step < 15; step++) {
    await simulation.advance(50);
    if (!match) continue;
    if (game === arena) match.setInput({ dx: random.int(-1, 1), dy: random.int(-1, 1) });
    if (random.chance(0.2))
      void match.command(random.pick([{ type: 'kick', seat: 2 }, { type: 'ready', ready: true }, { type: 'abort' }]));
    else void (game === arena ? match.moves.fire() : match.moves.wind({ ms: 100 }));
  }
  client?.close();

  spoiling = false;
  const next = await simulation.connect();
  await simulation.until(next.client.createMatch(game));
  assert.deepEqual(simulation.log, []);
  for (const code of closes) assert(Object.values(CLOSE_CODES).includes(code), `A socket was closed with ${code}`);
  return closes.length ? 'refused' : 'accepted';
}
