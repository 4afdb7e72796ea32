import { once } from 'node:events';
import { WebSocket, WebSocketServer } from 'ws';
import { sink, type System } from './system.ts';

/** A bare `ws` server that reads every input, and writes one byte a tick to each socket. */
export const serve: System['serve'] = async ({ workload: { players, tickRate }, port }, gauge) => {
  const server = new WebSocketServer({ port, host: '127.0.0.1' });
  const byte = Buffer.alloc(1);
  server.on('connection', (socket) => socket.on('message', (data: Buffer) => (sink.total += data[0])));
  setInterval(() => {
    gauge.ticks += server.clients.size / players;
    for (const socket of server.clients) socket.send(byte);
  }, 1000 / tickRate);
  await once(server, 'listening');
};

export const join: System['join'] = async ({ port, localAddress }) => {
  const socket = new WebSocket(`ws://127.0.0.1:${port}`, { localAddress });
  await once(socket, 'open');
  return { setInput: ({ dx, dy }) => socket.send(Uint8Array.of(dx + 1 + (dy + 1) * 3)) };
};
