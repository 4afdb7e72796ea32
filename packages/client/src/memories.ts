import type { Seat } from '@game/core';
import type { Memory, Platform } from './platform.ts';

export interface RememberedSeat {
  readonly id: string;
  readonly seat: Seat;
}

/** What a browser keeps of one server: who the guest is, and which seat this tab has in each game. */
export class Memories {
  constructor(
    readonly platform: Platform,
    private readonly url: string,
  ) {}

  /** The tab's own comes first: two tabs that opened together on a first visit are two guests, each with a seat. */
  get token(): string | undefined {
    const key = this.key('token');
    return this.platform.tabMemory?.getItem(key) || this.platform.deviceMemory?.getItem(key) || undefined;
  }

  /** Only where there is none, or `old`: the device may have signed in since this tab had its token. */
  swapToken(old: string | undefined, token: string): void {
    for (const memory of [this.platform.tabMemory, this.platform.deviceMemory])
      if ((memory?.getItem(this.key('token')) || old) === old) write(memory, this.key('token'), token);
  }

  seatIn(game: string): RememberedSeat | undefined {
    const [, id, seat] =
      /^([\w-]{1,64}) (\d{1,4})$/.exec(this.platform.tabMemory?.getItem(this.key(`seat ${game}`)) ?? '') ?? [];
    return id ? { id, seat: Number(seat) } : undefined;
  }

  remember(game: string, { id, seat }: RememberedSeat): void {
    write(this.platform.tabMemory, this.key(`seat ${game}`), `${id} ${seat}`);
  }

  forget(game: string, id: string): void {
    if (this.seatIn(game)?.id === id) this.platform.tabMemory!.removeItem(this.key(`seat ${game}`));
  }

  key(name: string): string {
    return `@game ${name} ${this.url}`;
  }
}

export function write(memory: Memory | undefined, key: string, value: string): void {
  try {
    memory?.setItem(key, value);
  } catch {
    // Storage that is full only means that a reload forgets.
  }
}
