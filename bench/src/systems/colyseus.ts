import { type Client, Room, Server } from '@colyseus/core';
import { Encoder, schema, type SchemaType, StateView, t } from '@colyseus/schema';
import { Client as Sdk } from '@colyseus/sdk';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { WebSocket } from 'ws';
import {
  digestOf,
  type Drone,
  fly,
  type Input,
  lengthOfNews,
  moversOf,
  sees,
  spawn,
  steer,
  turnOver,
} from '../rules.ts';
import type { Workload } from '../workloads.ts';
import { sink, type System } from './system.ts';

const Entity = schema({ x: t.uint16(), y: t.uint16() }, 'Entity');
type Entity = SchemaType<typeof Entity>;

const players = () => t.map(Entity);
const Steady = schema({ players: players(), drones: t.array(Entity) }, 'Steady');
const Foggy = schema({ players: players(), drones: t.map(Entity).view() }, 'Foggy');
const Churning = schema(
  { players: players(), drones: t.map(Entity), headline: t.string(), log: t.array('string') },
  'Churning',
);
type State = SchemaType<typeof Steady | typeof Foggy | typeof Churning>;

const stateOf = ({ sight, turnover }: Workload): new () => State => (sight ? Foggy : turnover ? Churning : Steady);

const INPUT = 0;
const randomRoom = (): number => Math.floor(Math.random() * 2 ** 30);

/** Narrow number types, the movers in a plain array, and exactly one patch a tick. */
export const serve: System['serve'] = async ({ workload, port }, gauge) => {
  const { players, entities, tickRate, swerve, sight } = workload;
  const movers = moversOf(workload);
  Encoder.BUFFER_SIZE = Math.max(Encoder.BUFFER_SIZE, entities * 24);

  class BenchRoom extends Room<{ state: State }> {
    override maxClients = players;
    override state = new (stateOf(workload))();
    readonly #inputs = new Map<string, Input>();

    override onCreate(): void {
      const { state } = this;
      const room = randomRoom();
      const entityOf = (drone: Drone): Entity & Drone => Object.assign(new Entity(), drone);
      const drones = Array.from({ length: entities - players }, (_, id) => entityOf(spawn(id, room)));
      drones.forEach((drone, id) =>
        'set' in state.drones ? state.drones.set(String(id), drone) : state.drones.push(drone),
      );
      this.onMessage(INPUT, ({ sessionId }, code: number) =>
        this.#inputs.set(sessionId, { dx: (code % 3) - 1, dy: Math.floor(code / 3) - 1 }),
      );
      const moving = movers.map((id) => drones[id]);
      const ids = [...movers];
      const turnover = state instanceof Churning && {
        news: state,
        remove(id: number): void {
          state.drones.delete(String(id));
          for (const list of [ids, moving]) list.shift();
        },
        add(id: number, drone: Drone): void {
          ids.push(id);
          moving.push(entityOf(drone));
          state.drones.set(String(id), moving.at(-1)!);
        },
      };
      let tick = 0;
      this.setTimestep(() => {
        gauge.ticked(this);
        tick++;
        if (gauge.digests) gauge.digest(state, sight);
        else {
          for (const [id, input] of this.#inputs) steer(state.players.get(id)!, input);
          if (turnover) turnOver(workload, tick, turnover);
          for (let at = 0; at < moving.length; at++) fly(moving[at], ids[at], tick, swerve);
        }
        if (sight) this.#look(moving, sight);
        this.broadcastPatch();
      }, 1000 / tickRate);
      this.patchRate = null;
    }

    #look(drones: Entity[], radius: number): void {
      for (const { sessionId, view } of this.clients) {
        const eye = this.state.players.get(sessionId);
        for (const drone of eye ? drones : []) {
          const seen = sees(eye!, drone, radius);
          if (seen !== view!.has(drone)) view![seen ? 'add' : 'remove'](drone);
        }
      }
    }

    override onJoin(client: Client): void {
      const { sessionId } = client;
      if (sight) client.view = new StateView();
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
  const room = await new Sdk(`http://127.0.0.1:${port}`).joinOrCreate('bench', {}, stateOf(workload));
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
        if (room.state instanceof Churning) sink.total += lengthOfNews(room.state);
        if (room.state instanceof Steady) {
          for (const id of movers) {
            const { x, y } = (drones as typeof room.state.drones)[id];
            sink.total += x + y;
          }
        } else for (const { x, y } of drones?.values() ?? []) sink.total += x + y;
      });
  return {
    setInput: ({ dx, dy }) => room.send(INPUT, dx + 1 + (dy + 1) * 3),
    digest: timed && (() => digestOf(room.state)),
  };
};
