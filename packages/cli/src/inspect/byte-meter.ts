import { loopAccess, loopVisit } from '@game/core/engine';
import { Baseline, type FrameSchema, FrameWriter, type Scene } from '@game/protocol';
import type { Bytes } from './api.ts';

const STANDING = '(seats and turn)';

/** Writes one viewer's frames as the server does, and notes which field each bit is for. */
export class ByteMeter {
  readonly sent = new Baseline();
  readonly #writer: FrameWriter;
  readonly #bits = new Map<string, number>();
  /** Of the frame that is being written: the field that it is in, and those that have taken bits. */
  readonly #path: string[] = [];
  readonly #taken: [path: string, bits: number][] = [];
  #standing: object | undefined;
  #frames = 0;
  #wholeBytes = 0;
  #firstMs: number | undefined;
  #lastMs = 0;

  constructor(schema: FrameSchema) {
    this.#writer = new FrameWriter(schema, { ...loopAccess, visit: this.#visit });
  }

  add(scene: Scene): void {
    const whole = !this.sent.precedes(scene.tick);
    this.#standing = scene.standing;
    const frame = this.#writer.write(scene, this.sent);
    const taken = this.#taken.splice(0);
    if (!frame) return;
    this.#firstMs ??= scene.elapsedMs;
    this.#lastMs = scene.elapsedMs;
    if (whole) return void (this.#wholeBytes = frame.length);
    this.#frames++;
    const rest = taken.reduce((left, [, bits]) => left - bits, frame.length * 8);
    for (const [path, bits] of [...taken, [scene.news?.events.length ? '(events)' : '(framing)', rest] as const])
      this.#bits.set(path, (this.#bits.get(path) ?? 0) + bits);
  }

  read(): Bytes {
    const fields = [...this.#bits].map(([path, bits]) => [path, bits / 8] as const).sort((a, b) => b[1] - a[1]);
    return { frames: this.#frames, spanMs: this.#lastMs - (this.#firstMs ?? 0), wholeBytes: this.#wholeBytes, fields };
  }

  /** A field's bits are those that it wrote, less its own fields'. One that had no surprise is taken back. */
  readonly #visit: typeof loopVisit = (names, visits, skip) => {
    const metered = visits.map((visit, index): typeof visit => (writer, older, before, after) => {
      const written = writer as { length: number };
      const [start, mark] = [written.length, this.#taken.length];
      this.#path.push(names[index]);
      const surprised = visit(writer, older, before, after);
      const inner = this.#taken.slice(mark).reduce((sum, [, bits]) => sum + bits, 0);
      const path = this.#path[0] === STANDING ? STANDING : this.#path.join('.');
      if (surprised) this.#taken.push([path, written.length - start - inner]);
      else this.#taken.length = mark;
      this.#path.pop();
      return surprised;
    });
    const visitAll = loopVisit(names, metered, skip);
    return (writer, older, before, after) => {
      if (after !== this.#standing) return visitAll(writer, older, before, after);
      this.#path.push(STANDING);
      const surprised = visitAll(writer, older, before, after);
      this.#path.pop();
      return surprised;
    };
  };
}
