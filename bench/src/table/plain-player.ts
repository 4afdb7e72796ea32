import type { Answer } from '@game/core';
import { nodeOf, OK, rulesOf } from '@game/core/engine';
import * as protocol from '@game/protocol';
import { table } from '@game/table';
import { WebSocket } from 'ws';

export type MoveName = 'roll' | 'accept' | 'decline';

/** What the benchmark needs of a player, whether or not it decodes its frames. */
export interface Player {
  readonly seat: number;
  readonly socket: WebSocket;
  readonly connected: boolean;
  move(name: MoveName): Promise<Answer>;
  close(): void;
}

const rules = rulesOf(table);
const schema = protocol.wireSchemaOf(rules);
const channel = 1;

/** Sends what a client would, and comes back after a drop as soon as one would, but only reads its frames. */
export class PlainPlayer implements Player {
  seat = 0;
  socket!: WebSocket;
  connected = false;
  /** Resolves once it is seated and ready. */
  readonly ready: Promise<void>;
  #onReady!: () => void;
  #token: string | undefined;
  #claim = 0;
  #number = 0;
  #pending: { bytes: Uint8Array; resolve(answer: Answer): void } | undefined;
  #closed = false;

  constructor(
    private readonly url: string,
    private readonly localAddress: string,
    private readonly id: string,
  ) {
    this.ready = new Promise((resolve) => (this.#onReady = resolve));
    this.#open();
  }

  move(type: MoveName): Promise<Answer> {
    const head = { type: 'move', channel, tick: 0, number: ++this.#number } as const;
    const bytes = protocol.encodeClientMessage(head, [schema.move, { type, data: {} }]);
    this.socket.send(bytes);
    return new Promise((resolve) => (this.#pending = { bytes, resolve }));
  }

  close(): void {
    this.#closed = true;
    this.socket.terminate();
  }

  #open(): void {
    if (this.#closed) return;
    const socket = (this.socket = new WebSocket(this.url + protocol.SOCKET_PATH, { localAddress: this.localAddress }));
    socket.on('open', () => socket.send(protocol.encodeHello({ name: 'Guest', token: this.#token })));
    socket.on('message', (bytes: Buffer) => this.#read(protocol.decodeServerMessage(bytes)));
    socket.on('error', () => {});
    socket.on('close', () => {
      this.connected = false;
      setTimeout(() => this.#open(), 50 + Math.random() * 50);
    });
  }

  #read(message: protocol.ServerMessage | undefined): void {
    const send = (...parts: Parameters<typeof protocol.encodeClientMessage>): void =>
      this.socket.send(protocol.encodeClientMessage(...parts));
    const { id, seat } = this;
    if (message?.type === 'welcome') {
      const open = { type: 'open', channel, game: rules.name, fingerprint: protocol.fingerprintOf(rules) } as const;
      this.#token = message.token;
      if (seat) send({ ...open, request: { type: 'rejoin', id, seat, claim: this.#claim } });
      else
        send(
          { ...open, request: { type: 'join', id } },
          [schema.options, { ownTurns: false, length: 'standard' }],
          [schema.joinData, {}],
        );
    } else if (message?.type === 'opened') {
      [this.seat, this.#claim, this.connected] = [message.seat!, message.claim, true];
      if (!seat) send({ type: 'command', channel }, [nodeOf(protocol.commandType), { type: 'ready', ready: true }]);
      if (this.#pending) this.socket.send(this.#pending.bytes);
    } else if (message?.type === 'answer') {
      this.#pending?.resolve(message.refusal ? { ok: false, ...message.refusal } : OK);
      this.#pending = undefined;
    } else if (message?.type === 'reply') this.#onReady();
    else if (message?.type === 'closed') throw new Error(`A player lost its seat: ${message.code}`);
  }
}
