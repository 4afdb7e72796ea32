import type { Node, Row, Standing } from '@game/core/engine';
import { BitReader, expect } from './bit-reader.ts';
import type { FrameSchema, News } from './frame-schema.ts';
import { flaggedReader, type ReadChange } from './read-change.ts';
import { type ReadValue, valueReader } from './read-value.ts';

type FrameKind = 'tick' | 'still' | 'whole';

export interface Frame<S = Standing> extends News {
  readonly kind: FrameKind;
  readonly tick: number;
  /** Only in a whole frame. */
  readonly elapsedMs: number | undefined;
  /** Immutable. It shares with the last frame's view all that did not change. */
  readonly view: Row;
  readonly standing: S;
}

const NO_NEWS: News = { events: [], leadMs: undefined };

/** One part of the stream, as its last two frames left it. */
class Part<T> {
  #older!: T;
  value!: T;
  readonly #readValue: ReadValue;
  readonly #readChange: ReadChange;

  constructor(node: Node) {
    this.#readValue = valueReader(node);
    this.#readChange = flaggedReader(node);
  }

  /** Returns whether the value changed. */
  read(reader: BitReader, kind: FrameKind): boolean {
    const before = this.value;
    const older = kind === 'tick' ? this.#older : before;
    this.value = (kind === 'whole' ? this.#readValue(reader) : this.#readChange(reader, older, before)) as T;
    this.#older = kind === 'tick' ? before : this.value;
    return this.value !== before;
  }
}

/** Reads one viewer's frames of one match, in order. */
export class FrameReader<S = Standing> {
  readonly #shared: Part<Row>;
  readonly #guarded: Part<Row> | undefined;
  readonly #standing: Part<S>;
  readonly #readNews: ReadValue;
  #tick = 0;
  #view: Row | undefined;

  constructor(
    { shared, guarded, standing, news }: FrameSchema,
    private readonly open = (bytes: Uint8Array): BitReader => new BitReader(bytes),
  ) {
    this.#shared = new Part(shared);
    this.#guarded = guarded && new Part(guarded);
    this.#standing = new Part(standing);
    this.#readNews = valueReader(news);
  }

  read(bytes: Uint8Array): Frame<S> {
    const reader = this.open(bytes);
    expect(!reader.bit(), 'This is not a frame');
    const kind = !reader.bit() ? 'tick' : reader.bit() ? 'whole' : 'still';
    expect(this.#view || kind === 'whole', 'The first frame must be whole');
    const tick = (this.#tick = kind === 'whole' ? reader.golomb(4) : this.#tick + (kind === 'tick' ? 1 : 0));
    const elapsedMs = kind === 'whole' ? reader.golomb(4) : undefined;

    const changed = this.#shared.read(reader, kind);
    if (this.#guarded?.read(reader, kind) || changed) {
      this.#view = this.#guarded ? { ...this.#shared.value, ...this.#guarded.value } : this.#shared.value;
    }
    if (kind === 'whole') this.#standing.read(reader, kind);
    let news = NO_NEWS;
    if (reader.bit()) {
      this.#standing.read(reader, 'still');
      if (reader.bit()) news = this.#readNews(reader) as News;
    }
    reader.end();
    const standing = this.#standing.value;
    return { kind, tick, elapsedMs, view: this.#view!, standing, events: news.events, leadMs: news.leadMs };
  }
}
