import { Refusal } from '@game/core';
import type { ChatLine } from '@game/protocol';
import type { Logger } from '../services.ts';
import type { Storage } from '../storage/storage.ts';
import type { Chat } from './chat.ts';

interface Post {
  readonly line: Omit<ChatLine, 'number'>;
  resolve(line: ChatLine): void;
  reject(error: unknown): void;
}

/** Numbers lines and stores them, those of all chats in one write. A line is shown only once it is stored. */
export class ChatWriter {
  #waiting = new Map<Chat, Post[]>();
  #writing: Promise<void> | undefined;
  #failing = false;

  constructor(
    private readonly storage: Storage | undefined,
    private readonly log: Logger,
  ) {}

  get busy(): boolean {
    return !!this.#writing;
  }

  post(chat: Chat, line: Post['line']): Promise<ChatLine> {
    return new Promise((resolve, reject) => {
      if (!this.#waiting.has(chat)) this.#waiting.set(chat, []);
      this.#waiting.get(chat)!.push({ line, resolve, reject });
      this.#writing ??= this.#writeAll();
    });
  }

  /** Resolves when every line so far has been stored or refused. */
  async drain(): Promise<void> {
    await this.#writing;
  }

  async #writeAll(): Promise<void> {
    while (this.#waiting.size) {
      const batch = this.#waiting;
      this.#waiting = new Map();
      await this.#write(batch);
    }
    this.#writing = undefined;
  }

  async #write(batch: Map<Chat, Post[]>): Promise<void> {
    const writes = [...batch]
      .filter(([chat]) => !chat.closed)
      .map(([chat, posts]) => {
        const lines = posts.map(({ line }, index) => ({ ...line, number: chat.lastNumber + 1 + index }));
        return { chat, posts, topic: chat.topic, lines };
      });
    try {
      await this.storage?.addChatLines(writes);
      this.#failing = false;
      for (const { chat, posts, lines } of writes) {
        chat.deliver(lines);
        posts.forEach(({ resolve }, index) => resolve(lines[index]));
      }
    } catch (error) {
      if (!this.#failing) this.log.error({ err: error }, 'Chat lines cannot be stored');
      this.#failing = true;
    }
    // Those that have been resolved are past rejecting.
    const refusal = new Refusal('storage-failed', 'The line could not be saved, so it was not sent. Try again.');
    for (const posts of batch.values()) for (const { reject } of posts) reject(refusal);
  }
}
