import { type Access, type Answer, Refusal, type Seat } from '@game/core';
import {
  type Clock,
  type Command,
  type MatchEvent,
  type Node,
  nodeOf,
  type Row,
  type Rules,
  SchemaError,
  snapshotOf,
} from '@game/core/engine';
import { CODE_LENGTH, commandType, FrameReader, wireSchemaOf } from '@game/protocol';
import type { ConnectionStatus, Reason } from './api.ts';
import { HeldInput } from './input.ts';
import { type OutgoingMove, PendingMoves } from './moves.ts';
import type { Platform } from './platform.ts';
import { Predictor } from './predict.ts';
import { Presentation } from './presentation.ts';
import { Timeline } from './timeline.ts';

/** The way from a page to its match: over a socket, or to a `Match` in the same page. */
export interface Link {
  readonly roundTripMs: number;
  sendInput(tick: number, input: Row, probe: boolean): void;
  sendMove(move: OutgoingMove): void;
  /** Whether the move is within the size that the other end accepts. */
  fits(name: string, args: Row): boolean;
  command(command: Command): Promise<Answer>;
  leave(keepSeat: boolean): Promise<void>;
}

export const LEFT: Reason = { code: 'left', message: 'You left the match.' };

const SHOWN = ['info', 'turn', 'canUndo', 'canRedo'] as const;

const no = (code: string, message: string): Promise<Answer> => Promise.resolve({ ok: false, code, message });

/** A match as one page has it. Its link feeds it frames and answers, and it is used from the first frame on. */
export class LiveMatch extends Presentation {
  connection: ConnectionStatus = 'reconnecting';
  paused: Reason | undefined;
  closed: Reason | undefined;
  readonly moves: Record<string, (args?: unknown) => Promise<Answer>> = {};
  readonly #clock: Clock;
  readonly #reader: FrameReader;
  readonly #pending: PendingMoves;
  readonly #input: HeldInput;
  readonly #predictor: Predictor | undefined;
  readonly timeline: Timeline | undefined;
  readonly #stopWatching: (() => void) | undefined;
  #events: { tick: number; event: MatchEvent }[] = [];
  #cancelSample: (() => void) | undefined;
  /** The local time at which a turn-based match's `elapsedMs` was 0, and its `elapsedMs` when its clock last stopped. */
  #origin = 0;
  #stoppedAtMs = 0;

