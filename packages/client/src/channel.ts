import { type Answer, Refusal } from '@game/core';
import { OK, type Rules } from '@game/core/engine';
import {
  type ClientMessage,
  encodeClientMessage,
  fingerprintOf,
  type Payload,
  type Request,
  type ServerMessage,
} from '@game/protocol';
import type { Reason } from './api.ts';
import { type Connection, UNREACHABLE } from './connection.ts';
import type { LiveMatch } from './live-match.ts';
import type { Memories } from './memories.ts';
import type { Platform } from './platform.ts';

/** What a channel needs of its client. */
export interface Switchboard {
  readonly connection: Connection;
  readonly platform: Platform;
  readonly memories: Memories;
  readonly maxMessageBytes: number;
  readonly player: string;
  release(channel: Channel): void;
  /** Sends the channel's request under a new number. */
  reopen(channel: Channel): void;
  /** Opens a match's channel, and resolves at its first frame. */
  request(rules: Rules, request: Request, payloads: Payload[], signal?: AbortSignal): Promise<LiveMatch>;
}

export type ChannelMessage = Exclude<ServerMessage, { type: 'welcome' | 'pong' | 'focus' }>;

const RETRY_MS = 1000;

/** One thing that a client has open, from the request for it, through every reconnection, to its end. */
export abstract class Channel<Opened = unknown> {
  id = 0;
  readonly opened: Promise<Opened>;
  /** Whether the server has granted the request on the present socket, and whether `opened` has resolved. */
  protected live = false;
  protected framed = false;
  #resolve!: (opened: never) => void;
  #reject!: (error: unknown) => void;
  #cancelRetry: (() => void) | undefined;
  readonly #replies: ((answer: Answer) => void)[] = [];

  constructor(
    readonly client: Switchboard,
    readonly rules: Rules,
    protected request: Request,
    protected payloads: Payload[],
  ) {
    this.opened = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
  }

  abstract frame(bytes: Uint8Array): void;

  open(): void {
    const { id: channel, rules, request } = this;
    this.#cancelRetry?.();
    this.send(
      { type: 'open', channel, game: rules.name, fingerprint: fingerprintOf(rules), request },
      ...this.payloads,
    );
  }

  /** Gives up the request, or what it was granted. */
  cancel(reason?: unknown): void {
    this.#reject(reason);
    this.#cancelRetry?.();
    this.sendLeave(false);
    this.client.release(this);
  }

  message(message: ChannelMessage): void {
    if (message.type === 'opened') this.live = true;
    else if (message.type === 'reply') this.#replies.shift()?.(answerOf(message));
    else if (message.type !== 'closed') return;
    else if (message.code !== 'moved') this.refused({ code: message.code, message: message.message });
    else {
      this.dropped();
      this.client.reopen(this);
    }
  }

  dropped(reason = UNREACHABLE): void {
    this.live = false;
    this.#cancelRetry?.();
    // A match that its host calls off closes before the reply can come.
    for (const reply of this.#replies.splice(0)) reply(reason.code === 'aborted' ? OK : { ok: false, ...reason });
  }

  end(reason: Reason): void {
    this.client.release(this);
    this.dropped(reason);
    this.#reject(new Refusal(reason.code, reason.message));
  }

  /** Sends a command, and resolves to its reply. */
  protected ask(payload: Payload): Promise<Answer> {
    if (!this.live) return Promise.resolve({ ok: false, ...UNREACHABLE });
    this.send({ type: 'command', channel: this.id }, payload);
    return new Promise((resolve) => this.#replies.push(resolve));
  }

  protected resolve(opened: Opened): void {
    this.framed = true;
    this.#resolve(opened as never);
  }

  /** What has been open outlasts a refusal that will pass. */
  protected refused(reason: Reason): void {
    if (!this.framed || !['too-fast', 'error'].includes(reason.code)) return this.end(reason);
    this.dropped();
    this.#cancelRetry = this.client.platform.clock.after(RETRY_MS, () => this.client.reopen(this));
  }

  protected sendLeave(keep: boolean): void {
    this.send({ type: 'leave', channel: this.id, keep });
  }

  protected send(message: ClientMessage, ...payloads: Payload[]): void {
    this.client.connection.send(encodeClientMessage(message, ...payloads));
  }
}

export function answerOf({ refusal }: { refusal?: Reason }): Answer {
  return refusal ? { ok: false, ...refusal } : OK;
}
