import { connect } from '@game/client';
import { createServer } from '@game/server';
import { WebSocket } from 'ws';
import { gameOf } from '../game-definition.ts';
import { digestOf, moversOf } from '../rules.ts';
import { sink, type System } from './system.ts';

let game: ReturnType<typeof gameOf> | undefined;

export const serve: System['serve'] = async ({ workload, port, database }, gauge) => {
  await createServer({ games: [gameOf(workload, gauge)], port, database });
};

/** Every player is a whole client, so the server gets all the heartbeats and probes that real ones send. */
export const join: System['join'] = async ({ workload, port, localAddress, timed }) => {
  let socket!: WebSocket;
  const client = await connect(`http://127.0.0.1:${port}`, { openSocket: (url) => (socket = new WebSocket(url, { localAddress })) });
  const match = await client.quickMatch((game ??= gameOf(workload)));
  if (timed) {
    const movers = moversOf(workload);
    const handle = socket.onmessage!;
    socket.onmessage = timed((event) => {
      handle(event);
      const { players, drones } = match.view;
      for (const { x, y } of players.values()) sink.total += x + y;
      if (movers.length === drones.size) for (const { x, y } of drones.values()) sink.total += x + y;
      else for (const id of movers) sink.total += drones.get(id)!.x + drones.get(id)!.y;
    });
  }
  return {
    setInput: (input) => match.setInput(input),
    digest: () => digestOf(match.view.players.values(), match.view.drones.values()),
    liveTick: () => (match.connection === 'connected' && !match.paused ? match.tick : undefined),
  };
};
