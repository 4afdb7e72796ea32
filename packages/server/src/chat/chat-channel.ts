import type { Answer } from '@game/core';
import { nodeOf, OK, type Rules } from '@game/core/engine';
import { type BitReader, encodeLines, feedTypes } from '@game/protocol';
import { clientMessages } from '../codecs.ts';
import { refusalFor } from '../failures.ts';
import { type Line, replyOf, type Subscription } from '../line.ts';
import type { Reason } from '../reasons.ts';
import type { Chat, Member, Speaker } from './chat.ts';
import type { Chats } from './chats.ts';

const readText = clientMessages.payload<string>(nodeOf(feedTypes().text));

/** A client's channel to a chat. */
export class ChatChannel implements Subscription, Member {
  readonly rules: Rules;
  /** Lines go one at a time, so that a slow moderation hook cannot change their order. */
  #queue = Promise.resolve();
  #open = true;

  constructor(
    private readonly line: Line,
    private readonly id: number,
    private readonly chats: Chats,
    private readonly chat: Chat,
    readonly speaker: Speaker,
    private readonly wanted: { after: number; last: number },
  ) {
    this.rules = chat.rules;
  }

  begin(): void {
    this.line.send({ type: 'opened', channel: this.id, id: this.chat.match ?? '', claim: 0 });
    this.hear(encodeLines(this.chat.since(this.wanted.after, this.wanted.last)));
    this.chat.add(this);
  }

  command(rest: BitReader): void {
    const refusal = (error: unknown): Answer => refusalFor(error, this.line.services.log, { game: this.rules.name });
    let post: () => Answer | Promise<Answer>;
    try {
      const text = readText(rest);
      this.chats.count(this.speaker);
      post = () => this.#say(text).catch(refusal);
    } catch (error) {
      post = () => refusal(error);
    }
    this.#queue = this.#queue.then(post).then((answer) => {
      if (this.#open) this.line.send(replyOf(this.id, answer));
    });
  }

  hear(frame: Uint8Array): void {
    if (this.#open) this.line.sendFrame(this.id, frame);
  }

  dismissed(reason: Reason): void {
    this.#open = false;
    this.line.forget(this.id);
    this.line.send({ type: 'closed', channel: this.id, ...reason });
  }

  leave(): void {
    this.#open = false;
    this.line.forget(this.id);
    this.chat.remove(this, false);
  }

  drop(): void {
    this.#open = false;
    this.chat.remove(this, true);
  }

  async #say(text: string): Promise<Answer> {
    const line = await this.chats.say(this.chat, this.speaker, text);
    if (line.kind === 'notice') this.hear(encodeLines([line]));
    return OK;
  }
}
