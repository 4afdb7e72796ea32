import type { Answer, Seat } from '@game/core';
import { type MatchEvent, OK, refused, type Row, type Rules } from '@game/core/engine';
import {
  Baseline,
  type BitReader,
  LARGE_FRAME_BYTES,
  ProtocolError,
  sceneOf,
  seenTickOf,
  type ServerMessage,
} from '@game/protocol';
import { type Codec, codecOf, readCommand } from './codecs.ts';
import { refusalFor } from './failures.ts';
import { Allowance } from './limits.ts';
import { type Line, replyOf, type Subscription } from './line.ts';
import { watchForNoShow } from './matchmaking/no-show.ts';
import { Outbox } from './outbox.ts';
import { LEFT, type Reason } from './reasons.ts';
import type { Room, Viewer } from './room.ts';
import { task, type Task } from './scheduler.ts';

/** How often a viewer that is being skipped is checked, so that it catches up even if the match stands still. */
const DRAIN_CHECK_MS = 100;
/** This much takes an eighth of a second at 1 Mbit/s, which is the most that streaming then delays a frame. */
const PAGE_WINDOW_BYTES = 16 * 1024;

/** One client's view of one match, in our own protocol. */
export class Channel implements Viewer, Subscription {
  readonly moves = new Allowance();
  readonly #codec: Codec;
  readonly #outbox: Outbox;
  #sent = new Baseline();
  #wholeBytes = 0;
  /** How many more bytes of paged maps may be on their way. */
  #credit = PAGE_WINDOW_BYTES;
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
    this.#codec = codecOf(room.match.rules);
    this.#outbox = new Outbox(room);
    const claim = seat ? room.match.holder(seat)!.claim : 0;
    this.#outbox.hold(() => this.#send({ type: 'opened', channel: id, id: room.id, seat, claim }), !!seat || undefined);
  }

  get rules(): Rules {
    return this.room.match.rules;
  }

  get relayed(): boolean {
    return this.line.relayed;
  }

  begin(): void {
    this.room.attach(this);
  }

  show(events: readonly MatchEvent[], now: number): void {
    if (this.#skips(now)) return;
    const { match } = this.room;
    const whole = !this.#sent.precedes(match.tick);
    const pageBytes = this.#credit > 2 * LARGE_FRAME_BYTES ? this.#credit : 0;
    const frame = this.#codec.frames.write(
      sceneOf(match, this.seat, match.elapsedMs(now), events, this.#sent, this.#leadMs, pageBytes),
      this.#sent,
    );
    this.#leadMs = undefined;
    if (!frame) return;
    if (whole) this.#wholeBytes = frame.length;
    if (frame.length > LARGE_FRAME_BYTES) this.#credit -= frame.length;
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

  /** The client has had a large frame. One that lies only slows its own frames. */
  seen(bytes: number): void {
    this.#credit = Math.min(this.#credit + Math.max(bytes, 0), PAGE_WINDOW_BYTES);
  }

  /** A probing input is told, in the next frame, how early it came. The client sets its clock by that. */
  input(tick: number, probe: boolean, rest: BitReader): void {
    const { match } = this.room;
    const now = this.line.services.clock.now();
    match.setInput(this.seat!, tick, this.#codec.input(rest), now);
    if (probe) this.#leadMs = match.leadMs(tick, now);
  }

  /** A move that does not fit its schema is refused like any other, so the moves after it still count. */
  move(head: { number: number; tick: number; behind?: number }, rest: BitReader): void {
    const move = {
      seat: this.seat!,
      number: head.number,
      tick: head.tick,
      seenTick: seenTickOf(head),
      name: '',
      args: {} as Row,
    };
    try {
      if (!this.rules.moves.size) throw new ProtocolError('This game has no moves');
      ({ type: move.name, data: move.args } = this.#codec.move(rest));
    } catch (error) {
      const refusal = refused({ code: 'invalid', message: (error as Error).message });
      return this.room.submit(this, { ...move, refusal });
    }
    this.room.submit(this, move);
  }

  command(rest: BitReader): void {
    let answer = OK;
    try {
      this.room.command(this, readCommand(rest));
    } catch (error) {
      answer = refusalFor(error, this.line.services.log, { match: this.room.id });
    }
    this.room.whenStored(() => this.#outbox.hold(() => this.#send(replyOf(this.id, answer)), false));
  }

  leave(keep: boolean): void {
    this.room.detach(this, !keep);
    this.dismissed(LEFT);
  }

  drop(): void {
    this.#end();
    this.room.detach(this, false);
    if (this.seat) watchForNoShow(this.line.services, this.room, this.seat);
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
