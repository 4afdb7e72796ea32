import { type Client, Room, Server } from '@colyseus/core';
import { schema, type SchemaType, StateView, t } from '@colyseus/schema';
import { Client as Sdk } from '@colyseus/sdk';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { WebSocket } from 'ws';
import { sink } from '../../systems/system.ts';
import { addDigests, allTiles, judge, type Laid, PLAYERS, refill, takeFrom, type View } from '../rules.ts';
import type { Player, TurnsSystem } from './system.ts';

const Seat = schema({ hand: t.array('uint8').view(), held: t.uint8(), score: t.uint16() }, 'Seat');
const State = schema(
  { board: t.map('uint8'), seats: t.array(Seat), lastPlay: t.array('uint16'), bag: t.uint8(), turn: t.uint8() },
  'State',
);
type State = SchemaType<typeof State>;

const PLAY = 0;
/** Each move sends its own patch. With no rate at all, Colyseus would tick each room's clock 60 times a second. */
const SELDOM_MS = 60_000;

const below = (limit: number): number => Math.floor(Math.random() * limit);

function viewOf({ board, seats, lastPlay, bag, turn }: State): View {
  const all = [...seats];
  const hands = all.map(({ hand, held }) => (hand?.length ? [...hand] : Array.from({ length: held }, () => undefined)));
  return { board: [...board], hands, bag, scores: all.map(({ score }) => score), lastPlay: [...lastPlay], turn };
}

/** Narrow number types, hands behind a `StateView`, the bag outside the state, and one patch a move. */
export const serve: TurnsSystem['serve'] = async ({ port }, gauge) => {
  class TurnsRoom extends Room<{ state: State }> {
    override maxClients = PLAYERS;
    override patchRate = SELDOM_MS;
    override state = new State({ turn: 0, bag: 0 });
    readonly #bag = allTiles();
    readonly #seated: Client[] = [];

    override onCreate(): void {
      this.onMessage(PLAY, (client, tiles: Laid[]) => {
        const { state } = this;
        if (client !== this.#seated[state.turn]) return;
        const seat = state.seats[state.turn];
        const points = judge(tiles, seat.hand, (cell) => state.board.get(String(cell)));
        if (!points) return;
        takeFrom(seat.hand, tiles);
        this.#refill(seat);
        state.lastPlay.clear();
        for (const { cell, tile } of tiles) {
          state.board.set(String(cell), tile);
          state.lastPlay.push(cell);
        }
        seat.score += points;
        state.turn = (state.turn + 1) % PLAYERS;
        this.broadcastPatch();
        gauge.ticks++;
        if (gauge.digests) addDigests(gauge.digests, viewOf(state));
      });
    }

    override onJoin(client: Client): void {
      const seat = new Seat({ score: 0, held: 0 });
      this.#refill(seat);
      this.state.seats.push(seat);
      this.#seated.push(client);
      client.view = new StateView();
      client.view.add(seat);
      this.broadcastPatch();
    }

    #refill(seat: SchemaType<typeof Seat>): void {
      refill(seat.hand, this.#bag, below);
      seat.held = seat.hand.length;
      this.state.bag = this.#bag.length;
    }
  }

  const server = new Server({ transport: new WebSocketTransport(), greet: false, gracefullyShutdown: false });
  server.define('turns', TurnsRoom);
  await server.listen(port, '127.0.0.1');
};

export const seat: TurnsSystem['seat'] = async ({ port, addresses, timed }) => {
  const sdk = new Sdk(`http://127.0.0.1:${port}`);
  const players: Player[] = [];
  const join = async (): Promise<void> => {
    const room = await sdk.joinOrCreate('turns', {}, State);
    await new Promise((resolve) => room.onStateChange.once(resolve));
    const own = viewOf(room.state).hands.findIndex(([first]) => first !== undefined);
    const socket = (room.connection.transport as unknown as { ws: WebSocket }).ws;
    socket.onmessage = timed(socket.onmessage!);
    room.onStateChange(
      timed(({ board, seats, lastPlay, bag, turn }: State) => {
        for (const cell of lastPlay) sink.total += board.get(String(cell))!;
        for (const held of seats[own].hand) sink.total += held;
        for (const { score } of seats) sink.total += score;
        sink.total += bag + turn;
      }),
    );
    players[own] = { view: () => viewOf(room.state), play: (tiles) => room.send(PLAY, tiles) };
  };
  await Promise.all(addresses.map(join));
  return players;
};
