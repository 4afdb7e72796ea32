import { connect, playOffline } from '@game/client';
import { searchBot } from '@game/core';
import { createServer } from '@game/server';
import { createRandom, randomMove, simulate, SimulatedClock, testTable } from '@game/testing';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { highLow, noughts, pig, threaded } from './games/searched.ts';

/** The bot is in seat 2, and a random player in seat 1. */
function playOut(game, seed: number) {
  const table = testTable(game, { bots: 1, seed, turn: 1 + (seed % 2) });
  const random = createRandom(seed);
  while (!table.result) {
    const move = randomMove(game, table.seat(1), random);
    if (move) table.seat(1).moves[move.name](move.args);
    else table.advance(500);
  }
  return table.result.winners[0];
}

const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

describe('the search bot', () => {
  it('never loses tic-tac-toe in 200 games against random play', { timeout: 600_000 }, () => {
    const winners = seeds(200).map((seed) => playOut(noughts, seed));
    expect(winners).not.toContain(1);
    expect(winners.filter((seat) => seat === 2).length).toBeGreaterThan(160);
  });

  it('beats random play at a game of dice', () => {
    expect(seeds(20).filter((seed) => playOut(pig, seed) === 2).length).toBeGreaterThanOrEqual(14);
  });

  it('bets on the odds, whatever the hidden card really is', () => {
    const bet = (own: number, other: number) => {
      const table = testTable(highLow, { bots: 1, state: { cards: new Map().set(1, other).set(2, own) } });
      table.advance(500);
      return table.state.bet;
    };
    expect([bet(8, 1), bet(8, 9), bet(2, 1), bet(2, 9)]).toEqual(['higher', 'higher', 'lower', 'lower']);
  });

  it('says what a game lacks', () => {
    expect(() => testTable({ ...highLow, guess: undefined })).toThrow('its searchBot needs guess');
    expect(() => testTable({ ...highLow, legalMoves: undefined })).toThrow('needs legalMoves');
    expect(() => testTable({ ...highLow, guess() {} }, { bots: 1 }).advance(500)).toThrow(/state\.cards\[1\].*guess/);
    expect(() => searchBot(undefined)).toThrow('import.meta.url');
  });

  it('plays offline', async () => {
    const clock = new SimulatedClock();
    const match = await clock.until(playOffline(noughts, { clock, seed: 1 }));
    await clock.until(match.moves.mark({ cell: 0 }));
    await clock.until(() => match.view.cells.size === 2);
    expect(match.view.cells.get(4)).toBe(2);
  });

  it('plays on a simulated server', async () => {
    const simulation = await simulate({ games: [noughts] });
    const { client } = await simulation.connect();
    const match = await simulation.until(client.createMatch(noughts, { autoStart: true, bots: 1 }));
    await simulation.until(() => match.status === 'playing');
    await simulation.until(match.moves.mark({ cell: 0 }));
    await simulation.until(() => match.view.cells.size === 2);
    expect([match.view.cells.get(4), simulation.log]).toEqual([2, []]);
  });
});

describe("a server's search bots", () => {
  async function serve(game) {
    const logged = [];
    const note = (_fields, message) => void logged.push(message);
    const log = { error: note, warn: note };
    const server = await createServer({ games: [game], port: 0, database: false, signals: false, log });
    const client = await connect(server.url);
    onTestFinished(() => (client.close(), server.close()));
    const play = async (options = {}) => {
      const match = await client.createMatch(game, { autoStart: true, bots: 1, options });
      await vi.waitUntil(() => match.result, { timeout: 50_000 });
      return match.view.cell;
    };
    return { play, logged };
  }

  it('think in a worker thread, and move at random when a search throws', async () => {
    const { play, logged } = await serve(threaded);
    expect([await play(), logged]).toEqual([42, []]);
    await play({ broken: true });
    expect(logged).toEqual([expect.stringMatching(/moves at random.*Only a search gets here/)]);
    expect(await play()).toBe(42);
  });

  it('think between ticks, and say so once, when no thread can load the game', async () => {
    const { play, logged } = await serve({ ...threaded, bot: searchBot('file:///no/such/game.js') });
    expect([await play(), await play()]).toEqual([7, 7]);
    expect(logged).toEqual([expect.stringContaining('No thread can load threaded')]);
  });
});