  constructor(
    private readonly rules: Rules,
    readonly id: string,
    readonly seat: Seat | undefined,
    readonly link: Link,
    { clock, whenAway }: Pick<Platform, 'clock' | 'whenAway'>,
  ) {
    super();
    this.#clock = clock;
    this.#reader = new FrameReader(wireSchemaOf(rules));
    this.#pending = new PendingMoves((move) => link.sendMove(move));
    this.#input = new HeldInput(rules, clock, {
      nextTick: (now) =>
        seat && this.#running && this.connection === 'connected' ? this.timeline?.nextTick(now) : undefined,
      unsettled: () => !this.timeline!.sync.settled,
      send: (tick, input, probe) => link.sendInput(tick, input, probe),
    });
    this.#predictor =
      seat && Predictor.suits(rules) ? new Predictor(rules, seat, this.#pending, this.#input) : undefined;
    this.timeline = rules.periodMs ? new Timeline(rules, this.#predictor, () => link.roundTripMs) : undefined;
    this.#stopWatching = this.timeline && whenAway?.(() => this.setInput(rules.neutralInput));
    for (const [name, node] of rules.moves)
      this.moves[name] = (given = {}) => this.#checked(node, given, name, (args) => this.#move(name, args));
  }

  get next(): string | undefined {
    return this.frame.standing.info.next;
  }

  get code(): string {
    return this.id.slice(0, CODE_LENGTH);
  }

  get access(): Access {
    return this.frame.standing.info.access;
  }

  get hosted(): boolean {
    return this.frame.standing.info.hosted;
  }

  get canUndo(): boolean {
    return this.frame.standing.canUndo;
  }

  get canRedo(): boolean {
    return this.frame.standing.canRedo;
  }

  get #running(): boolean {
    return this.frame?.standing.info.status === 'playing' && !this.paused && !this.closed;
  }

  setInput(input: unknown): void {
    this.#input.set(input);
  }

  elapsedMs(): number {
    const now = this.#clock.now();
    if (this.timeline)
      return this.status === 'waiting' ? 0 : this.timeline.shownTick(now, this.#running) * this.rules.periodMs!;
    return this.#running ? now - this.#origin : this.#stoppedAtMs;
  }

  command(command: Command): Promise<Answer> {
    return this.#checked(nodeOf(commandType), command, 'command', (checked) => this.link.command(checked as Command));
  }

  leave({ keepSeat = false } = {}): Promise<void> {
    const left = this.link.leave(keepSeat);
    this.close(LEFT);
    return left;
  }

  /** Resolves once `test` holds. Rejects if the match closes first, or with what `test` throws or `signal` gives. */
  until(test: () => unknown, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        try {
          signal?.throwIfAborted();
          if (this.closed) throw new Refusal(this.closed.code, this.closed.message);
          if (!test()) return;
          resolve();
        } catch (error) {
          reject(error as Error);
        }
        stop();
        signal?.removeEventListener('abort', check);
      };
      const stop = this.subscribe(check);
      signal?.addEventListener('abort', check);
      check();
    });
  }

  /** Takes the next frame. Throws a `ProtocolError` at one that cannot be read. */
  receive(bytes: Uint8Array): void {
    const now = this.#clock.now();
    const before = this.frame as typeof this.frame | undefined;
    const frame = this.#reader.read(bytes);
    const rejoined = this.connection !== 'connected';
    const statusChanged = frame.standing.info.status !== before?.standing.info.status;
    if (!this.timeline && (statusChanged || frame.kind === 'whole'))
      this.#setElapsed(frame.elapsedMs ?? this.elapsedMs());
    this.frame = frame;
    this.connection = 'connected';
    this.timeline?.add(frame, now);
    this.#input.confirmed(frame.tick);
    if (rejoined) this.#pending.connected(frame.standing.lastMove);
    if (frame.kind === 'whole' || statusChanged) this.#input.restart();
    else if (frame.leadMs !== undefined) this.#probed(frame.leadMs);
    for (const event of frame.events) this.#events.push({ tick: frame.kind === 'whole' ? 0 : frame.tick, event });

    const differs = (part: keyof typeof frame.standing): boolean => frame.standing[part] !== before!.standing[part];
    if (rejoined || frame.view !== before!.view || SHOWN.some(differs)) this.changes.call();
    this.#sampleSoon();
  }

  answered(number: number, answer: Answer): void {
    this.#pending.answered(number, answer);
    this.#sampleSoon();
  }

  dropped(): void {
    this.#pending.disconnected();
    if (this.connection !== 'connected') return;
    this.connection = 'reconnecting';
    this.changes.call();
  }

  setPaused(reason: Reason | undefined): void {
    if (!reason && !this.paused) return;
    if (this.frame && !this.timeline) this.#setElapsed(this.elapsedMs());
    this.paused = reason;
    if (this.frame && !reason) {
      this.timeline?.restart(this.#clock.now());
      this.#input.restart();
    }
    this.changes.call();
  }

  close(reason: Reason): void {
    if (this.closed) return;
    if (this.frame && !this.timeline) this.#setElapsed(this.elapsedMs());
    this.closed = reason;
    this.connection = 'closed';
    this.#pending.abandon(reason);
    this.#input.stop();
    this.#cancelSample?.();
    this.#stopWatching?.();
    this.changes.call();
  }

  protected draw(): Row {
    if (this.timeline) return this.timeline.draw(this.#clock.now(), this.#running);
    if (!this.#predictor || !this.#pending.after(this.frame.standing.lastMove).length) return this.view;
    this.#predictor.rebase(this.frame);
    return this.#predictor.viewAt(1);
  }

  protected dueEvents(): MatchEvent[] {
    const reached = Math.ceil(this.timeline?.drawnTick ?? 0);
    const later = this.#events.findIndex(({ tick }) => tick > Math.max(reached, 0));
    return this.#events.splice(0, later < 0 ? this.#events.length : later).map(({ event }) => event);
  }

  #setElapsed(elapsedMs: number): void {
    this.#stoppedAtMs = elapsedMs;
    this.#origin = this.#clock.now() - elapsedMs;
  }

  #probed(leadMs: number): void {
    const { sync } = this.timeline!;
    const probe = this.#input.takeProbe();
    if (probe) sync.probed(probe.tick, probe.sentAt, leadMs);
    if (!sync.settled) this.#input.nudge();
  }

  /** Events and trackers follow `sample()`, so it is called here for a page that does not call it in time. */
  #sampleSoon(): void {
    if (this.#cancelSample || this.closed || (!this.#events.length && !this.trackers.size)) return;
    // With no handler yet, the caller who awaits this match gets a chance to add one.
    if (!this.timeline && this.handlers.size + this.trackers.size) return void this.sample();
    const { periodMs = 0 } = this.rules;
    this.#cancelSample = this.#clock.after(Math.min(periodMs / 2, 50), () => {
      this.#cancelSample = undefined;
      if (!this.handlers.size && !this.trackers.size) return void (this.#events = []);
      this.sample();
      if (this.timeline && this.timeline.drawnTick < this.tick) this.#sampleSoon();
    });
  }

  /** Passes what the application gave on to `send`, if it fits its schema and this page can act. */
  #checked(node: Node, given: unknown, path: string, send: (checked: Row) => Promise<Answer>): Promise<Answer> {
    if (this.closed) return no(this.closed.code, this.closed.message);
    if (!this.seat) return no('no-seat', 'A spectator cannot play.');
    try {
      return send(snapshotOf(node, given, path));
    } catch (error) {
      if (error instanceof SchemaError) return no('invalid', `Not allowed: ${error.message.replace(path + '.', '')}.`);
      throw error;
    }
  }

  #move(name: string, args: Row): Promise<Answer> {
    if (!this.link.fits(name, args)) return no('too-large', 'The move is too large for the server.');
    this.#pending.lastMadeAtMs = this.elapsedMs();
    const tick = this.timeline?.nextTick(this.#clock.now()) ?? 0;
    const behind = this.rules.game.rewindMs && this.timeline && Math.round(16 * (tick - this.timeline.drawnTick));
    const answer = this.#pending.add({ name, args, tick, behind });
    if (!this.timeline && this.rules.game.moves![name].predict) this.changes.call();
    this.#sampleSoon();
    return answer;
  }
}
