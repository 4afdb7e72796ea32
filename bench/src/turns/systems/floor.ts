import { once } from 'node:events';
import { WebSocket, WebSocketServer } from 'ws';
import { sink } from '../../systems/system.ts';
import { PLAYERS } from '../rules.ts';
import type { TurnsSystem } from './system.ts';

/** A bare `ws` server that reads every move, and writes one byte to each socket of its match. */
export const serve: TurnsSystem['serve'] = async ({ port }, gauge) => {
  const server = new WebSocketServer({ port, host: '127.0.0.1' });
  const byte = Buffer.alloc(1);
  let filling: WebSocket[] = [];
  server.on('connection', (socket) => {
    const match = filling;
    if (match.push(socket) === PLAYERS) filling = [];
    socket.on('message', (data: Buffer) => {
      gauge.ticks++;
      sink.total += data[0];
      for (const player of match) player.send(byte);
    });
  });
  await once(server, 'listening');
};

export const seat: TurnsSystem['seat'] = ({ port, addresses }) =>
  Promise.all(
    addresses.map(async (localAddress) => {
      const socket = new WebSocket(`ws://127.0.0.1:${port}`, { localAddress });
      await once(socket, 'open');
      return { play: () => socket.send(Uint8Array.of(1)) };
    }),
  );
