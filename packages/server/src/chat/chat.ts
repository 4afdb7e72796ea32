import type { Seat } from '@game/core';
import type { Rules } from '@game/core/engine';
import { type ChatLine, encodeLines, MAX_CHAT_LINES } from '@game/protocol';
import type { Guest } from '../guests.ts';
import type { Reason } from '../reasons.ts';
import { task, type Task } from '../scheduler.ts';
import type { Services } from '../services.ts';

/** A guest in one chat. A player has their seat's name there. */
export interface Speaker extends Guest {
  readonly seat: Seat | undefined;
}

export interface Member {
  readonly speaker: Speaker;
  hear(frame: Uint8Array): void;
  dismissed(reason: Reason): void;
}

export interface ChatOwner {
  readonly services: Services;
  /** Posts a join or a leave, if it can. */
  announce(chat: Chat, speaker: Speaker, kind: 'join' | 'leave'): void;
  /** Nobody has used the chat for a while. */
  idle(chat: Chat): void;
}

/** Someone whose socket drops has this long to come back before the chat says that they left. */
const RETURN_MS = 5000;
const IDLE_MS = 30_000;
/** In a larger crowd, joins and leaves would drown the talk. */
const MAX_ANNOUNCED = 50;

const keyOf = (id: string, name: string): string => `${id} ${name}`;

/** One chat in memory: its last lines, and who is there. */
export class Chat {
  readonly members = new Set<Member>();
  closed = false;
  /** By guest and name, since two tabs of one guest may be two players. */
  readonly #present = new Map<string, { speaker: Speaker; channels: number; leaving: Task }>();
  /** Those whom the stored lines show as having joined and not left. They come back after a restart without a word. */
  readonly #neverLeft = new Set<string>();
  readonly #idle = task(() => (this.#present.size ? undefined : this.owner.idle(this)));

  constructor(
    private readonly owner: ChatOwner,
    readonly rules: Rules,
    /** The id of its match, unless it is the lobby's. */
    readonly match: string | undefined,
    readonly topic: string,
    private readonly lines: ChatLine[],
  ) {
    for (const { kind, author, name } of lines) {
      if (kind === 'join') this.#neverLeft.add(keyOf(author, name));
      else if (kind === 'leave') this.#neverLeft.delete(keyOf(author, name));
    }
  }

  get lastNumber(): number {
    return this.lines.at(-1)?.number ?? 0;
  }

  get names(): string[] {
    return [...this.#present.values()].map(({ speaker }) => speaker.name);
  }

  /** At most the `last` lines, of those above `after`. */
  since(after: number, last: number): ChatLine[] {
    // A reader who is ahead had its lines from a server that has since started afresh.
    const unread = after > this.lastNumber ? last : Math.min(this.lastNumber - after, last);
    return unread ? this.lines.slice(-unread) : [];
  }

  /** Keeps it in memory for another while. */
  touch(): void {
    const { scheduler, clock } = this.owner.services;
    if (!this.closed) scheduler.schedule(this.#idle, clock.now() + IDLE_MS);
  }

  add(member: Member): void {
    const { speaker } = member;
    const key = keyOf(speaker.id, speaker.name);
    this.members.add(member);
    if (!this.#present.has(key)) {
      this.#present.set(key, { speaker, channels: 0, leaving: task(() => this.#gone(key)) });
      if (!this.#neverLeft.delete(key) && this.#present.size <= MAX_ANNOUNCED)
        this.owner.announce(this, speaker, 'join');
    }
    const presence = this.#present.get(key)!;
    presence.channels++;
    this.owner.services.scheduler.schedule(presence.leaving, Infinity);
  }

  remove(member: Member, dropped: boolean): void {
    if (!this.members.delete(member)) return;
    const { scheduler, clock } = this.owner.services;
    const key = keyOf(member.speaker.id, member.speaker.name);
    const presence = this.#present.get(key)!;
    if (--presence.channels) return;
    if (dropped) scheduler.schedule(presence.leaving, clock.now() + RETURN_MS);
    else this.#gone(key);
  }

  /** Adds lines that have been stored, and sends them to everyone. */
  deliver(lines: readonly ChatLine[]): void {
    this.lines.push(...lines);
    this.lines.splice(0, this.lines.length - MAX_CHAT_LINES);
    const frame = encodeLines(lines);
    for (const member of this.members) member.hear(frame);
  }

  close(reason: Reason): void {
    const { scheduler } = this.owner.services;
    this.closed = true;
    for (const each of [this.#idle, ...[...this.#present.values()].map(({ leaving }) => leaving)])
      scheduler.schedule(each, Infinity);
    for (const member of this.members) member.dismissed(reason);
    this.members.clear();
  }

  #gone(key: string): void {
    const { speaker } = this.#present.get(key)!;
    if (this.#present.size <= MAX_ANNOUNCED) this.owner.announce(this, speaker, 'leave');
    this.#present.delete(key);
    this.touch();
  }
}
