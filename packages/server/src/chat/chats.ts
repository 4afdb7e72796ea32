import { refuse, type Seat } from '@game/core';
import { clip, type Ledger, type Rules } from '@game/core/engine';
import { type ChatLine, MAX_LINE_LENGTH } from '@game/protocol';
import { MOVED } from '../cluster/elsewhere.ts';
import type { Lease } from '../cluster/leases.ts';
import { within } from '../deadline.ts';
import { cleanLine, type Guest } from '../guests.ts';
import type { Lobby, RoomObserver } from '../lobby/lobby.ts';
import { expectSeat, expectSpectator } from '../lobby/requests.ts';
import type { Rates } from '../rates.ts';
import { GONE, refuseFor } from '../reasons.ts';
import type { Room } from '../room.ts';
import { seatOf } from '../seat-of.ts';
import type { Services } from '../services.ts';
import type { Storage } from '../storage/storage.ts';
import { ChatWriter } from './chat-writer.ts';
import { Chat, type ChatOwner, type Speaker } from './chat.ts';

/** A line that is about to be posted. */
export interface ChatPost {
  readonly game: string;
  /** `undefined` in the lobby. */
  readonly match: string | undefined;
  readonly player: string;
  readonly name: string;
  readonly text: string;
}

export interface ChatOptions {
  /** Sees each line first. It may return other text to post instead, or `refuse`. If it fails, nothing is posted. */
  moderate?(post: ChatPost): string | void | Promise<string | void>;
}

const MODERATE_MS = 5000;
const MAX_LISTED = 50;
const CHARACTERS_A_REQUEST = 10_000;
const HELP = [
  '/ls lists who is here.',
  '/mute NAME hides what someone says on this device, and /unmute NAME shows it again.',
  'To start a line with a slash, type two.',
].join(' ');

/** Every chat of a server: who may be in one, and what becomes of a line. */
export class Chats implements ChatOwner, RoomObserver {
  readonly #chats = new Map<string, Chat>();
  readonly #loading = new Map<string, Promise<unknown>>();
  readonly #leases = new WeakMap<Chat, Lease>();
  readonly #writer: ChatWriter;

  constructor(
    readonly services: Services,
    private readonly lobby: Lobby,
    private readonly rates: Rates,
    private readonly storage: Storage | undefined,
    private readonly options: ChatOptions,
  ) {
    this.#writer = new ChatWriter(storage, services.log);
  }

  get size(): number {
    return this.#chats.size;
  }

  has(topic: string): boolean {
    return this.#chats.has(topic);
  }

