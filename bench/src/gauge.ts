import { digestOf, type Scene, sees } from './rules.ts';

/** What a system's server shares with the harness in its process. */
export class Gauge {
  /** Ticks, over all rooms. */
  ticks = 0;
  /** Once this is set, nothing moves, and each room adds the digests of its players' views. */
  digests: Set<number> | undefined;
  /** While this is set, each tick adds the milliseconds since its room's last. */
  gaps: number[] | undefined;
  readonly #last = new WeakMap<object, { at: number; gaps?: number[] }>();

  digest(room: Scene, sight?: number): void {
    if (!sight) this.digests!.add(digestOf(room));
    else for (const eye of room.players.values()) this.digests!.add(digestOf(room, (drone) => sees(eye, drone, sight)));
  }

  /** `room` is any object that is the room's own. */
  ticked(room: object): void {
    this.ticks++;
    if (!this.gaps) return;
    const now = performance.now();
    const last = this.#last.getOrInsert(room, { at: now });
    if (last.gaps === this.gaps) this.gaps.push(now - last.at);
    last.at = now;
    last.gaps = this.gaps;
  }
}
