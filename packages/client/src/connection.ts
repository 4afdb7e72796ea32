import {
  CLOSE_CODES,
  decodeServerMessage,
  encodeClientMessage,
  encodeHello,
  type Hello,
  ProtocolError,
  type ServerMessage,
} from '@game/protocol';
import type { Reason } from './api.ts';
import { type ClientSocket, type Platform, sendUnlessClosing } from './platform.ts';

export interface ConnectionOwner {
  hello(): Hello;
  message(message: ServerMessage): void;
  frame(bytes: Uint8Array): void;
  /** The socket is gone. Unless it is `final`, another will be tried. */
  lost(reason: Reason, final: boolean): void;
}

/** The socket is checked this often. A quiet one is pinged, and one that stays quiet is given up. */
const CHECK_MS = 2500;
const QUIET_CHECKS = 4;
/** Retries stay quick for as long as a restart takes, so that a recovered match need not wait. */
const BACK_OFF = { firstMs: 100, restartMs: 1000, restartTries: 60, mostMs: 5000 };

export const UNREACHABLE: Reason = { code: 'unreachable', message: 'The server cannot be reached.' };
const FINAL = ['malformed', 'stale', 'bad-name', 'signed-out', 'banned'];

/** One socket at a time to a server: it greets, watches for silence, and reconnects with back-off. */
export class Connection {
  /** Whether the server has answered the greeting on the present socket. */
  ready = false;
  roundTripMs = 0;
  #socket: ClientSocket | undefined;
  #cancelTimer: (() => void) | undefined;
  #quietChecks = 0;
  #tries = 0;
  #greetedAt = 0;
  #welcomed = false;

  constructor(
    private readonly url: string,
    private readonly platform: Platform,
    private readonly owner: ConnectionOwner,
  ) {}

  open(): void {
    const socket = (this.#socket = this.platform.openSocket(this.url));
    socket.binaryType = 'arraybuffer';
    socket.onerror = () => {};
    socket.onopen = () => {
      this.#greetedAt = this.platform.clock.now();
      socket.send(encodeHello(this.owner.hello()));
    };
    socket.onmessage = ({ data }: { data: ArrayBuffer }) => this.#receive(new Uint8Array(data));
    socket.onclose = ({ code, reason }: { code: number; reason: string }) => {
      const known = Object.entries(CLOSE_CODES).find(([, number]) => number === code);
      this.#lose(known ? { code: known[0], message: reason } : UNREACHABLE);
    };
    this.#quietChecks = 0;
    this.#watch();
  }

  /** What cannot be sent now is dropped: each channel sends again what it must when it reopens. */
  send(bytes: Uint8Array<ArrayBuffer>): void {
    if (this.ready) sendUnlessClosing(this.#socket!, bytes);
  }

  close(): void {
    const socket = this.#socket;
    this.ready = false;
    this.#socket = undefined;
    this.#cancelTimer?.();
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  #receive(bytes: Uint8Array): void {
    this.#quietChecks = 0;
    try {
      const message = decodeServerMessage(bytes);
      if (!message) return this.owner.frame(bytes);
      if (message.type === 'welcome') {
        this.ready = this.#welcomed = true;
        this.roundTripMs = this.platform.clock.now() - this.#greetedAt;
      }
      this.owner.message(message);
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error;
      this.#lose({ code: 'malformed', message: `The server's message cannot be read: ${error.message}.` });
    }
  }

  #watch(): void {
    this.#cancelTimer = this.platform.clock.after(CHECK_MS, () => {
      if (this.#quietChecks === QUIET_CHECKS) return this.#lose(UNREACHABLE);
      // Only a socket that has lasted starts the back-off afresh, or one that is thrown out at once would spin.
      if (this.ready) this.#tries = 0;
      if (this.#quietChecks++) this.send(encodeClientMessage({ type: 'ping' }));
      this.#watch();
    });
  }

  #lose(reason: Reason): void {
    this.close();
    const final = !this.#welcomed || FINAL.includes(reason.code);
    if (!final) {
      const mostMs = this.#tries < BACK_OFF.restartTries ? BACK_OFF.restartMs : BACK_OFF.mostMs;
      const waitMs = Math.min(BACK_OFF.firstMs * 2 ** this.#tries++, mostMs);
      this.#cancelTimer = this.platform.clock.after(waitMs * (0.5 + Math.random() / 2), () => this.open());
    }
    this.owner.lost(reason, final);
  }
}
