import { CLOSE_CODES, type CloseCode } from '@game/protocol';
import { Allowance } from './limits.ts';
import { SERVER_FULL } from './reasons.ts';
import type { Services } from './services.ts';
import type { Socket, SocketListener } from './socket.ts';

/** The longest reason that a WebSocket close can carry, in bytes. */
const MAX_REASON = 123;

export const RESTARTING = 'The server is restarting.';

/** A socket that is within the limits for now, whatever protocol it speaks. */
export class Admitted implements Socket, SocketListener {
  listener: SocketListener | undefined;
  /** Whose it is, once that is known. */
  player: string | undefined;
  /** A message costs whichever is more: its share of the messages, or of the bytes. */
  readonly #traffic = new Allowance();

  constructor(
    private readonly door: Door,
    private readonly socket: Socket,
    readonly address: string,
  ) {}

  get backlog(): number {
    return this.socket.backlog;
  }

  send(data: Uint8Array | string): void {
    // The transport reports the close later: a room must not lose a viewer while it goes through them.
    const { limits, meters } = this.door.services;
    if (this.backlog > limits.maxBacklogBytes) return this.close(CLOSE_CODES['too-slow'], 'You are not reading.');
    meters.bytesSent += data.length;
    this.socket.send(data);
  }

  close(code?: number, reason?: string): void {
    this.socket.close(code, reason?.replace(/[^ -~]/g, '?').slice(0, MAX_REASON));
  }

  /** Closes the socket, and hears no more from it. */
  refuse(code: CloseCode, reason: string): void {
    this.door.services.meters.refused(code);
    this.expel(CLOSE_CODES[code], reason);
  }

  expel(code?: number, reason?: string): void {
    this.close(code, reason);
    this.closed();
  }

  message(data: Uint8Array | string): void {
    if (!this.listener || !this.allows(data.length)) return;
    try {
      this.listener.message(data);
    } catch (error) {
      this.door.services.log.error({ err: error }, 'A message could not be handled');
      this.expel(1011, 'Something went wrong on the server.');
    }
  }

  /** Counts a message of this size against the rates, and closes the socket past them. */
  allows(bytes: number): boolean {
    const { limits, clock, meters } = this.door.services;
    const now = clock.now();
    meters.bytesReceived += bytes;
    if (bytes > limits.maxMessageBytes) this.refuse('malformed', `A message may have ${limits.maxMessageBytes} bytes.`);
    else if (this.#traffic.spend(Math.max(1 / limits.messagesPerSecond, bytes / limits.bytesPerSecond), 1, now)) {
      return true;
    } else this.refuse('too-fast', 'You are sending too much.');
    return false;
  }

  closed(): void {
    const { listener } = this;
    this.listener = undefined;
    try {
      listener?.closed();
    } catch (error) {
      this.door.services.log.error({ err: error }, 'A closed socket could not be cleared up');
    }
    this.door.release(this);
  }
}

/** Counts who is connected, and from where. */
export class Door {
  readonly #admitted = new Set<Admitted>();
  readonly #byAddress = new Map<string, number>();
  #shut = false;

  constructor(readonly services: Services) {}

  get admitted(): Iterable<Admitted> {
    return this.#admitted;
  }

  get size(): number {
    return this.#admitted.size;
  }

  get isShut(): boolean {
    return this.#shut;
  }

  /** Returns where the socket's messages go. A socket past the limits is closed, and never given to `open`. */
  admit(socket: Socket, address: string, open: (socket: Admitted) => SocketListener): Admitted {
    const { maxConnections, maxConnectionsPerAddress } = this.services.limits;
    const admitted = new Admitted(this, socket, address);
    const others = this.#byAddress.get(address) ?? 0;
    if (this.#shut) admitted.refuse('restarting', RESTARTING);
    else if (this.#admitted.size >= maxConnections) admitted.refuse(SERVER_FULL.code, SERVER_FULL.message);
    else if (others >= maxConnectionsPerAddress) {
      admitted.refuse('too-many', 'There are too many connections from your address.');
    } else {
      this.#byAddress.set(address, others + 1);
      this.#admitted.add(admitted);
      admitted.listener = open(admitted);
    }
    return admitted;
  }

  release(admitted: Admitted): void {
    if (!this.#admitted.delete(admitted)) return;
    const others = this.#byAddress.get(admitted.address)! - 1;
    if (others) this.#byAddress.set(admitted.address, others);
    else this.#byAddress.delete(admitted.address);
  }

  /** From now on messages and closes go unheard, so that the matches stay as they are being stored. */
  stopListening(): void {
    this.#shut = true;
    for (const admitted of this.#admitted) admitted.listener = undefined;
  }

  closeAll(): void {
    for (const admitted of this.#admitted) admitted.refuse('restarting', RESTARTING);
  }
}
