import { connect } from '@game/client';
import { defineGame, refuse, t, type ViewOf } from '@game/core';
import { createServer } from '@game/server';
import { WebSocket } from 'ws';
import { Gauge } from '../../gauge.ts';
import { patiently } from '../../patiently.ts';
import { sink } from '../../systems/system.ts';
import {
  addDigests,
  allTiles,
  CELLS,
  HAND_SIZE,
  judge,
  KINDS,
  PLAYERS,
  refill,
  takeFrom,
  type View,
} from '../rules.ts';
import type { TurnsSystem } from './system.ts';

const cell = t.int(0, CELLS - 1);
const tile = t.int(0, KINDS - 1);
const few = { maxLength: HAND_SIZE };
const schema = {
  state: {
    board: t.map(cell, tile),
    bag: t.list(t.secret(tile)),
    hands: t.map(
      t.seat(),
      t.list(
        t.secret(tile, (_tile, viewer, owner) => viewer.seat === owner),
        few,
      ),
    ),
    scores: t.map(t.seat(), t.int(0)),
    lastPlay: t.list(cell, few),
  },
};

function viewOf({ board, bag, hands, scores, lastPlay }: ViewOf<typeof schema>, turn: number): View {
  return {
    board: [...board],
    bag: bag.length,
    hands: [...hands.values()],
    scores: [...scores.values()],
    lastPlay,
    turn: turn - 1,
  };
}

/** The game as a user would write it, hiding what Tiles hides in the same way. */
function gameOf(gauge: Gauge) {
  return defineGame({
    ...schema,
    name: 'turns',
    players: { min: PLAYERS, max: PLAYERS },
    turns: true,
    setup: () => ({ board: new Map(), bag: allTiles(), hands: new Map(), scores: new Map(), lastPlay: [] }),
    onJoin(state, { seat, random }) {
      const hand: number[] = [];
      refill(hand, state.bag, (limit) => random.int(0, limit - 1));
      state.hands.set(seat, hand);
      state.scores.set(seat, 0);
    },
    moves: {
      play: {
        args: { tiles: t.list({ cell, tile }, few) },
        run(state, { tiles }, { seat, random, turn }) {
          const { board, bag, hands, scores } = state;
          const hand = hands.get(seat)!;
          const points = judge(tiles, hand, (at) => board.get(at)) ?? refuse('illegal', 'Those tiles do not fit.');
          takeFrom(hand, tiles);
          refill(hand, bag, (limit) => random.int(0, limit - 1));
          for (const laid of tiles) board.set(laid.cell, laid.tile);
          scores.set(seat, scores.get(seat)! + points);
          state.lastPlay = tiles.map((laid) => laid.cell);
          turn.next();
          gauge.ticks++;
          if (gauge.digests) addDigests(gauge.digests, viewOf(state, turn.seat!));
        },
      },
    },
  });
}

export const serve: TurnsSystem['serve'] = async ({ port, database }, gauge) => {
  await createServer({ games: [gameOf(gauge)], port, database });
};

let game: ReturnType<typeof gameOf> | undefined;

export const seat: TurnsSystem['seat'] = async ({ port, addresses, timed }) => {
  const matches = await Promise.all(
    addresses.map(async (localAddress) => {
      let socket!: WebSocket;
      const openSocket = (url: string): WebSocket => (socket = new WebSocket(url, { localAddress }));
      const client = await connect(`http://127.0.0.1:${port}`, { openSocket });
      const match = await patiently(() => client.quickMatch((game ??= gameOf(new Gauge()))));
      socket.onmessage = timed(socket.onmessage!);
      match.subscribe(
        timed(() => {
          const { board, bag, hands, scores, lastPlay } = match.view;
          for (const at of lastPlay) sink.total += board.get(at)!;
          for (const held of hands.get(match.seat)!) sink.total += held!;
          for (const score of scores.values()) sink.total += score;
          sink.total += bag.length + match.turn.seats[0];
        }),
      );
      return match;
    }),
  );
  return matches
    .sort((a, b) => a.seat - b.seat)
    .map((match) => ({
      view: () => viewOf(match.view, match.turn.seats[0]),
      play: (tiles) => void match.moves.play({ tiles }),
    }));
};
