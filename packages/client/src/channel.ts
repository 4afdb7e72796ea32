import { Refusal } from '@game/core';
import { OK, type Row, type Rules } from '@game/core/engine';
import {
  type ClientMessage,
  encodeClientMessage,
  fingerprintOf,
  type Payload,
  type Request,
  type ServerMessage,
  wireSchemaOf,
} from '@game/protocol';
import type { Reason } from './api.ts';
import type { Connection } from './connection.ts';
import { LEFT, type Link, LiveMatch } from './live-match.ts';
import type { Memories } from './memories.ts';
import type { OutgoingMove } from './moves.ts';
import type { Platform } from './platform.ts';

/** What a channel needs of its client. */
export interface Switchboard {
  readonly connection: Connection;
  readonly platform: Platform;
  readonly memories: Memories;
  readonly maxMessageBytes: number;
  release(channel: Channel): void;
  /** Sends the channel's request under a new number. */
  reopen(channel: Channel): void;
  /** Opens a channel, and resolves at its first frame. */
  request(rules: Rules, request: Request, payloads: Payload[], signal?: AbortSignal): Promise<LiveMatch>;
}

/** After these the seat is still there: for the page after a reload, or for this one once the server is updated. */
const SEAT_KEPT = ['stale', 'parked', 'closed', 'unreachable', 'malformed', 'too-fast', 'error'];
const RETRY_MS = 1000;

/** One match over a client's connection, from the request for it, through every reconnection, to its end. */
export class Channel implements Link {
  id = 0;
  match: LiveMatch | undefined;
  readonly opened: Promise<LiveMatch>;
  #resolve!: (match: LiveMatch) => void;
  #reject!: (error: unknown) => void;
  #framed = false;
  #live = false;
  #earlyPause: Reason | undefined;
  #wantsRematch = false;
  #left: (() => void) | undefined;
  #cancelRetry: (() => void) | undefined;

  constructor(
    private readonly client: Switchboard,
    private readonly rules: Rules,
    private request: Request,
    private payloads: Payload[],
  ) {
    this.opened = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
  }

  get roundTripMs(): number {
    return this.client.connection.roundTripMs;
  }

  /** Sends the request, which once it has been granted is a request to rejoin. */
  open(): void {
    const { id: channel, rules, request } = this;
    this.#cancelRetry?.();
    this.#earlyPause = undefined;
    this.#send(
      { type: 'open', channel, game: rules.name, fingerprint: fingerprintOf(rules), request },
      ...this.payloads,
    );
  }

  sendInput(tick: number, input: Row, probe: boolean): void {
    this.#send({ type: 'input', channel: this.id, tick, probe }, [wireSchemaOf(this.rules).input, input]);
  }

  sendMove(move: OutgoingMove): void {
    this.client.connection.send(this.#encodeMove(move));
  }

  fits(name: string, args: Row): boolean {
    const most = Number.MAX_SAFE_INTEGER;
    return this.#encodeMove({ name, args, tick: most, number: most }).length <= this.client.maxMessageBytes;
  }

  /** While the socket is down, the channel stays, to say so when it has rejoined. */
  leave(): Promise<void> {
    if (this.match?.closed) return Promise.resolve();
    if (this.match) this.client.memories.forget(this.rules.name, this.match.id);
    if (this.#live) this.#send({ type: 'leave', channel: this.id });
    return new Promise((resolve) => (this.#left = resolve));
  }

  /** Gives up a request that has not been handed out yet. */
  cancel(reason: unknown): void {
    this.#reject(reason);
    if (this.match) void this.match.leave();
    else {
      this.#send({ type: 'leave', channel: this.id });
      this.client.release(this);
    }
  }

  async rematch(signal: AbortSignal | undefined): Promise<LiveMatch> {
    const match = this.match!;
    const enough = (of: LiveMatch): void => {
      if (of.seats.size < this.rules.game.players.min)
        throw new Refusal('no-opponent', 'Too few players are left for a rematch.');
    };
    this.#wantsRematch = true;
    if (this.#live) this.#send({ type: 'rematch', channel: this.id });
    await match.until(() => match.next ?? enough(match), signal);
    const next = await this.client.request(
      this.rules,
      { type: 'rejoin', id: match.next!, seat: match.seat! },
      [],
      signal,
    );
    return started(next, signal, () => enough(next));
  }

  message(message: Exclude<ServerMessage, { type: 'welcome' | 'pong' | 'focus' }>): void {
    if (message.type === 'opened') this.#opened(message);
    else if (message.type === 'answer')
      this.match!.answered(message.number, message.refusal ? { ok: false, ...message.refusal } : OK);
    else if (message.type === 'closed') this.#refused({ code: message.code, message: message.message });
    else {
      // A pause may be told before `opened`, which waits to be stored.
      this.#earlyPause = message.reason;
      this.match?.setPaused(message.reason);
    }
  }

  frame(bytes: Uint8Array): void {
    if (this.match!.closed) return;
    this.match!.receive(bytes);
    this.#framed = true;
    this.#resolve(this.match!);
  }

  dropped(): void {
    this.#live = false;
    this.#cancelRetry?.();
    this.match?.dropped();
  }

  end(reason: Reason): void {
    this.client.release(this);
    this.#cancelRetry?.();
    if (!SEAT_KEPT.includes(reason.code) && 'id' in this.request)
      this.client.memories.forget(this.rules.name, this.request.id);
    this.#reject(new Refusal(reason.code, reason.message));
    this.match?.close(reason);
    this.#left?.();
  }

  #opened({ id, seat, claim }: Extract<ServerMessage, { type: 'opened' }>): void {
    this.#live = true;
    this.request = seat ? { type: 'rejoin', id, seat, claim } : { type: 'spectate', id };
    this.payloads = [];
    if (this.#left) return this.#send({ type: 'leave', channel: this.id });
    this.match ??= new LiveMatch(this.rules, id, seat, this, this.client.platform);
    this.match.setPaused(this.#earlyPause);
    if (seat) this.client.memories.remember(this.rules.name, { id, seat });
    if (this.#wantsRematch) this.#send({ type: 'rematch', channel: this.id });
  }

  /** A match in play outlasts a refusal that will pass. A deploy that mends a parked match also reconnects the socket. */
  #refused(reason: Reason): void {
    const passing = this.#framed && !this.#left && ['parked', 'too-fast', 'error'].includes(reason.code);
    if (!passing) return this.end(this.#left ? LEFT : reason);
    this.dropped();
    if (reason.code === 'parked') this.match!.setPaused(reason);
    else this.#cancelRetry = this.client.platform.clock.after(RETRY_MS, () => this.client.reopen(this));
  }

  #encodeMove({ number, tick, name, args }: OutgoingMove): Uint8Array<ArrayBuffer> {
    return encodeClientMessage({ type: 'move', channel: this.id, tick, number }, [
      wireSchemaOf(this.rules).move,
      { type: name, data: args },
    ]);
  }

  #send(message: ClientMessage, ...payloads: Payload[]): void {
    this.client.connection.send(encodeClientMessage(message, ...payloads));
  }
}

/** Resolves when the match has started. If the wait fails, or `check` throws, the seat is given up. */
export async function started(
  match: LiveMatch,
  signal: AbortSignal | undefined,
  check?: () => void,
): Promise<LiveMatch> {
  try {
    await match.until(() => match.status !== 'waiting' || check?.(), signal);
    return match;
  } catch (error) {
    void match.leave();
    throw error;
  }
}
