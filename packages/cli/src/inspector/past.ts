import type { Whose } from '../inspect/api.ts';
import { call } from './calls.ts';

const PLAY_GAP_MS = 100;
/** How long a turn-based match rests on each change. */
const STEP_MS = 700;

/** A place on a match's timeline. */
export class Past {
  index: number;
  readonly #files = new Map<Whose, Uint8Array<ArrayBuffer> | undefined>();
  #playing: ReturnType<typeof setInterval> | undefined;

  private constructor(
    readonly times: readonly number[],
    private readonly moved: () => void,
  ) {
    this.index = times.length - 1;
  }

  static async open(match: string, moved: () => void): Promise<Past> {
    return new Past(await call('timeline', match), moved);
  }

  get atMs(): number {
    return this.times[this.index];
  }

  get playing(): boolean {
    return this.#playing !== undefined;
  }

  go(index: number): void {
    this.pause();
    this.index = Math.min(Math.max(index, 0), this.times.length - 1);
  }

  play(realTime: boolean): void {
    const last = this.times.length - 1;
    this.go(this.index === last ? 0 : this.index);
    const origin = performance.now() - this.atMs;
    const advance = (): void => {
      const index = realTime ? this.times.findLastIndex((ms) => ms <= performance.now() - origin) : this.index + 1;
      this.index = Math.min(index, last);
      if (this.index === last) this.pause();
      this.moved();
    };
    this.#playing = setInterval(advance, realTime ? PLAY_GAP_MS : STEP_MS);
  }

  pause(): void {
    this.#playing = void clearInterval(this.#playing);
  }

  /** The replay file, once it has come. The first call asks for it. */
  file(whose: Whose): Uint8Array<ArrayBuffer> | undefined {
    if (!this.#files.has(whose)) {
      this.#files.set(whose, undefined);
      const keep = (base64: string): unknown =>
        this.#files.set(
          whose,
          Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)),
        );
      call('file', whose).then(keep, () => this.#files.delete(whose));
    }
    return this.#files.get(whose);
  }
}
