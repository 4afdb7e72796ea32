import type { Socket as Stream } from 'node:net';
import * as ws from 'ws';
import type { Socket } from '../socket.ts';
import { type Destination, WriteBatch } from './write-batch.ts';

/** `ws` exports this for framing once and sending many times, but its types leave it out. */
const { Sender } = ws as unknown as { Sender: { frame(data: Uint8Array, options: object): Uint8Array[] } };
const BINARY = { fin: true, opcode: 2, mask: false, readOnly: true, rsv1: false };

const batch = new WriteBatch();

/** One WebSocket, as the hub sees it. */
export class Peer implements Socket, Destination {
  /** The viewers of a match are served in a row, so remembering one message is enough to frame equal ones once. */
  static #payload: Uint8Array | undefined;
  static #framed: Buffer;

  batchIndex = -1;
  quietSweeps = 0;
  /** Whether the server has closed it, and how many messages have come since. */
  closed = false;
  unheard = 0;
  /** How many bytes had left when there was last a backlog, and since when. */
  #stall: { sent: number; since: number } | undefined;

  constructor(
    readonly socket: ws.WebSocket,
    private readonly stream: Stream,
  ) {}

  /** For how long nothing of the backlog has been seen to leave. */
  stalledMs(now: number): number {
    const sent = this.stream.bytesWritten - this.backlog;
    if (sent !== this.#stall?.sent) this.#stall = { sent, since: now };
    return now - this.#stall.since;
  }

  get backlog(): number {
    return this.stream.writableLength;
  }

  send(data: Uint8Array | string): void {
    if (typeof data === 'string') {
      batch.flush();
      return this.socket.send(data);
    }
    if (data !== Peer.#payload) Peer.#framed = Buffer.concat(Sender.frame((Peer.#payload = data), BINARY));
    batch.add(this, Peer.#framed);
  }

  /** Without compression `ws` writes each frame of its own at once and whole, so these cannot get between them. */
  write(frames: Uint8Array): void {
    if (this.socket.readyState === ws.WebSocket.OPEN) this.stream.write(frames);
  }

  close(code?: number, reason?: string): void {
    batch.flush();
    this.closed = true;
    this.socket.close(code, reason);
  }
}
