import type { Room } from './room.ts';

/** Keeps what a viewer is sent in order, while some of it waits to be stored. */
export class Outbox {
  #waiting: { ready: boolean; deliver(): void }[] | undefined;

  constructor(private readonly room: Room) {}

  /** Whether the next thing can be delivered at once, without `hold`. */
  get open(): boolean {
    return !this.#waiting && (this.#showsAhead() || this.room.stored);
  }

  /** Real-time play is shown before it is stored, but not its start: a match that players have seen must exist. */
  #showsAhead(): boolean {
    const { match } = this.room;
    return match.ticking && match.tick > 0;
  }

  /** Delivers after all that came before, and unless the match is running in real time, once it is stored. */
  hold(deliver: () => void, untilStored = !this.#showsAhead()): void {
    if (!untilStored && !this.#waiting) return deliver();
    const item = { ready: !untilStored, deliver };
    if (this.#waiting) this.#waiting.push(item);
    else this.#waiting = [item];
    if (!untilStored) return;
    this.room.whenStored(() => {
      item.ready = true;
      this.#release();
    });
  }

  #release(): void {
    while (this.#waiting?.[0].ready) {
      const { deliver } = this.#waiting.shift()!;
      if (!this.#waiting.length) this.#waiting = undefined;
      deliver();
    }
  }
}
