import type { Answer, Seat } from '@game/core';
import type { Rules } from '@game/core/engine';
import type { BitReader, ServerMessage } from '@game/protocol';
import type { Services } from './services.ts';

/** What a channel needs of its connection. */
export interface Line {
  readonly services: Services;
  readonly backlog: number;
  /** Whether the client's socket is on another node. */
  readonly relayed: boolean;
  send(message: ServerMessage): void;
  sendFrame(channel: number, frame: Uint8Array): void;
  forget(channel: number): void;
  /** Gives a channel what it asked for, in place of what it had, and starts that. */
  grant(channel: number, subscription: Subscription): void;
  /** Closes a channel, and tells the client why. */
  refuse(channel: number, error: unknown, game: string): void;
}

/** What a connection needs of a channel: a match, a page of the lobby, or a chat. */
export interface Subscription {
  /** Not set if another node serves it, and counts its guest as present. */
  readonly rules?: Rules;
  /** Set if the channel plays a seat. */
  readonly seat?: Seat;
  /** Starts sending. */
  begin(): void;
  /** Reads the rest of a `command` message. Each gets one reply, in order. */
  command?(rest: BitReader): void;
  leave(keep: boolean): void;
  /** The socket has closed. */
  drop(): void;
}

export function replyOf(channel: number, answer: Answer): ServerMessage {
  return { type: 'reply', channel, refusal: answer.ok ? undefined : answer };
}
