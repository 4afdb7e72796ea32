import { type Answer, type AnyGame, Refusal, type Seat } from '@game/core';
import { clip, foldName, OK } from '@game/core/engine';
import { type ChatLine, decodeLines, type FeedRequest, MAX_CHAT_LINES, MAX_LINE_LENGTH } from '@game/protocol';
import type { Client } from './client.ts';
import { type Feed, FeedChannel } from './feed.ts';
import { write } from './memories.ts';

export interface ChatOptions {
  /** The match whose chat it is. Without one, it is the game's lobby. */
  match?: { readonly id: string; readonly seat?: Seat };
  /** How many earlier lines to start with: by default all that are kept, which is up to 1,000. */
  history?: number;
  signal?: AbortSignal;
}

export interface Chat extends Feed {
  /** Oldest first, without those of muted authors. Immutable. */
  readonly lines: readonly ChatLine[];
  /** Posts a line, or runs a command such as `/help`. It never rejects. */
  say(text: string): Promise<Answer>;
  /** Hides all lines by this line's author on this device, or shows them again. */
  mute(line: ChatLine, muted?: boolean): void;
}

const MAX_MUTED = 500;

class ChatChannel extends FeedChannel implements Chat {
  lines: readonly ChatLine[] = [];
  #all: ChatLine[] = [];
  #after = 0;
  readonly #muted: Set<string>;

  constructor(
    client: Client,
    game: AnyGame,
    private readonly options: ChatOptions,
  ) {
    super(client, game);
    this.#muted = new Set(this.#stored());
  }

  say(text: string): Promise<Answer> {
    const [muting, undo, name = ''] = /^\/(un)?mute(?:\s(.*))?$/is.exec(text.trim()) ?? [];
    if (muting) return Promise.resolve(this.#muteByName(name, !undo));
    // What is left of a line that is far too long is still too long, and the server says so.
    return this.askWith(clip(text.trim(), 4 * MAX_LINE_LENGTH));
  }

  mute(line: ChatLine, muted = true): void {
    const { memories, platform } = this.client;
    const author = this.#authorOf(line);
    const others = this.#stored()
      .filter((other) => other !== author)
      .slice(-MAX_MUTED);
    write(platform.deviceMemory, memories.key('muted'), (muted ? [...others, author] : others).join(' '));
    if (muted) this.#muted.add(author);
    else this.#muted.delete(author);
    const text = muted ? `${line.name} is muted. Undo it with /unmute ${line.name}` : `${line.name} is not muted.`;
    this.#add([{ ...line, number: 0, kind: 'notice', text }]);
    this.changes.call();
  }

  protected wanted(): FeedRequest {
    const { match, history = MAX_CHAT_LINES } = this.options;
    const last = this.framed ? MAX_CHAT_LINES : history;
    return { type: 'chat', match: match?.id, seat: match?.seat, after: this.#after, last };
  }

  protected read(bytes: Uint8Array): void {
    this.#add(decodeLines(bytes));
  }

  /** The authors whom this device has muted, in any tab. */
  #stored(): string[] {
    const { memories, platform } = this.client;
    return platform.deviceMemory?.getItem(memories.key('muted'))?.split(' ') ?? [];
  }

  #add(lines: ChatLine[]): void {
    for (const { number } of lines) this.#after = number || this.#after;
    this.#all = [...this.#all, ...lines].slice(-MAX_CHAT_LINES);
    this.lines = this.#all.filter((line) => line.kind === 'notice' || !this.#muted.has(this.#authorOf(line)));
  }

  /** Two tabs of one browser are one guest, and only their names tell them apart. */
  #authorOf({ author, name }: ChatLine): string {
    return author === this.client.player ? author + foldName(name) : author;
  }

  /** Of several people with one name, it means the last to speak. */
  #muteByName(name: string, muted: boolean): Answer {
    const named = this.#all.filter((line) => line.kind !== 'notice' && foldName(line.name) === foldName(name));
    const candidates = named.filter((line) => this.#muted.has(this.#authorOf(line)) !== muted);
    const line = candidates.findLast(({ kind }) => kind === 'say') ?? candidates.at(-1) ?? named.at(-1);
    if (!line) return { ok: false, code: 'no-such-name', message: 'Nobody of that name has been in this chat.' };
    this.mute(line, muted);
    return OK;
  }
}

/** Joins the chat of a game's lobby, or of one of its matches. */
export async function openChat(client: Client, game: AnyGame, options: ChatOptions = {}): Promise<Chat> {
  const { match, history = 0, signal } = options;
  if (match && !/^[\w-]{1,64}$/.test(match.id)) throw new Refusal('no-such-match', 'That is not the id of a match.');
  if (!(Number.isInteger(history) && history >= 0 && history <= MAX_CHAT_LINES))
    throw new RangeError(`history is a whole number from 0 to ${MAX_CHAT_LINES}, not ${history}`);
  return (await client.session.open(new ChatChannel(client, game, options), signal)) as ChatChannel;
}
