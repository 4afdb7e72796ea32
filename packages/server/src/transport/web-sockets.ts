import { SOCKET_PATH } from '@game/protocol';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import * as ws from 'ws';
import type { Admitted } from '../door.ts';
import type { ForeignProtocol } from '../foreign.ts';
import type { Hub } from '../hub.ts';
import { task } from '../scheduler.ts';
import type { Socket } from '../socket.ts';
import type { Addresses } from './addresses.ts';
import type { OriginCheck } from './origins.ts';

/** `ws` exports this for framing once and sending many times, but its types leave it out. */
const { Sender } = ws as unknown as { Sender: { frame(data: Uint8Array, options: object): Uint8Array[] } };
const BINARY = { fin: true, opcode: 2, mask: false, readOnly: true, rsv1: false };

/** Sockets are checked this many times within the silence time-out. */
const SWEEPS = 3;
const CLOSE_TIMEOUT_MS = 1000;

class Peer implements Socket {
  /** The viewers of a match are served in a row, so remembering one message is enough to frame equal ones once. */
  static #payload: Uint8Array | undefined;
  static #framed: Buffer;

  quietSweeps = 0;

  constructor(
    readonly socket: ws.WebSocket,
    private readonly stream: Duplex,
  ) {}

  get backlog(): number {
    return this.stream.writableLength;
  }

  send(data: Uint8Array | string): void {
    if (this.socket.readyState !== ws.WebSocket.OPEN) return;
    if (typeof data === 'string') return this.socket.send(data);
    if (data !== Peer.#payload) Peer.#framed = Buffer.concat(Sender.frame((Peer.#payload = data), BINARY));
    // Without compression `ws` writes each frame of its own at once and whole, so these cannot get between them.
    this.stream.write(Peer.#framed);
  }

  close(code?: number, reason?: string): void {
    this.socket.close(code, reason);
  }
}

/** Turns HTTP upgrades into sockets for a hub, and drops those that have gone silent. */
export class WebSockets {
  readonly #server: ws.WebSocketServer;
  readonly #peers = new Set<Peer>();
  readonly #protocols: Map<string, ForeignProtocol | undefined>;
  readonly #sweep = task((now) => {
    for (const peer of this.#peers) {
      if (peer.quietSweeps === SWEEPS) peer.socket.terminate();
      else if (peer.quietSweeps++) peer.socket.ping();
    }
    this.hub.services.scheduler.schedule(this.#sweep, now + this.hub.services.limits.silenceTimeoutMs / SWEEPS);
  });

  constructor(
    private readonly hub: Hub,
    private readonly allowsOrigin: OriginCheck,
    private readonly addresses: Addresses,
    protocols: readonly ForeignProtocol[],
  ) {
    const options = { noServer: true, clientTracking: false, perMessageDeflate: false, closeTimeout: CLOSE_TIMEOUT_MS };
    this.#server = new ws.WebSocketServer({ ...options, maxPayload: hub.services.limits.maxMessageBytes });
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
    const protocol = this.#protocols.get(path);
    if (protocol?.anyOrigin || this.allowsOrigin(request.headers.origin, request.headers.host)) {
      const address = this.addresses.of(request);
      this.#server.handleUpgrade(request, stream, head, (socket) =>
        this.#serve(new Peer(socket, stream), address, protocol),
      );
    } else rejectUpgrade(stream, '403 Forbidden', "This page's origin is not allowed. Add it to the server's origins.");
    return true;
  }

  /** Waits a moment for the sockets that the hub has closed to end, then ends the rest. */
  async close(graceMs: number): Promise<void> {
    const timer = setTimeout(() => this.#peers.forEach(({ socket }) => socket.terminate()), graceMs);
    await Promise.all([...this.#peers].map(({ socket }) => new Promise((resolve) => socket.once('close', resolve))));
    clearTimeout(timer);
  }

  #serve(peer: Peer, address: string, protocol: ForeignProtocol | undefined): void {
    const { socket } = peer;
    const admitted: Admitted = this.hub.accept(peer, address, protocol);
    const control = (data: Buffer): void => {
      peer.quietSweeps = 0;
      admitted.allows(data.length);
    };
    this.#peers.add(peer);
    socket.on('message', (data: Buffer, binary) => {
      peer.quietSweeps = 0;
      admitted.message(binary ? data : data.toString());
    });
    socket.on('ping', control).on('pong', control).on('error', ignore);
    socket.on('close', () => {
      this.#peers.delete(peer);
      admitted.closed();
    });
  }
}

/** `ws` has already sent the client a close code that says what it did wrong. */
function ignore(): void {}

export function rejectUpgrade(stream: Duplex, status: string, message: string): void {
  stream.on('error', ignore).once('finish', () => stream.destroy());
  stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: ${message.length}\r\n\r\n${message}`);
}
