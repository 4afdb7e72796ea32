import { connect } from '@game/client';
import { createServer } from '@game/server';
import { expect, it, onTestFinished } from 'vitest';
import { heist } from '../../core/test/games/heist.ts';
import { eventually, scratchFolder } from './harness.ts';

it("plays the manual's first game from end to end", async () => {
  const server = await createServer({ games: [heist], port: 0, database: `${scratchFolder()}/data/games.db` });
  onTestFinished(() => server.close());
  const clients = await Promise.all(['Ada', 'Bob', 'Cy', 'Di'].map((name) => connect(server.url, { name })));
  const matches = await Promise.all(clients.map((client) => client.quickMatch(heist)));
  const [match] = matches.sort((a, b) => a.seat - b.seat);

  expect(matches.map(({ seat }) => seat)).toEqual([1, 2, 3, 4]);
  expect([match.view.code, [...match.view.clues.keys()]]).toEqual([undefined, [1]]);
  let calls = 0;
  const unsubscribe = match.subscribe(() => calls++);
  match.setInput({ dx: 1, dy: 0 });
  await eventually(() => matches[1].view.thieves.get(1).x).toBeGreaterThan(2.5);
  expect(match.sample().thieves.get(1).x).toBeGreaterThan(2);
  unsubscribe();
  const callsSoFar = calls;

  const code = matches.reduce((sum, { view, seat }) => sum + view.clues.get(seat) * 10 ** (seat - 1), 0);
  expect(await match.moves.crack({ code: (code + 1) % 10_000 })).toEqual({ ok: true });
  expect(await match.moves.crack({ code })).toEqual({ ok: true });
  expect(await matches[1].moves.crack({ code })).toEqual({
    ok: false,
    code: 'match-over',
    message: 'The match is over.',
  });
  expect([match.result.winners, callsSoFar > 0, calls]).toEqual([[1], true, callsSoFar]);
  for (const client of clients) client.close();
});
