import { SOCKET_PATH } from '@game/protocol';
import type { IncomingMessage } from 'node:http';
import type { Socket as Stream } from 'node:net';
import type { Duplex } from 'node:stream';
import * as ws from 'ws';
import type { Admitted } from '../door.ts';
import type { ForeignProtocol } from '../foreign.ts';
import type { Hub } from '../hub.ts';
import { task } from '../scheduler.ts';
import type { Addresses } from './addresses.ts';
import type { OriginCheck } from './origins.ts';
import { Peer } from './peer.ts';

/** Sockets are checked this many times within the silence time-out. */
const SWEEPS = 3;
const CLOSE_TIMEOUT_MS = 1000;
/** A socket that has been closed is read no further after this many messages. Until then its own close may come. */
const MAX_UNHEARD = 100;
/** Each frame and each read costs memory and time, so a message may not come in smaller ones than this, on average. */
const SMALLEST = { frameBytes: 4096, readBytes: 128 };

/** Turns HTTP upgrades into sockets for a hub, and drops those that have gone silent or stopped reading. */
export class WebSockets {
  readonly #server: ws.WebSocketServer;
  readonly #peers = new Set<Peer>();
  readonly #protocols: Map<string, ForeignProtocol | undefined>;
  /** Each new socket may send a burst, so an address that has flooded gets none until the next sweep. */
  readonly #flooders = new Set<string>();
  readonly #sweep = task((now) => {
    const { scheduler, limits } = this.hub.services;
    for (const peer of this.#peers) {
      if (peer.quietSweeps === SWEEPS) peer.socket.terminate();
      else if (peer.quietSweeps++) peer.socket.ping();
    }
    this.#shedBacklog(now);
    this.#flooders.clear();
    scheduler.schedule(this.#sweep, now + limits.silenceTimeoutMs / SWEEPS);
  });

  constructor(
    private readonly hub: Hub,
    private readonly allowsOrigin: OriginCheck,
    private readonly addresses: Addresses,
    protocols: readonly ForeignProtocol[],
  ) {
    const options = { noServer: true, clientTracking: false, perMessageDeflate: false, closeTimeout: CLOSE_TIMEOUT_MS };
    const maxPayload = hub.services.limits.maxMessageBytes;
    const parts = {
      maxFragments: 16 + Math.ceil(maxPayload / SMALLEST.frameBytes),
      maxBufferedChunks: 16 + Math.ceil(maxPayload / SMALLEST.readBytes),
    };
    this.#server = new ws.WebSocketServer({ ...options, ...parts, maxPayload });
    this.#protocols = new Map([
      [SOCKET_PATH, undefined],
      ...protocols.map((protocol) => [protocol.path, protocol] as const),
    ]);
    hub.services.scheduler.schedule(this.#sweep, 0);
  }

  /** Returns false, having done nothing, if the path is not one of ours. */
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): boolean {
    const [path] = request.url!.split('?');
    if (!this.#protocols.has(path)) return false;
    this.hub.services.scheduler.catchUp();
    const protocol = this.#protocols.get(path);
    const address = this.addresses.of(request);
    if (!protocol?.anyOrigin && !this.allowsOrigin(request.headers.origin, request.headers.host))
      rejectUpgrade(stream, '403 Forbidden', "This page's origin is not allowed. Add it to the server's origins.");
    else if (this.#flooders.has(address) || !this.hub.rates.allows('requestsPerSecond', socketsOf(address))) {
      this.hub.services.meters.refused('too-fast');
      rejectUpgrade(
        stream,
        '429 Too Many Requests',
        'There are too many new sockets from your address. Wait a moment.',
      );
    } else {
      this.#server.handleUpgrade(request, stream, head, (socket) =>
        this.#serve(new Peer(socket, stream as Stream), address, protocol),
      );
    }
    return true;
  }

  /** Waits a moment for the sockets that the hub has closed to end, then ends the rest. */
  async close(graceMs: number): Promise<void> {
    const timer = setTimeout(() => this.#peers.forEach(({ socket }) => socket.terminate()), graceMs);
    await Promise.all([...this.#peers].map(({ socket }) => new Promise((resolve) => socket.once('close', resolve))));
    clearTimeout(timer);
  }

  /** Drops the sockets that have stalled, and those with the most unsent bytes while there are too many in all. */
  #shedBacklog(now: number): void {
    const { limits, meters } = this.hub.services;
    const behind = this.#peers
      .values()
      .filter(({ backlog }) => backlog)
      .toArray();
    let total = 0;
    for (const peer of behind.sort((a, b) => a.backlog - b.backlog)) {
      if (peer.stalledMs(now) < limits.stallTimeoutMs && (total += peer.backlog) <= limits.maxTotalBacklogBytes)
        continue;
      meters.refused('too-slow');
      peer.socket.terminate();
    }
  }

  #serve(peer: Peer, address: string, protocol: ForeignProtocol | undefined): void {
    const { socket } = peer;
    const { scheduler } = this.hub.services;
    const admitted: Admitted = this.hub.accept(peer, address, protocol);
    const heard = (): boolean => {
      peer.quietSweeps = 0;
      if (peer.closed && ++peer.unheard === MAX_UNHEARD) {
        socket.pause();
        this.#flooders.add(address);
      }
      return !peer.closed;
    };
    const control = (data: Buffer): void => void (heard() && admitted.allows(data.length));
    this.#peers.add(peer);
    socket.on('message', (data: Buffer, binary) => {
      scheduler.catchUp();
      if (heard()) admitted.message(binary ? data : data.toString());
    });
    socket.on('ping', control).on('pong', control).on('error', ignore);
    socket.on('close', () => {
      scheduler.catchUp();
      this.#peers.delete(peer);
      admitted.closed();
    });
  }
}

/** New sockets have an allowance of their own, so that a burst of them leaves room for their requests. */
const socketsOf = (address: string): string => `sockets of ${address}`;

/** `ws` has already sent the client a close code that says what it did wrong. */
function ignore(): void {}

export function rejectUpgrade(stream: Duplex, status: string, message: string): void {
  stream.on('error', ignore).once('finish', () => stream.destroy());
  stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: ${message.length}\r\n\r\n${message}`);
}
