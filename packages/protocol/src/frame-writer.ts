import type { Seat } from '@game/core';
import type { FieldAccess, MatchEvent, Node, Pages, Row, Standing, Views } from '@game/core/engine';
import { FIRST_SCALE } from './bit-writer.ts';
import { ChangeBits } from './change-bits.ts';
import { type FrameSchema, type News, STILL_FRAME, TICK_FRAME, WHOLE_FRAME } from './frame-schema.ts';
import { PageStream } from './page-stream.ts';
import { changeWriter, flagged, type WriteChange } from './write-change.ts';
import { valueWriter, type WriteValue } from './write-value.ts';

/** What a frame is to show. */
export interface Scene {
  readonly tick: number;
  readonly elapsedMs: number;
  /** Of these two objects, only the fields in the frame's schema are read. */
  readonly state: Row;
  readonly guarded: Row | undefined;
  readonly standing: object;
  readonly news: News | undefined;
}

/** A match as one seat, or a spectator, may see it. Entries of paged maps that are new to it take about `pageBytes`. */
export function sceneOf(
  { tick, state, views, pages }: { tick: number; state: Row; views: Views; pages?: Pages },
  seat: Seat | undefined,
  elapsedMs: number,
  emitted: readonly MatchEvent[],
  sent?: Baseline,
  leadMs?: number,
  pageBytes = 0,
): Scene {
  let guarded = views.guarded(seat);
  if (sent && pages?.shelves.length) {
    if (!sent.precedes(tick)) sent.stream = new PageStream(pages);
    guarded = sent.stream!.overlay(guarded!, state, seat, pageBytes);
  }
  const events = views.events(emitted, seat);
  const news = events.length || leadMs !== undefined ? { events, leadMs } : undefined;
  return {
    tick,
    elapsedMs,
    state,
    guarded,
    standing: views.standing(seat, sent?.standing as Standing),
    news,
  };
}

/** What one viewer has been sent. The next frame is coded against it; a new one makes that frame whole. */
export class Baseline {
  tick = 0;
  standing: object | undefined = undefined;
  olderState: Row | undefined = undefined;
  state: Row | undefined = undefined;
  olderGuarded: Row | undefined = undefined;
  guarded: Row | undefined = undefined;
  stream: PageStream | undefined = undefined;

  /** Whether a frame for this tick can be coded as a change. */
  precedes(tick: number): boolean {
    return !!this.standing && (tick === this.tick || tick === this.tick + 1);
  }
}

/** One part of a frame. Its bits stay in the writer, and are used again if the next viewer's part is the same. */
class Part {
  surprised = false;
  end = 0;
  scale = FIRST_SCALE;
  #older: Row | undefined;
  #before: Row | undefined;
  #after: Row | undefined;
  readonly #writeChange: WriteChange;
  readonly #writeValue: WriteValue;

  constructor(node: Node, access: FieldAccess) {
    this.#writeChange = flagged(changeWriter(access)(node));
    this.#writeValue = valueWriter(node);
  }

  holds(older: Row | undefined, before: Row | undefined, after: Row | undefined): boolean {
    return after === this.#after && before === this.#before && older === this.#older;
  }

  write(writer: ChangeBits, older: Row | undefined, before: Row | undefined, after: Row | undefined): void {
    this.#after = undefined;
    if (before) this.surprised = this.#writeChange(writer, older, before, after);
    else this.#writeValue(writer, after);
    this.end = writer.length;
    this.scale = writer.scale;
    this.#older = older;
    this.#before = before;
    this.#after = after;
  }
}

/**
 * Writes the frames of every match of one game. Asked for a match's viewers one after another, it encodes what
 * they share once, and returns the very same array for frames that are equal.
 */
export class FrameWriter {
  readonly #writer = new ChangeBits();
  readonly #shared: Part;
  readonly #guarded: Part | undefined;
  readonly #writeStanding: WriteValue;
  readonly #writeStandingChange: WriteChange;
  readonly #writeNews: WriteValue<News>;
  #kind = TICK_FRAME;
  #last: Uint8Array | undefined;

  /** A journal's writer is `complete`, and spares the viewers' writers that follow it most of their search. */
  constructor({ shared, guarded, standing, news }: FrameSchema, access: FieldAccess, { complete = false } = {}) {
    this.#writer.complete = complete;
    this.#shared = new Part(shared, access);
    this.#guarded = guarded && new Part(guarded, access);
    this.#writeStanding = valueWriter(standing);
    this.#writeStandingChange = flagged(changeWriter(access)(standing));
    this.#writeNews = valueWriter(news);
  }

  /**
   * The frame that brings a viewer from `sent` up to date, and moves `sent` on. There is none if no tick has passed
   * and the viewer could see no difference.
   */
  write({ tick, elapsedMs, state, guarded, standing, news }: Scene, sent: Baseline): Uint8Array | undefined {
    const whole = !sent.precedes(tick);
    const kind = whole ? WHOLE_FRAME : tick > sent.tick ? TICK_FRAME : STILL_FRAME;
    const stateBefore = whole ? undefined : sent.state;
    const guardedBefore = whole ? undefined : sent.guarded;
    const olderState = kind === TICK_FRAME ? sent.olderState : stateBefore;
    const olderGuarded = kind === TICK_FRAME ? sent.olderGuarded : guardedBefore;

    const writer = this.#writer;
    const shared = this.#shared;
    const kept = kind === this.#kind && !whole && shared.holds(olderState, stateBefore, state);
    if (!kept) {
      this.#kind = kind;
      this.#last = undefined;
      writer.truncate();
      writer.bits(kind, kind === TICK_FRAME ? 2 : 3);
      if (whole) for (const time of [tick, Math.round(elapsedMs)]) writer.golomb(time, 4);
      shared.write(writer, olderState, stateBefore, state);
    }
    const last = this.#guarded ?? shared;
    if (last === shared || (kept && last.holds(olderGuarded, guardedBefore, guarded))) {
      writer.truncate(last.end, last.scale);
    } else {
      writer.truncate(shared.end, shared.scale);
      last.write(writer, olderGuarded, guardedBefore, guarded);
    }

    if (whole) this.#writeStanding(writer, standing);
    const noted = this.#writeNotes(whole ? standing : sent.standing!, standing, news);

    // The reader never learns of a frame that is not sent, so it must not count here either.
    if (kind === STILL_FRAME && !noted && !shared.surprised && !last.surprised) return undefined;
    sent.olderState = kind === TICK_FRAME ? sent.state : state;
    sent.olderGuarded = kind === TICK_FRAME ? sent.guarded : guarded;
    sent.state = state;
    sent.guarded = guarded;
    sent.standing = standing;
    sent.tick = tick;
    return this.#last && writer.equals(this.#last, shared.end) ? this.#last : (this.#last = writer.toBytes());
  }

  #writeNotes(before: object, after: object, news: News | undefined): boolean {
    const writer = this.#writer;
    const at = writer.length++;
    const changed = this.#writeStandingChange(writer, before, before, after);
    const told = news !== undefined;
    writer.bit(told);
    if (told) this.#writeNews(writer, news);
    if (changed || told) writer.raise(at);
    else writer.length = at + 1;
    return changed || told;
  }
}
