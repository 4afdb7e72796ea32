import type { Answer, AnyGame } from '@game/core';
import { nodeOf, rulesOf, snapshotOf } from '@game/core/engine';
import { type FeedRequest, feedTypes } from '@game/protocol';
import type { Reason } from './api.ts';
import { Channel } from './channel.ts';
import type { Client } from './client.ts';
import { Listeners } from './listeners.ts';

export interface Feed {
  /** Why it has closed, if it has. Through a drop it stays open, and catches up. */
  readonly closed: Reason | undefined;
  /** Calls `listener` after any change. Returns the function that stops that. */
  readonly subscribe: (listener: () => void) => () => void;
  close(): void;
}

const CLOSED: Reason = { code: 'closed', message: 'It was closed.' };

/** What a page of the lobby and a chat have in common. */
export abstract class FeedChannel extends Channel<FeedChannel> implements Feed {
  closed: Reason | undefined;
  protected readonly changes = new Listeners();
  readonly subscribe = this.changes.add;

  constructor(client: Client, game: AnyGame) {
    super(client.session, rulesOf(game), { type: 'feed' }, []);
  }

  /** What to ask for, each time that the channel is opened. */
  protected abstract wanted(): FeedRequest;

  protected abstract read(bytes: Uint8Array): void;

  override open(): void {
    const node = nodeOf(feedTypes().request);
    this.payloads = [[node, snapshotOf(node, this.wanted(), 'the request')]];
    super.open();
  }

  frame(bytes: Uint8Array): void {
    this.read(bytes);
    this.resolve(this);
    this.changes.call();
  }

  close(): void {
    if (this.closed) return;
    this.sendLeave(false);
    this.end(CLOSED);
  }

  override end(reason: Reason): void {
    super.end(reason);
    this.closed = reason;
    this.changes.call();
  }

  protected askWith(text: string): Promise<Answer> {
    return this.closed ? Promise.resolve({ ok: false, ...this.closed }) : this.ask([nodeOf(feedTypes().text), text]);
  }
}
