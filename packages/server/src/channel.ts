import type { Answer, Seat } from '@game/core';
import type { MatchEvent, Row } from '@game/core/engine';
import { Baseline, sceneOf, type ServerMessage } from '@game/protocol';
import { type Codec, codecOf } from './codecs.ts';
import { Allowance } from './limits.ts';
import { Outbox } from './outbox.ts';
import type { Reason, Room, Viewer } from './room.ts';
import { task, type Task } from './scheduler.ts';
import type { Services } from './services.ts';

/** What a channel needs of its connection. */
export interface Line {
  readonly services: Services;
  readonly backlog: number;
  send(message: ServerMessage): void;
  sendFrame(channel: number, frame: Uint8Array): void;
  forget(channel: number): void;
}

/** How often a viewer that is being skipped is checked, so that it catches up even if the match stands still. */
const DRAIN_CHECK_MS = 100;

/** One client's view of one match, in our own protocol. */
export class Channel implements Viewer {
  readonly moves = new Allowance();
  readonly codec: Codec;
  readonly #outbox: Outbox;
  #sent = new Baseline();
  #wholeBytes = 0;
  #leadMs: number | undefined;
  /** Set while the viewer is being skipped. */
  #drainCheck: Task | undefined;
  #open = true;

  constructor(
    private readonly line: Line,
    readonly id: number,
    readonly room: Room,
    readonly seat: Seat | undefined,
  ) {
    this.codec = codecOf(room.match.rules);
    this.#outbox = new Outbox(room);
    const claim = seat ? room.match.holder(seat)!.claim : 0;
    this.#outbox.hold(() => this.#send({ type: 'opened', channel: id, id: room.id, seat, claim }), !!seat || undefined);
  }

  show(events: readonly MatchEvent[], now: number): void {
    if (this.#skips(now)) return;
    const { match } = this.room;
    const whole = !this.#sent.precedes(match.tick);
    const frame = this.codec.frames.write(
      sceneOf(match, this.seat, match.elapsedMs(now), events, this.#sent, this.#leadMs),
      this.#sent,
    );
    this.#leadMs = undefined;
    if (!frame) return;
    if (whole) this.#wholeBytes = frame.length;
    if (this.#outbox.open) this.line.sendFrame(this.id, frame);
    else this.#outbox.hold(() => this.#open && this.line.sendFrame(this.id, frame));
  }

  answer(number: number, answer: Answer): void {
    const refusal = answer.ok ? undefined : answer;
    this.#outbox.hold(() => this.#send({ type: 'answer', channel: this.id, number, refusal }), false);
  }

  paused(reason: Reason | undefined): void {
    this.#send({ type: 'paused', channel: this.id, reason });
  }

  dismissed(reason: Reason): void {
    this.line.forget(this.id);
    const tell = (): void => {
      this.#send({ type: 'closed', channel: this.id, ...reason });
      this.#end();
    };
    this.#outbox.hold(tell, reason.code === 'left');
  }

  /** A probing input is told, in the next frame, how early it came. The client sets its clock by that. */
  input(tick: number, input: Row, probe: boolean, now: number): void {
    const { match } = this.room;
    match.setInput(this.seat!, tick, input, now);
    if (probe) this.#leadMs = match.leadMs(tick, now);
  }

  leave(): void {
    this.room.detach(this, true);
    this.dismissed({ code: 'left', message: 'You left the match.' });
  }

  /** The socket has closed. */
  drop(): void {
    this.#end();
    this.room.detach(this, false);
  }

  #end(): void {
    this.#open = false;
    if (this.#drainCheck) this.line.services.scheduler.schedule(this.#drainCheck, Infinity);
  }

  #send(message: ServerMessage): void {
    if (this.#open) this.line.send(message);
  }

  /** A slow reader gets no frames until its socket has drained, and then a whole view. */
  #skips(now: number): boolean {
    const { backlog } = this.line;
    if (!backlog && !this.#drainCheck) return false;
    const { services } = this.line;
    if (!this.#drainCheck && backlog <= services.limits.skipBacklogBytes + this.#wholeBytes) return false;
    const check = (this.#drainCheck ??= task((later) => this.show([], later)));
    services.scheduler.schedule(check, backlog ? Math.min(check.dueAt, now + DRAIN_CHECK_MS) : Infinity);
    if (backlog) this.#sent = new Baseline();
    else this.#drainCheck = undefined;
    return backlog > 0;
  }
}
