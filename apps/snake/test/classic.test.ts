import { simulate } from '@game/testing';
import { expect, it } from 'vitest';
import { classic } from '../src/classic.ts';
import { chooseTurn } from '../src/rules/bot.ts';
import { snake } from '../src/rules/game.ts';

function classicClient(simulation) {
  const heard = [];
  const socket = {
    backlog: 0,
    send: (text) => heard.push(text),
    close: () => void (heard.push('closed'), queueMicrotask(() => listener.closed())),
  };
  const listener = simulation.hub.accept(socket, 'classic', classic);
  return { heard, say: (text) => listener.message(text), hangUp: () => listener.closed() };
}

async function pair(seed = 1) {
  const simulation = await simulate({ games: [snake], seed });
  return { simulation, first: classicClient(simulation), second: classicClient(simulation) };
}

it('waits, gets ready, counts down, reports each tick and names the winner of a collision', async () => {
  const { simulation, first, second } = await pair();
  await simulation.advance(3150);
  expect(first.heard.slice(0, 6)).toEqual(['1', '2#1#500#500#10#40,0,5,6#450,0,5,4', '3#3', '3#2', '3#1', '4']);
  expect(second.heard[0]).toBe('2#2#500#500#10#40,0,5,6#450,0,5,4');
  for (const text of ['7#2', '7#9', 'nonsense', '7#4#4', '']) first.say(text);
  await simulation.advance(100);
  second.say('7#8');
  await simulation.advance(1000);
  expect(first.heard.slice(6)).toEqual([
    expect.stringMatching(/^5#59900#6,4#5,5#\d*#5,5$/),
    expect.stringMatching(/^5#59800#2,4#5,5#[\d,]*#5,5$/),
    '6#2#1',
    'closed',
  ]);
  expect(simulation.hub.lobby.rooms.size).toBe(0);
});

it('reports a draw with the scores', async () => {
  const { simulation, first, second } = await pair();
  await simulation.advance(3000);
  for (const client of [first, second]) client.say('7#8');
  await simulation.advance(1000);
  expect(second.heard.slice(-2)).toEqual(['6#3#5#5', 'closed']);
});

it('reports an opponent who left', async () => {
  const { simulation, first, second } = await pair();
  await simulation.advance(1500);
  first.hangUp();
  await simulation.advance(0);
  expect(second.heard.slice(1)).toEqual(['3#3', '3#2', '6#1', 'closed']);
});

it('lets a classic client, moving the snakes itself, follow a whole match against our own', async () => {
  const simulation = await simulate({ games: [snake], seed: 4, audit: false });
  const { heard, say } = classicClient(simulation);
  const { client } = await simulation.connect();
  const match = await simulation.until(client.quickMatch(snake));
  const views = new Map();
  match.subscribe(() => {
    views.set(match.tick, match.view);
    const [theirs, ours] = [1, 2].map((seat) => !match.result && chooseTurn(match.view, seat));
    if (theirs) say(`7#${{ up: 8, right: 6, down: 2, left: 4 }[theirs]}`);
    if (ours) void match.moves.turn({ direction: ours });
  });
  await simulation.until(() => match.result, 200_000);

  const bodies = [
    [4, 3, 2, 1, 0],
    [45, 46, 47, 48, 49],
  ].map((xs) => xs.map((x) => ({ x, y: 0 })));
  let pellets = [];
  const updates = heard.filter((text) => text.startsWith('5#'));
  updates.forEach((text, index) => {
    const [, , headings, lengths, cells] = text
      .split('#')
      .map((field) => (field ? field.split(',').map(Number) : undefined));
    bodies.forEach((body, which) => {
      const [dx, dy] = { 8: [0, -1], 6: [1, 0], 2: [0, 1], 4: [-1, 0] }[headings[which]];
      body.unshift({ x: body[0].x + dx, y: body[0].y + dy });
      body.length = lengths[which];
    });
    pellets = cells ?? pellets;
    const view = views.get(31 + index);
    expect([bodies, pellets.filter((cell) => cell < 2500)]).toEqual([
      [...view.snakes.values()].map(({ body }) => body),
      [...view.pellets],
    ]);
  });
  const scores = [...match.view.snakes.values()].map(({ body }) => body.length);
  expect([match.result.reason, updates.length, heard.at(-2)]).toEqual([
    'time',
    match.tick - 31,
    `6#3#${scores.join('#')}`,
  ]);
});

it('moves the last pellet off the board when it is eaten, since an empty field would leave it', () => {
  const heard = [];
  let onUpdate;
  classic.open({ send: (text) => heard.push(text), quickMatch: (_game, request) => (({ onUpdate } = request), {}) });
  const snakes = new Map([1, 2].map((seat) => [seat, { body: [{ x: 0, y: 0 }], heading: 'down' }]));
  [[], [7], [], []].forEach((pellets, index) =>
    onUpdate({ status: 'playing', tick: 31 + index, view: { snakes, pellets: new Set(pellets), lastTick: 630 } }),
  );
  expect(heard.map((text) => text.split('#')[4])).toEqual(['', '7', '2500', '']);
});