  /** The lobby's chat or a match's, and who the guest is in it. Throws a `Refusal` if they may not be there. */
  async enter(rules: Rules, guest: Guest, match?: string, seat?: Seat): Promise<{ chat: Chat; speaker: Speaker }> {
    const speakerNow = async (): Promise<Speaker> =>
      match === undefined ? { ...guest, seat: undefined } : speakerIn(await this.lobby.find(rules, match), guest, seat);
    const topic = match ?? `lobby:${rules.name}`;
    let speaker = await speakerNow();
    if (!this.#chats.has(topic)) {
      await this.#loading.getOrInsertComputed(topic, () =>
        this.#load(rules, match, topic).finally(() => this.#loading.delete(topic)),
      );
      speaker = await speakerNow();
    }
    const chat = this.#chats.get(topic) ?? refuseFor(GONE);
    chat.touch();
    return { chat, speaker };
  }

  /** Checks the rates for a line, apart from `say` so that lines which wait their turn count as they arrive. */
  count({ id, address }: Speaker): void {
    this.rates.count('chatLinesPerSecond', id);
    this.rates.count('chatLinesPerAddressPerSecond', address);
  }

  /** A long history is much to send, so it counts as several requests. */
  countHistory({ address }: Speaker, lines: readonly ChatLine[]): void {
    const characters = lines.reduce((sum, { text }) => sum + text.length, 0);
    this.rates.count('requestsPerSecond', address, Math.floor(characters / CHARACTERS_A_REQUEST));
  }

  /** Resolves to the line once it is posted, or for a command, to the notice that answers it. */
  async say(chat: Chat, speaker: Speaker, given: string): Promise<ChatLine> {
    const typed = cleanLine(given);
    const [, command] = /^\/(?!\/)(\S*)/.exec(typed) ?? [];
    if (command !== undefined) return { ...lineOf(speaker, 'notice', this.#run(chat, command)), number: 0 };
    const post = {
      game: chat.rules.name,
      match: chat.match,
      player: speaker.id,
      name: speaker.name,
      text: typed.replace(/^\//, ''),
    };
    const { moderate } = this.options;
    const changed = moderate && (await within(this.services.clock, MODERATE_MS, () => moderate(post)));
    const text = typeof changed === 'string' ? cleanLine(clip(changed, MAX_LINE_LENGTH)) : post.text;
    return this.#writer.post(chat, lineOf(speaker, 'say', text));
  }

  announce(chat: Chat, speaker: Speaker, kind: 'join' | 'leave'): void {
    // Without the limit, one address could push all the talk out of the history by coming and going.
    if (this.rates.allows('chatLinesPerAddressPerSecond', speaker.address))
      this.#writer.post(chat, lineOf(speaker, kind, '')).catch(() => {});
  }

  /** With no database, memory is all there is. */
  idle(chat: Chat): void {
    if (this.#writer.busy) chat.touch();
    else if (this.storage) this.#end(chat);
  }

  changed({ id, match }: Room, before: Ledger | undefined): void {
    const chat = match.info === before?.info ? undefined : this.#chats.get(id);
    if (chat && match.deserted) return this.#end(chat);
    for (const member of chat?.members ?? []) {
      const { seat, id: guest } = member.speaker;
      if (seat ? match.holder(seat)?.owner === guest : !match.ledger.banned.includes(guest)) continue;
      chat!.remove(member, false);
      member.dismissed({ code: 'seat-lost', message: 'You are no longer in the match.' });
    }
  }

  close(): Promise<void> {
    return this.#writer.drain();
  }

  /** Ends a chat here, for another node to take. Its members ask for it again. */
  handOver(topic: string): void {
    if (this.has(topic)) this.#end(this.#chats.get(topic)!, MOVED);
  }

  abandon(): void {
    for (const topic of this.#chats.keys()) this.handOver(topic);
  }

  #end(chat: Chat, reason = GONE): void {
    const lease = this.#leases.get(chat);
    this.#chats.delete(chat.topic);
    chat.close(reason);
    if (lease) void this.#writer.drain().then(lease.release);
  }

  /** In a cluster, it throws `Elsewhere` if another node has the chat. */
  async #load(rules: Rules, match: string | undefined, topic: string): Promise<void> {
    const { cluster } = this.services;
    const lease = await cluster?.claim(topic, () => cluster.placement.relieve(rules));
    try {
      const chat = new Chat(this, rules, match, topic, (await this.storage?.chatLines(topic)) ?? []);
      lease?.confirm();
      if (cluster) this.#leases.set(chat, cluster.leases.share(topic));
      this.#chats.set(topic, chat);
      chat.touch();
    } finally {
      lease?.release();
    }
  }

  #run(chat: Chat, command: string): string {
    if (command.toLowerCase() === 'help') return HELP;
    if (command.toLowerCase() !== 'ls') refuse('no-such-command', 'There is no such command here. Try /help.');
    const seated = this.lobby.rooms.get(chat.match!)?.match.info.seats.values() ?? [];
    const players = [...seated].filter(({ connected }) => connected).map(({ name }) => name);
    const names = [...players, ...chat.names.filter((name) => !players.includes(name))];
    const more = names.length > MAX_LISTED ? `, and ${names.length - MAX_LISTED} more` : '';
    return `Here: ${names.slice(0, MAX_LISTED).join(', ') || 'nobody'}${more}`;
  }
}

function speakerIn(room: Room, guest: Guest, wanted: Seat | undefined): Speaker {
  const seat = wanted ?? seatOf(room.match.ledger, guest.id);
  if (seat) expectSeat(room, guest, seat);
  else expectSpectator(room, guest);
  if (room.queueing) refuse('not-started', 'A quick match has a chat once it starts.');
  return { ...guest, seat, name: seat ? room.match.info.seats.get(seat)!.name : guest.name };
}

function lineOf({ id, name, seat }: Speaker, kind: ChatLine['kind'], text: string): Omit<ChatLine, 'number'> {
  return { at: Date.now(), kind, author: id, name, seat, text };
}
