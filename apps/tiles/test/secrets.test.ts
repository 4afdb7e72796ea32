import { openList } from '@game/client';
import { createRandom } from '../../../packages/core/src/random.ts';
import { simulate } from '@game/testing';
import { expect, it } from 'vitest';
import { serve } from '../../../packages/server/test/harness.ts';
import { restClient } from '../../../packages/server/test/rest-client.ts';
import { keyOf } from '../src/rules/board.ts';
import { bestPlay } from '../src/rules/bot.ts';
import { tiles } from '../src/rules/game.ts';
import { allTiles, nameOf } from '../src/rules/tile.ts';

it("sends a player and a spectator the same bytes, refusals included, whatever is in the other's hand", async () => {
  const received = async (offset) => {
    const onStart = (state) => {
      state.hands.set(1, allTiles().slice(0, 6));
      state.hands.set(2, allTiles().slice(offset, offset + 6));
      state.bag = Array.from({ length: 20 }, () => ({ colour: 'blue', shape: 'star' }));
    };
    const game = { ...tiles, onStart };
    const simulation = await simulate({ games: [game] });
    const [ada, bob, eve] = [await simulation.connect(), await simulation.connect(), await simulation.connect()];
    const own = await simulation.until(ada.client.createMatch(game, { autoStart: true }));
    const other = await simulation.until(bob.client.joinMatch(game, own.id));
    await simulation.until(Promise.all([eve.client.spectate(game, own.id), openList(eve.client, game, 'matches')]));
    // Ids and tokens are random, and have all been sent by now.
    for (const { link } of [ada, eve]) link.received.length = 0;
    await simulation.until(() => own.status === 'playing');
    const answers = [];
    for (const tile of allTiles().filter((_tile, index) => index >= 6 && index % 3 === 0)) {
      answers.push(await simulation.until(own.moves.play({ tiles: [{ x: 0, y: 0, ...tile }] })));
      answers.push(await simulation.until(own.moves.swap({ tiles: [tile] })));
    }
    await simulation.until(own.moves.play({ tiles: [{ x: 0, y: 0, ...allTiles()[0] }] }));
    expect(await simulation.until(other.moves.swap({ tiles: other.view.hands.get(2).slice(0, 3) }))).toEqual({
      ok: true,
    });
    await simulation.until(other.leave());
    expect([new Set(answers.map(({ code }) => code)), own.result.reason]).toEqual([
      new Set(['not-in-hand']),
      'forfeit',
    ]);
    return [ada, eve].map(({ link }) => link.received);
  };
  expect(await received(30)).toEqual(await received(90));
});

it('shows no hand but your own in any answer by REST, through a whole game', async () => {
  const server = await serve({ games: [tiles], limits: { requestsPerSecond: 1e4 } });
  const players = [await restClient(server, tiles), await restClient(server, tiles)];
  const { id } = (await players[0]('POST /matches')).body;
  const match = `/matches/${id}`;
  await players[1](`POST ${match}/seats`);
  await players[1](`POST ${match}/seats/2/commands`, { type: 'ready', ready: true });
  await players[0](`POST ${match}/seats/1/commands`, { type: 'start' });
  const random = createRandom(1);
  for (let number = 1, standing; !(standing = (await players[0](`GET ${match}`)).body).result; number += 2) {
    const { seat } = standing.turn;
    const [mover, other] = seat === 1 ? players : players.toReversed();
    const { view } = (await mover(`GET ${match}/seats/${seat}`)).body;
    const hand = view.hands[seat];
    const overheard = [
      await other(`GET ${match}/seats/${3 - seat}`),
      await other(`GET ${match}/view`),
      await other(`GET ${match}/seats/${seat}`),
      await other(`POST ${match}/seats/${seat}/moves/swap`, { number, args: { tiles: hand } }),
      await other(`POST ${match}/seats/${3 - seat}/moves/pass`, { number }),
      await other('GET /your-matches'),
    ];
    for (const { body } of overheard.slice(0, 2))
      expect([body.view.hands[seat], body.view.bag]).toEqual([hand.map(() => null), view.bag.map(() => null)]);
    expect(overheard.slice(2, 5).map(({ body }) => body.code)).toEqual(['seat-lost', 'seat-lost', 'not-your-turn']);
    const rest = JSON.stringify([
      standing,
      ...overheard.map(({ body }) => ({ ...body, view: { ...body.view, board: 0, hands: 0 } })),
    ]);
    expect(rest).not.toMatch(
      new RegExp(`"(${hand.map(({ shape }) => shape).join('|')})"|${hand.map(nameOf).join('|')}`),
    );

    const best = bestPlay(new Map(Object.values(view.board).map((tile) => [keyOf(tile), tile])), hand, random);
    const [move, chosen] = best
      ? ['play', best]
      : view.bag.length
        ? ['swap', hand.slice(0, view.bag.length)]
        : ['pass'];
    const made = await mover(`POST ${match}/seats/${seat}/moves/${move}`, {
      number: number + 1,
      args: { tiles: chosen },
    });
    expect(made.body).toEqual({ ok: true });
  }
});
