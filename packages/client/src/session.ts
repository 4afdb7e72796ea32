import { Refusal } from '@game/core';
import type { Rules } from '@game/core/engine';
import { type Hello, type Payload, type Request, type ServerMessage, SOCKET_PATH } from '@game/protocol';
import type { ConnectionStatus, Reason } from './api.ts';
import { MatchChannel } from './match-channel.ts';
import type { Channel, Switchboard } from './channel.ts';
import { Connection, type ConnectionOwner } from './connection.ts';
import { Listeners } from './listeners.ts';
import type { LiveMatch } from './live-match.ts';
import { Memories } from './memories.ts';
import type { Platform } from './platform.ts';

/** A guest's time with a server, over however many sockets: it routes each message to its channel. */
export class Session implements Switchboard, ConnectionOwner {
  status: ConnectionStatus = 'reconnecting';
  closed: Reason | undefined;
  player = '';
  token: string | undefined;
  maxMessageBytes = 0;
  readonly changes = new Listeners();
  readonly connection: Connection;
  readonly memories: Memories;
  readonly #channels = new Map<number, Channel>();
  #lastChannel = 0;
  #focus = 0;
  /** A guest who was named by the caller is not the device's own, and must not replace it. */
  readonly #remembers: boolean;

  constructor(
    readonly url: string,
    readonly platform: Platform,
    public name: string,
    token: string | undefined,
  ) {
    this.memories = new Memories(platform, url);
    this.#remembers = token === undefined;
    this.token = token ?? this.memories.token;
    this.connection = new Connection(url.replace(/^http/, 'ws') + SOCKET_PATH, platform, this);
  }

  /** Whether this client has the match open. */
  holds(id: string): boolean {
    return [...this.#channels.values()].some((channel) => (channel as MatchChannel).match?.id === id);
  }

  request(rules: Rules, request: Request, payloads: Payload[], signal?: AbortSignal): Promise<LiveMatch> {
    return this.open(new MatchChannel(this, rules, request, payloads), signal);
  }

  /** Sends a new channel's request, and resolves at its first frame. */
  async open<Opened>(channel: Channel<Opened>, signal?: AbortSignal): Promise<Opened> {
    signal?.throwIfAborted();
    if (this.closed) throw new Refusal(this.closed.code, this.closed.message);
    const cancel = (): void => channel.cancel(signal!.reason);
    signal?.addEventListener('abort', cancel);
    this.reopen(channel);
    return channel.opened.finally(() => signal?.removeEventListener('abort', cancel));
  }

  reopen(channel: Channel): void {
    this.release(channel);
    this.#channels.set((channel.id = ++this.#lastChannel), channel);
    channel.open();
  }

  release({ id }: Channel): void {
    this.#channels.delete(id);
  }

  hello(): Hello {
    return { name: this.name, token: this.token };
  }

  message(message: ServerMessage): void {
    if (message.type === 'pong') return;
    if (message.type === 'welcome') return this.#welcome(message);
    if (message.type === 'focus' || message.type === 'opened') this.#focus = message.channel;
    if (message.type !== 'focus') this.#channels.get(message.channel)?.message(message);
  }

  frame(bytes: Uint8Array): void {
    this.#channels.get(this.#focus)?.frame(bytes);
  }

  lost(reason: Reason, final: boolean): void {
    if (this.closed) return;
    if (final) this.closed = reason;
    if (reason.code === 'signed-out') this.memories.swapToken(this.token, '');
    const status = final ? 'closed' : 'reconnecting';
    const changed = status !== this.status;
    this.status = status;
    for (const channel of [...this.#channels.values()]) {
      if (final) channel.end(reason);
      else channel.dropped();
    }
    if (changed) this.changes.call();
  }

  #welcome({ player, token, maxMessageBytes }: Extract<ServerMessage, { type: 'welcome' }>): void {
    this.status = 'connected';
    this.player = player;
    if (this.#remembers) this.memories.swapToken(this.token, token);
    this.token = token;
    this.maxMessageBytes = maxMessageBytes;
    for (const channel of this.#channels.values()) channel.open();
    this.changes.call();
  }
}
