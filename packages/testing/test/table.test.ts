import { legalMovesOf } from '@game/core';
import { createRandom, randomInput, randomMove, testTable } from '@game/testing';
import { describe, expect, it } from 'vitest';
import { arena } from '../../core/test/games/arena.ts';
import { heist } from '../../core/test/games/heist.ts';
import { werewolf } from '../../core/test/games/werewolf.ts';
import { noughts, pig } from './games/searched.ts';
import { plotsGame } from './plots.ts';

describe('a test table', () => {
  it('starts from a given state and turn', () => {
    const cells = new Map([0, 1].map((cell) => [cell, 2]));
    const table = testTable(noughts, { state: { cells }, turn: 2 });
    expect(table.seat(1).moves.mark({ cell: 2 })).toMatchObject({ ok: false, code: 'not-your-turn' });
    expect(table.seat(2).moves.mark({ cell: 2 })).toEqual({ ok: true });
    expect([table.status, table.result.winners]).toEqual(['over', [2]]);
  });

  it('names the place in a state or a move that does not fit', () => {
    expect(() => testTable(pig, { state: { risked: -1 } })).toThrow('state.risked');
    expect(() => testTable(pig, { state: { risky: 1 } })).toThrow('risky');
    expect(() => testTable(noughts).seat(1).moves.mark({ cell: 9 })).toThrow('moves.mark.cell');
    expect(() => testTable(noughts).seat(3)).toThrow('Nobody has seat 3');
    expect(() => testTable(noughts, { players: 1 })).toThrow('needs 2 players');
  });

  it('rolls fixed dice, and throws at one that the rule could not have rolled', () => {
    const table = testTable(pig, { dice: [6, 5] });
    const { moves, events } = table.seat(1);
    moves.roll();
    moves.roll();
    expect(table.state.risked).toBe(11);
    table.roll(1, 7);
    moves.roll();
    expect([table.state.risked, table.turn.seat]).toEqual([0, 2]);
    expect(events.map(({ data }) => data.die)).toEqual([6, 5, 1]);
    expect(() => table.seat(2).moves.roll()).toThrow('The fixed roll 7 does not fit random.int(1, 6)');
  });

  it('times a turn out to the millisecond', () => {
    const table = testTable(pig, { state: { risked: 9 } });
    table.advance(9999);
    expect([table.state.risked, table.turn.seat]).toEqual([9, 1]);
    table.advance(1);
    expect([table.state.risked, table.turn.seat, table.elapsedMs]).toEqual([0, 2, 10_000]);
  });

  it('gives each seat its own view and events', () => {
    const table = testTable(werewolf);
    const seats = [1, 2, 3, 4, 5].map((seat) => table.seat(seat));
    const wolves = seats.filter(({ seat }) => table.state.roles.get(seat) === 'wolf');
    wolves[0].moves.whisper({ text: 'Now' });
    for (const each of seats) {
      const wolf = wolves.includes(each);
      expect([...each.view.roles.values()].filter(Boolean)).toEqual(wolf ? ['wolf', 'wolf'] : ['villager']);
      expect(each.events).toEqual(wolf ? [{ name: 'whisper', data: { text: 'Now' } }] : []);
    }
    expect([...table.spectatorView.roles.values()].filter(Boolean)).toEqual([]);
  });

  it('holds an input over ticks, runs timers, and lets players come and go', () => {
    const table = testTable(arena);
    table.seat(1).setInput({ dx: 1, dy: 0 });
    table.seat(1).moves.fire();
    table.tick(20);
    expect([table.state.ships.get(1).x, table.state.shots.size]).toEqual([20, 1]);
    table.advance(4000);
    expect([table.state.ships.get(1).x, table.state.shots.size]).toEqual([60, 0]);
    const second = table.join({ role: 'blue', data: { skin: 'striped' } });
    expect(second.view.ships.get(2).skin).toBe('striped');
    second.leave();
    expect([...table.state.ships.keys()]).toEqual([1]);
  });

  it("loads a world's pages around each seat", () => {
    const table = testTable(plotsGame());
    expect(table.seat(1).view.plots.size).toBeGreaterThan(0);
  });
});

describe('legal and random moves', () => {
  it('lists moves only for the seat whose turn it is', () => {
    const table = testTable(noughts);
    table.seat(1).moves.mark({ cell: 4 });
    expect(legalMovesOf(noughts, table.seat(1))).toEqual([]);
    expect(legalMovesOf(noughts, table.seat(2)).map(({ args }) => args.cell)).toEqual([0, 1, 2, 3, 5, 6, 7, 8]);
    expect(() => legalMovesOf(heist, testTable(heist).seat(1))).toThrow('has no legalMoves');
  });

  it('makes up moves and inputs that fit the schema', () => {
    const table = testTable(heist);
    const random = createRandom(1);
    for (let count = 0; count < 50; count++) {
      const { name, args } = randomMove(heist, table.seat(1), random);
      table.seat(1).setInput(randomInput(heist, random));
      expect(table.seat(1).moves[name](args).ok).toBe(true);
    }
  });
});
