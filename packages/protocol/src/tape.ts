import { expect } from './bit-reader.ts';
import type { Frame, FrameReader } from './frame-reader.ts';
import { Baseline, type FrameWriter, type Scene } from './frame-writer.ts';

/** A run of records. One that starts with a whole frame can be read without those before it. */
export interface Segment {
  readonly keyframe: boolean;
  readonly bytes: Uint8Array;
}

export interface TapeFrame<S> extends Frame<S> {
  readonly elapsedMs: number;
}

/** A keyframe bounds the work of recovery and seeking. It comes later where it would outweigh the changes. */
const MIN_KEYFRAME_GAP = 256;
export const MAX_KEYFRAME_GAP = 2048;

const NO_BYTES = /* @__PURE__ */ new Uint8Array();

/** Records frames with their times: the stuff of journals and replays. */
export class Tape {
  readonly #frames: FrameWriter;
  #sent = new Baseline();
  #elapsedMs = 0;
  #segments: Segment[] = [];
  #bytes = NO_BYTES;
  #length = 0;
  #keyframe = false;
  /** Since the last keyframe: the records, and four times their bytes less the keyframe's. */
  #records = 0;
  #credit = 0;

  constructor(frames: FrameWriter) {
    this.#frames = frames;
  }

  /** Whether the last record was a keyframe. */
  get atKeyframe(): boolean {
    return !this.#records;
  }

  /** Returns how many bytes were added: none if nothing has changed. */
  add(scene: Scene): number {
    if (this.#records >= (this.#credit >= 0 ? MIN_KEYFRAME_GAP : MAX_KEYFRAME_GAP)) this.#sent = new Baseline();
    const whole = !this.#sent.precedes(scene.tick);
    const frame = this.#frames.write(scene, this.#sent);
    if (!frame) return 0;
    if (whole) {
      this.#cut();
      this.#keyframe = true;
    }
    this.#records = whole ? 0 : this.#records + 1;
    this.#credit = whole ? -frame.length : this.#credit + 4 * frame.length;

    const start = this.#length;
    if (start + frame.length + 16 > this.#bytes.length) {
      const grown = new Uint8Array(start + (start >> 1) + frame.length + 64);
      grown.set(this.#bytes.subarray(0, start));
      this.#bytes = grown;
    }
    const elapsedMs = Math.round(scene.elapsedMs);
    this.#varint(whole ? 0 : elapsedMs - this.#elapsedMs);
    this.#elapsedMs = elapsedMs;
    this.#varint(frame.length);
    this.#bytes.set(frame, this.#length);
    this.#length += frame.length;
    return this.#length - start;
  }

  /** What `take` would return, if that is one segment with no keyframe. It is only good until the next `add`. */
  peek(): Uint8Array | undefined {
    return this.#segments.length || this.#keyframe ? undefined : this.#bytes.subarray(0, this.#length);
  }

  /** What has been added since the last call. */
  take(): Segment[] {
    this.#cut();
    return this.#segments.splice(0);
  }

  #cut(): void {
    if (!this.#length) return;
    this.#segments.push({ keyframe: this.#keyframe, bytes: this.#bytes.subarray(0, this.#length) });
    // A match would otherwise hold the room for its longest segment for good.
    this.#bytes = NO_BYTES;
    this.#keyframe = false;
    this.#length = 0;
  }

  #varint(value: number): void {
    for (; value >= 128; value = Math.floor(value / 128)) this.#bytes[this.#length++] = (value % 128) + 128;
    this.#bytes[this.#length++] = value;
  }
}

/** Reads a tape's segments, in order from any keyframe. */
export class TapeReader<S> {
  #elapsedMs = 0;

  constructor(private readonly frames: FrameReader<S>) {}

  *read(bytes: Uint8Array): Generator<TapeFrame<S>, undefined> {
    let at = 0;
    const varint = (): number => {
      for (let value = 0, scale = 1; ; scale *= 128) {
        expect(at < bytes.length && scale < 2 ** 50, 'A record is cut off');
        value += (bytes[at] % 128) * scale;
        if (bytes[at++] < 128) return value;
      }
    };
    while (at < bytes.length) {
      const passedMs = varint();
      const length = varint();
      expect(at + length <= bytes.length, 'A record is cut off');
      const frame = this.frames.read(bytes.subarray(at, (at += length)));
      this.#elapsedMs = frame.elapsedMs ?? this.#elapsedMs + passedMs;
      yield { ...frame, elapsedMs: this.#elapsedMs };
    }
  }
}
