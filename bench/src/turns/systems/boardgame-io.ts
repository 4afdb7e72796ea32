import type { Game } from 'boardgame.io';
import { createRequire } from 'node:module';
import type { WebSocket } from 'ws';
import { Gauge } from '../../gauge.ts';
import { sink } from '../../systems/system.ts';
import { addDigests, allTiles, judge, type Laid, PLAYERS, refill, takeFrom, type View } from '../rules.ts';
import type { Player, TurnsSystem } from './system.ts';

// Its entry points are folders, which only `require` resolves.
const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require('boardgame.io/core') as typeof import('boardgame.io/core');

interface State {
  board: Record<number, number>;
  bag: number[];
  hands: number[][];
  scores: number[];
  lastPlay: number[];
}

/** Of the bag and of others' hands, a player gets the size. */
type Seen = Omit<State, 'bag' | 'hands'> & { bag: number; hands: (number[] | number)[] };

function viewOf({ board, hands, ...rest }: Seen, turn: number): View {
  const hidden = (length: number): undefined[] => Array.from({ length }, () => undefined);
  return {
    ...rest,
    board: Object.entries(board),
    hands: hands.map((hand) => (Array.isArray(hand) ? hand : hidden(hand))),
    turn,
  };
}

/** Patches in place of whole states, no history for undo, and a move that runs on the server alone, as it draws tiles. */
function gameOf(gauge: Gauge): Game<State> {
  return {
    name: 'turns',
    deltaState: true,
    disableUndo: true,
    turn: { minMoves: 1, maxMoves: 1 },
    setup({ random }) {
      const bag = allTiles();
      const hands = Array.from({ length: PLAYERS }, (): number[] => []);
      for (const hand of hands) refill(hand, bag, (limit) => random.Die(limit) - 1);
      return { board: {}, bag, hands, scores: hands.map(() => 0), lastPlay: [] };
    },
    playerView: ({ G, playerID }): Seen => ({
      ...G,
      bag: G.bag.length,
      hands: G.hands.map((hand, seat) => (String(seat) === playerID ? hand : hand.length)),
    }),
    moves: {
      play: {
        client: false,
        move({ G, playerID, random }, tiles: Laid[]) {
          const seat = Number(playerID);
          const points = judge(tiles, G.hands[seat], (cell) => G.board[cell]);
          if (!points) return INVALID_MOVE;
          // Immer would track each element that a splice shifts.
          const bag = [...G.bag];
          takeFrom(G.hands[seat], tiles);
          refill(G.hands[seat], bag, (limit) => random.Die(limit) - 1);
          G.bag = bag;
          for (const { cell, tile } of tiles) G.board[cell] = tile;
          G.scores[seat] += points;
          G.lastPlay = tiles.map(({ cell }) => cell);
          gauge.ticks++;
          if (gauge.digests) addDigests(gauge.digests, viewOf({ ...G, bag: bag.length }, (seat + 1) % PLAYERS));
          return undefined;
        },
      },
    },
  };
}

/** With its default store, which is in memory. */
export const serve: TurnsSystem['serve'] = async ({ port }, gauge) => {
  const { Server } = require('boardgame.io/server') as typeof import('boardgame.io/server');
  // It has no setting for the host, but hands `port` to Node's `listen` as it is.
  await Server({ games: [gameOf(gauge)], origins: false }).run({ port: { port, host: '127.0.0.1' } as never });
};

/** Socket.IO parses a message as it arrives, and hands it on in a later task. */
interface SocketIo {
  io: { engine: { transport: { ws: WebSocket } } };
  onevent(packet: unknown): void;
}

export const seat: TurnsSystem['seat'] = async ({ port, addresses, timed }) => {
  const { Client, LobbyClient } = require('boardgame.io/client') as typeof import('boardgame.io/client');
  const { SocketIO } = require('boardgame.io/multiplayer') as typeof import('boardgame.io/multiplayer');
  const server = `http://127.0.0.1:${port}`;
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch('turns', { numPlayers: PLAYERS });
  const join = async (own: number): Promise<Player> => {
    const playerID = String(own);
    const { playerCredentials: credentials } = await lobby.joinMatch('turns', matchID, {
      playerID,
      playerName: 'Guest',
    });
    const multiplayer = SocketIO({ server, socketOpts: { transports: ['websocket'], forceNew: true } });
    const game = gameOf(new Gauge()) as Game;
    const client = Client<Seen>({ game, multiplayer, matchID, playerID, credentials, debug: false });
    const synced = Promise.withResolvers<void>();
    client.subscribe((state) => {
      if (!state) return;
      const { board, bag, hands, scores, lastPlay } = state.G;
      for (const cell of lastPlay) sink.total += board[cell];
      for (const held of hands[own] as number[]) sink.total += held;
      for (const score of scores) sink.total += score;
      sink.total += bag + state.ctx.playOrderPos;
      synced.resolve();
    });
    client.start();
    await synced.promise;
    const { socket } = (client as unknown as { transport: { socket: SocketIo } }).transport;
    const { ws } = socket.io.engine.transport;
    ws.onmessage = timed(ws.onmessage!);
    socket.onevent = timed(socket.onevent.bind(socket));
    return {
      view: () => viewOf(client.getState()!.G, client.getState()!.ctx.playOrderPos),
      play: (tiles: Laid[]) => client.moves.play(tiles),
    };
  };
  return Promise.all(addresses.map((_, own) => join(own)));
};
