import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import type { Services } from '../services.ts';
import { type Addresses, networkOf } from './addresses.ts';

/** A browser keeps up to six connections for requests, beside its sockets. */
const CONNECTIONS_A_SOCKET = 4;

/** How often Node looks for requests that are past their time. It can be set only when a server is made. */
export const HTTP_OPTIONS = { connectionsCheckingInterval: 1000 };

/** Bounds what a connection can cost before it is a socket. A server that is the application's keeps its own settings. */
export function limitHttp(http: Server, { limits, meters }: Services, addresses: Addresses): void {
  http.headersTimeout = Math.ceil(limits.helloTimeoutMs);
  http.requestTimeout = Math.ceil(Math.max(limits.stallTimeoutMs, limits.helloTimeoutMs));
  http.timeout = limits.stallTimeoutMs;
  const byAddress = new Map<string, number>();
  let total = 0;
  const count = (address: string, change: number): number => {
    const now = (byAddress.get(address) ?? 0) + change;
    total += change;
    if (now) byAddress.set(address, now);
    else byAddress.delete(address);
    return now;
  };
  http.on('connection', (socket: Socket) => {
    const { remoteAddress = '' } = socket;
    const address = networkOf(remoteAddress);
    const crowded = count(address, 1) > CONNECTIONS_A_SOCKET * limits.maxConnectionsPerAddress;
    socket.on('close', () => count(address, -1));
    const full = total > CONNECTIONS_A_SOCKET * limits.maxConnections;
    if (!full && (!crowded || addresses.trusts(remoteAddress))) return;
    meters.refused(full ? 'server-full' : 'too-many');
    socket.destroy();
  });
}
