import { type Client, Room, Server } from '@colyseus/core';
import { Encoder, schema, type SchemaType, t } from '@colyseus/schema';
import { Client as Sdk } from '@colyseus/sdk';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { WebSocket } from 'ws';
import { digestOf, fly, type Input, moversOf, spawn, steer } from '../rules.ts';
import { sink, type System } from './system.ts';

const Entity = schema({ x: t.uint16(), y: t.uint16() }, 'Entity');
const State = schema({ players: t.map(Entity), drones: t.array(Entity) }, 'State');
type State = SchemaType<typeof State>;

const INPUT = 0;
const randomRoom = (): number => Math.floor(Math.random() * 2 ** 30);

/** Narrow number types, the movers in a plain array, and exactly one patch a tick. */
export const serve: System['serve'] = async ({ workload, port }, gauge) => {
  const { players, entities, tickRate, swerve } = workload;
  const movers = moversOf(workload);
  Encoder.BUFFER_SIZE = Math.max(Encoder.BUFFER_SIZE, entities * 24);

  class BenchRoom extends Room<{ state: State }> {
    override maxClients = players;
    override state = new State();
    readonly #inputs = new Map<string, Input>();

    override onCreate(): void {
      const { state } = this;
      const room = randomRoom();
      const drones = Array.from({ length: entities - players }, (_, id) =>
        Object.assign(new Entity(), spawn(id, room)),
      );
      for (const drone of drones) state.drones.push(drone);
      this.onMessage(INPUT, ({ sessionId }, code: number) =>
        this.#inputs.set(sessionId, { dx: (code % 3) - 1, dy: Math.floor(code / 3) - 1 }),
      );
      const moving = movers.map((id) => drones[id]);
      let tick = 0;
      this.setTimestep(() => {
        gauge.ticked(this);
        tick++;
        if (gauge.digests) gauge.digests.add(digestOf(state.players.values(), state.drones));
        else {
          for (const [id, input] of this.#inputs) steer(state.players.get(id)!, input);
          for (let at = 0; at < moving.length; at++) fly(moving[at], movers[at], tick, swerve);
        }
        this.broadcastPatch();
      }, 1000 / tickRate);
      this.patchRate = null;
    }

    override onJoin({ sessionId }: Client): void {
      const { x, y } = spawn(0, randomRoom());
      this.state.players.set(sessionId, new Entity({ x, y }));
    }
  }

  const server = new Server({ transport: new WebSocketTransport(), greet: false, gracefullyShutdown: false });
  server.define('bench', BenchRoom);
  await server.listen(port, '127.0.0.1');
};

/** A player outside the sample reads its patches but does not decode them. */
export const join: System['join'] = async ({ workload, port, timed }) => {
  const room = await new Sdk(`http://127.0.0.1:${port}`).joinOrCreate('bench', {}, State);
  await new Promise((resolve) => room.onStateChange.once(resolve));
  const socket = (room.connection.transport as unknown as { ws: WebSocket }).ws;
  const movers = moversOf(workload);
  const handle = socket.onmessage!;
  socket.onmessage = !timed
    ? () => {}
    : timed((event) => {
        handle(event);
        const { players, drones } = room.state;
        for (const { x, y } of players.values()) sink.total += x + y;
        for (const id of movers) {
          const { x, y } = drones[id];
          sink.total += x + y;
        }
      });
  return {
    setInput: ({ dx, dy }) => room.send(INPUT, dx + 1 + (dy + 1) * 3),
    digest: timed && (() => digestOf(room.state.players.values(), room.state.drones)),
  };
};
