import { defineGame, t } from '@game/core';
import { expect, it } from 'vitest';
import { eventually, guest, pair, serve } from './harness.ts';
import { tallyGame } from './tally.ts';

const LOOPS = {
  empty() {
    for (;;);
  },
  busy(state) {
    for (;;) state.count = (state.count + 1) % 100;
  },
  caught() {
    for (;;) {
      try {
        for (;;) JSON.parse('1');
      } catch {
        // A rule cannot catch its way out of being stopped.
      }
    }
  },
  pattern: () => /^(a+)+$/.test(`${'a'.repeat(60)}!`),
  generated() {
    function* endless() {
      for (;;) yield 1;
    }
    for (const each of endless()) if (!each) return;
  },
  silent() {
    function* flood(queue) {
      const seen = new Set();
      while (queue.length) {
        const cell = queue.pop();
        if (cell < 0) yield cell;
        seen.add(cell);
        queue.push((cell + 1) % 9);
      }
    }
    return flood([0]).next();
  },
  enclosed(state) {
    const limit = 100;
    function* overflows() {
      for (;;) if ((state.count = (state.count + 1) % limit) > limit) yield;
    }
    return overflows().next();
  },
};

const looping = defineGame({
  name: 'looping',
  players: { min: 1, max: 1 },
  tickRate: 30,
  options: { inSetup: t.optional(t.bool()) },
  state: { count: t.int(), stuck: t.bool() },
  setup: ({ options }) => (options.inSetup ? LOOPS.empty() : { count: 0, stuck: false }),
  referee: (state) => (state.stuck ? LOOPS.busy(state) : undefined),
  moves: {
    stick: { run: (state) => void (state.stuck = true) },
    loop: { args: { how: t.enum(Object.keys(LOOPS)) }, run: (state, { how }) => LOOPS[how](state) },
  },
});
let mended = false;
const turns = tallyGame('turns', 99, {
  moves: { loop: { run: (state) => (mended ? undefined : LOOPS.busy(state)) } },
  state: { count: t.int() },
  setup: () => ({ count: 0 }),
  onJoin() {},
  timers: {},
  onTimer: {},
});
const ticks = tallyGame('ticks', 99, { tickRate: 30 });

const adminToken = 'the-operators-own-token';

async function loopingServer() {
  const errors = [];
  const log = { warn() {}, error: (fields, message) => errors.push({ ...fields, message }) };
  const server = await serve({ games: [looping, turns, ticks], log, adminToken });
  const [{ match: bystander }] = await pair(server, ticks);
  return { server, errors, bystander };
}

it(
  'parks each match whose rule loops, names it and the place in the log, and lets the rest play on',
  { timeout: 120_000 },
  async () => {
    const { server, errors, bystander } = await loopingServer();
    const client = await guest(server);
    for (const [n, how] of [...Object.keys(LOOPS), 'referee'].entries()) {
      const match = await client.quickMatch(looping);
      void (how === 'referee' ? match.moves.stick() : match.moves.loop({ how }));
      await expect.poll(() => match.paused?.code, { timeout: 50_000 }).toBe('parked');
      expect(errors.splice(0)).toMatchObject([
        { game: 'looping', match: match.id, err: { stack: expect.stringContaining(how) } },
      ]);
      expect(await bystander.moves.add({ n })).toEqual({ ok: true });
    }
    await expect(client.createMatch(looping, { options: { inSetup: true } })).rejects.toMatchObject({ code: 'error' });
    expect(errors).toMatchObject([{ game: 'looping', message: expect.stringContaining('setup() failed') }]);
    expect(server.stats().matches).toBe(1);
  },
);

it(
  'keeps the socket of a player whose turn-based move loops, with their other matches, and goes on at a retry',
  { timeout: 120_000 },
  async () => {
    const { server } = await loopingServer();
    const [{ match, client }, { match: rival }] = await pair(server, turns);
    const other = await client.quickMatch(looping);
    const answer = match.moves.loop();
    await expect.poll(() => rival.paused?.code, { timeout: 50_000 }).toBe('parked');
    await eventually(() => match.paused?.code).toBe('parked');
    await expect(client.joinMatch(turns, match.id)).rejects.toMatchObject({ code: 'parked' });
    expect([other.closed, other.paused]).toEqual([undefined, undefined]);
    expect(server.stats().connections).toBe(4);

    mended = true;
    const headers = { authorization: `Bearer ${adminToken}` };
    await fetch(`${server.url}/game/admin/retry`, {
      method: 'POST',
      headers,
      body: JSON.stringify({ match: match.id }),
    });
    expect(await answer).toEqual({ ok: true });
    await eventually(() => rival.paused).toBeUndefined();
  },
);
