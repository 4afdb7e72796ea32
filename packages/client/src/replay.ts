import type { AnyGame, Seat } from '@game/core';
import { type Clock, type MatchEvent, type Mix, mixerOf, type Row, type Standing } from '@game/core/engine';
import {
  decodeReplay,
  ProtocolError,
  type ReplayFile,
  replayReader,
  systemClock,
  type TapeFrame,
} from '@game/protocol';
import type { MatchView } from './api.ts';
import { call, type Caller } from './rest.ts';
import { Presentation } from './presentation.ts';

/** A finished match to watch. It starts paused at its beginning. */
export interface Replay<G extends AnyGame> extends MatchView<G> {
  /** The name and version of the game that was played. */
  readonly game: string;
  readonly version: number;
  readonly startMs: number;
  readonly endMs: number;
  readonly playing: boolean;
  /** 1 is as it was played. */
  speed: number;
  /** From the beginning, if it is at its end. */
  play(): void;
  pause(): void;
  /** Goes to an `elapsedMs`. The events that it passes over do not fire. */
  seek(elapsedMs: number): void;
}

type Recorded = TapeFrame<Standing>;

/** A turn-based match may have been played over days. No wait in its replay is longer than this. */
const MAX_WAIT_MS = 2000;

class Player extends Presentation {
  readonly id: string;
  readonly seat: Seat | undefined;
  readonly game: string;
  readonly version: number;
  readonly startMs: number;
  readonly endMs: number;
  playing = false;
  readonly #mix: Mix[];
  readonly #readFrom: (chapter: number) => Iterator<Recorded, undefined>;
  #speed = 1;
  #positionMs = 0;
  #positionAt = 0;
  #records!: Iterator<Recorded, undefined>;
  #shownMs = 0;
  #next: Recorded | undefined;
  #events: MatchEvent[] = [];
  #cancel: (() => void) | undefined;

  constructor(
    private readonly file: ReplayFile,
    private readonly clock: Clock,
  ) {
    super();
    const { id, seat, name, version, endMs, shared, guarded } = file.header;
    this.id = id;
    this.seat = seat;
    this.game = name;
    this.version = version;
    this.startMs = file.chapters[0].startMs;
    this.endMs = endMs;
    this.#mix = (guarded ? [shared, guarded] : [shared]).map(mixerOf);
    this.#readFrom = replayReader(file);
    this.seek(this.startMs);
  }

  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    if (!(speed > 0 && speed < Infinity)) throw new RangeError(`A replay's speed must be above 0, not ${speed}`);
    this.#catchUp();
    this.#speed = speed;
    this.#changed();
  }

  elapsedMs(): number {
    return Math.min(
      this.#positionMs + (this.playing ? (this.clock.now() - this.#positionAt) * this.#speed : 0),
      this.endMs,
    );
  }

  play(): void {
    if (this.playing) return;
    if (!this.#next) this.seek(this.startMs);
    this.#positionAt = this.clock.now();
    this.playing = !!this.#next;
    this.#changed();
  }

  pause(): void {
    this.#catchUp();
    this.playing = false;
    this.#changed();
  }

  seek(elapsedMs: number): void {
    this.#positionMs = Math.min(Math.max(elapsedMs || 0, this.startMs), this.endMs);
    this.#positionAt = this.clock.now();
    this.#records = this.#readFrom(this.file.chapters.findLastIndex(({ startMs }) => startMs <= this.#positionMs));
    this.#next = this.#records.next().value;
    do this.#step();
    while (this.#next && this.#next.elapsedMs <= this.#positionMs);
    this.#events = [];
    this.#changed();
  }

  protected draw(): Row {
    if (this.#catchUp()) this.#changed();
    const next = this.#next;
    if (!next || next.tick !== this.tick + 1 || this.#positionMs <= this.#shownMs) return this.view;
    const back = (next.elapsedMs - this.#positionMs) / (next.elapsedMs - this.#shownMs);
    return this.#mix.reduce((view, mix) => mix(view, next.view, this.view, back) as Row, next.view);
  }

  protected dueEvents(): MatchEvent[] {
    return this.#events.splice(0);
  }

  #step(): void {
    if (!this.#next) throw new ProtocolError('The replay file is damaged: a chapter is empty');
    this.frame = this.#next;
    this.#shownMs = this.#next.elapsedMs;
    for (const event of this.#next.events) this.#events.push(event);
    this.#next = this.#records.next().value;
  }

  /** Brings the position up to now. Returns whether that passed a record. */
  #catchUp(): boolean {
    const { frame } = this;
    this.#positionMs = this.elapsedMs();
    this.#positionAt = this.clock.now();
    while (this.#next && this.#next.elapsedMs <= this.#positionMs) this.#step();
    return frame !== this.frame;
  }

  /** Tells the listeners, and sets the timer that moves on for a page that does not call `sample()`. */
  #changed(): void {
    this.#cancel?.();
    this.playing &&= !!this.#next;
    if (this.playing) {
      const dueMs = this.#next!.elapsedMs;
      if (!this.file.header.tickRate) this.#positionMs = Math.max(this.#positionMs, dueMs - MAX_WAIT_MS);
      this.#cancel = this.clock.after((dueMs - this.#positionMs) / this.#speed + 1, () => {
        this.sample();
        this.#changed();
      });
    } else if (this.trackers.size) this.#cancel = this.clock.after(0, () => this.sample());
    this.changes.call();
  }
}

/**
 * Opens a replay file, which needs no server. `game` types it, and is checked to be the one that was played.
 * Throws an error that says what is wrong with a file that cannot be opened.
 */
export function openReplay<G extends AnyGame = AnyGame>(
  bytes: Uint8Array,
  game?: G,
  { clock = systemClock } = {},
): Replay<G> {
  const file = decodeReplay(bytes);
  const { name, version } = file.header;
  const expected = game && `${game.name}, version ${(game as { version?: number }).version ?? 1}`;
  if (expected && expected !== `${name}, version ${version}`) {
    throw new Error(`This is a replay of ${name}, version ${version}, and cannot be shown by ${expected}`);
  }
  return new Player(file, clock) as never;
}

/** Gets the replay file of a finished match: the guest's own view, or where the game allows, a seat's or `all`. */
export async function fetchReplay(
  caller: Caller,
  id: string,
  { seat, signal }: { seat?: Seat | 'all'; signal?: AbortSignal } = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const path = `/matches/${encodeURIComponent(id)}/replay${seat ? `?seat=${seat}` : ''}`;
  return new Uint8Array(await (await call(caller, path, undefined, signal)).arrayBuffer());
}
