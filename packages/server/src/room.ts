import { type Answer, Refusal, type Seat } from '@game/core';
import {
  type Command,
  graceMsOf,
  isEmpty,
  type Ledger,
  type Match,
  type MatchEvent,
  type Problem,
  type Row,
  type SubmittedMove,
} from '@game/core/engine';
import { INTERRUPTED } from './cluster/elsewhere.ts';
import type { Allowance } from './limits.ts';
import { summaryOf } from './lobby/summary.ts';
import { Runaway, watched } from './ops/runaways.ts';
import {
  ABORTED,
  FELL_THROUGH,
  KICKED,
  LEFT,
  PARKED,
  type Reason,
  RECOVERING,
  refuseFor,
  TAKEN_OVER,
  TOO_FAST,
} from './reasons.ts';
import type { Recording } from './saving/recording.ts';
import type { Task } from './scheduler.ts';
import type { Services } from './services.ts';

/** A player or spectator of a room, in whatever protocol. */
export interface Viewer {
  readonly seat: Seat | undefined;
  readonly moves: Allowance;
  /** It only keeps the seat warm, and gives way to any page of the same guest. */
  readonly passive?: true;
  /** Its socket is on another node. */
  readonly relayed?: boolean;
  /** The match has moved on. */
  show(events: readonly MatchEvent[], now: number): void;
  answer(number: number, answer: Answer): void;
  paused(reason: Reason | undefined): void;
  /** The room has let go of this viewer. */
  dismissed(reason: Reason): void;
}

export interface RoomOwner extends Services {
  /** How long a turn-based match or a world with no viewer stays in memory. */
  readonly idleMs: number;
  /** The room's seats or status have changed. It is the last moment to start a recording of that. */
  review(room: Room): void;
  /** The match's ledger has changed. That has been recorded, but perhaps not stored. */
  changed(room: Room, before: Ledger | undefined): void;
  /** The match may be missing entries of its paged maps. */
  loadPages(room: Room): void;
  /** The room is to leave memory: because it is asleep, or because the engine failed in it. */
  release(room: Room, failure?: unknown): void;
}

/** How long a recovered match waits for the players who were connected. */
const RECOVERY_WAIT_MS = 5000;
/** A match logs at most one fault in this time, since a broken rule may throw on every tick. */
const LOG_GAP_MS = 1000;

/** A match on a server: it runs the match on time, records it, and shows it to its viewers. */
export class Room implements Task {
  dueAt = Infinity;
  heapIndex = -1;
  recording: Recording | undefined;
  readonly #viewers = new Set<Viewer>();
  #shownTick = -1;
  /** Set while the match does not tick. */
  #shownState: Row | undefined;
  #reviewed: Ledger | undefined;
  #recoveredAt: number | undefined;
  #storageTrouble: Reason | undefined;
  #linkTrouble: Reason | undefined;
  #pause: Reason | undefined;
  #activeAt = 0;
  #loggedAt = -Infinity;
  #closed = false;

  constructor(
    private readonly owner: RoomOwner,
    readonly id: string,
    readonly match: Match,
    /** Whether `quickMatch` may seat strangers here. */
    readonly quick: boolean,
  ) {}

  get stored(): boolean {
    return this.recording?.stored ?? true;
  }

  get closed(): boolean {
    return this.#closed;
  }

  get pause(): Reason | undefined {
    return this.#pause;
  }

  /** Whether its players are only waiting for a quick match. Nothing of that is stored. */
  get queueing(): boolean {
    return this.quick && this.match.info.status === 'waiting';
  }

  /** Calls back once all that the match has done so far is stored. */
  whenStored(callback: () => void): void {
    if (this.recording) this.recording.whenStored(callback);
    else callback();
  }

  untilStored(): Promise<void> {
    return new Promise((resolve, reject) => {
      if (!this.recording) return resolve();
      this.recording.whenStored(resolve, () => reject(new Refusal(INTERRUPTED.code, INTERRUPTED.message)));
    });
  }

  /** Makes a change to the match, and then does all that follows from it. If a rule never returns, it throws a `Refusal`. */
  act<T>(change: (match: Match, now: number) => T): T {
    return this.attempt(change, () => refuseFor(PARKED));
  }

  /** As `act`, for a caller who need not hear that a rule never returned. That parks the match, which tells the viewers. */
  attempt<T>(change: (match: Match, now: number) => T, ifParked?: () => T): T {
    const now = (this.#activeAt = this.owner.clock.now());
    try {
      return watched(this.id, this.match.rules, () => {
        try {
          return change(this.match, now);
        } finally {
          this.#settle(now);
        }
      });
    } catch (error) {
      if (!(error instanceof Runaway)) throw error;
      this.owner.release(this, error);
      return ifParked?.() as T;
    }
  }

  /** Keeps the room in memory for another while. */
  wake(): void {
    this.attempt(() => {});
  }

  run(now: number): void {
    try {
      watched(this.id, this.match.rules, () => this.#advance(now));
    } catch (failure) {
      this.owner.release(this, failure);
    }
  }

  viewerOf(seat: Seat): Viewer | undefined {
    for (const viewer of this.#viewers) if (viewer.seat === seat) return viewer;
    return undefined;
  }

  /** Starts showing the match to a viewer, whose seat any other viewer loses. */
  attach(viewer: Viewer): void {
    const earlier = viewer.seat && this.viewerOf(viewer.seat);
    if (earlier) this.#dismiss(earlier, TAKEN_OVER);
    this.#viewers.add(viewer);
    this.act((_match, now) => viewer.show([], now));
    if (this.#pause) viewer.paused(this.#pause);
  }

  /** A player who is not `leaving` keeps the seat, unless the quick match has yet to start. If too few are left for that, they queue again. */
  detach(viewer: Viewer, leaving: boolean): void {
    if (!this.#viewers.delete(viewer)) return;
    const { seat } = viewer;
    this.attempt((match, now) => {
      if (!seat) return;
      if (leaving || this.queueing) match.leave(seat, now);
      else match.drop(seat, now);
      if (!this.queueing || match.info.seats.size >= match.rules.game.players.min) return;
      for (const other of this.#viewers) this.#dismiss(other, FELL_THROUGH);
      for (const other of match.info.seats.keys()) match.leave(other, now);
    });
  }

  /** Gives up every seat that a player has. */
  expel(player: string, reason = LEFT): void {
    this.attempt((match, now) => {
      for (const [seat, { owner }] of match.ledger.holders) {
        if (owner !== player) continue;
        const viewer = this.viewerOf(seat);
        if (viewer) this.#dismiss(viewer, reason);
        match.leave(seat, now);
      }
    });
  }

  submit(viewer: Viewer, move: SubmittedMove): void {
    this.attempt((match, now) => {
      const allowed = viewer.moves.spend(1, this.owner.limits.movesPerSecond, now);
      if (!allowed) this.owner.meters.refused(TOO_FAST.code);
      match.submit(allowed ? move : { ...move, refusal: TOO_FAST }, now);
    });
  }

  /** Counts a move or a command that is not queued against its seat's rate, and throws a `Refusal` past it. */
  countMove(viewer: Viewer): void {
    const { limits, clock } = this.owner;
    if (!viewer.moves.spend(1, limits.movesPerSecond, clock.now())) refuseFor(TOO_FAST);
  }

  /** Throws a `Refusal` if the viewer's seat may not do this now. */
  command(viewer: Viewer, command: Command): void {
    this.countMove(viewer);
    this.act((match, now) => {
      match.command(viewer.seat!, command, now);
      for (const each of this.#viewers) {
        if (match.deserted) this.#dismiss(each, ABORTED);
        else if (each.seat && !match.holder(each.seat)) this.#dismiss(each, KICKED);
      }
    });
  }

  /** Gives those who were connected a moment to come back before they count as dropped, and every seat new grace. */
  recover(parkedAt?: number): void {
    this.act((match, now) => {
      match.pause(parkedAt ?? now);
      match.resume(now);
      this.#recoveredAt = now;
      for (const [seat, { connected }] of match.info.seats)
        if (!connected) match.drop(seat, now, Math.max(match.holder(seat)!.awaySince!, now));
    });
  }

  /** Writes are failing, or without a reason, succeed again. */
  storageTrouble(reason: Reason | undefined): void {
    if (reason?.code === this.#storageTrouble?.code) return;
    this.#storageTrouble = reason;
    this.wake();
  }

  /** Other nodes cannot be reached, or without a reason, can again. Players who come through them have not left. */
  linkTrouble(reason: Reason | undefined): void {
    if (reason ? !this.#viewers.values().some(({ relayed }) => relayed) : !this.#linkTrouble) return;
    this.#linkTrouble = reason;
    this.wake();
  }

  /** Stops the room as it stands. Its viewers are told only if there is a reason. */
  close(reason?: Reason): void {
    this.#closed = true;
    this.owner.scheduler.schedule(this, Infinity);
    if (reason) for (const viewer of this.#viewers) this.#dismiss(viewer, reason);
    this.#viewers.clear();
  }

  #advance(now: number): void {
    if (this.#recoveryEndsAt() <= now) this.#endRecovery(now);
    const { match, owner } = this;
    const lagMs = match.ticking ? now - match.dueAt : -1;
    if (lagMs >= 0) owner.meters.tickLag.add(lagMs);
    match.advance(now);
    if (this.#sleepAt() <= now) return this.#sleep();
    this.#settle(now);
    if (lagMs >= 0) owner.pressure.ticked(now, owner.clock.now());
  }

  #dismiss(viewer: Viewer, reason: Reason): void {
    this.#viewers.delete(viewer);
    viewer.dismissed(reason);
  }

  #settle(now: number): void {
    if (this.#closed) return;
    const { match } = this;
    if (this.#recoveredAt !== undefined && !this.#awaited().length) this.#recoveredAt = undefined;
    this.#setPause(
      this.#storageTrouble ??
        this.#linkTrouble ??
        (this.#recoveredAt !== undefined && match.ticking ? RECOVERING : undefined),
      now,
    );
    const before = this.#reviewed;
    if (match.info !== before?.info) this.owner.review(this);
    this.#reviewed = match.ledger;
    // Between two ticks nothing is shown: the next tick's frame carries it all.
    if (!match.ticking || match.tick !== this.#shownTick) this.#publish(now, before);
    else this.recording?.record([], now);
    if (match.pages) this.owner.loadPages(this);
    if (match.thoughts) this.owner.thinkers.serve(this);
    if (match.ledger !== before) this.owner.changed(this, before);
    if (match.deserted) return this.owner.release(this);
    if (!this.#closed)
      this.owner.scheduler.schedule(this, Math.min(match.dueAt, this.#recoveryEndsAt(), this.#sleepAt()));
  }

  #publish(now: number, before?: Ledger): void {
    const { match } = this;
    const { events, answers, problems } = match.drain();
    this.#shownTick = match.ticking ? match.tick : -1;
    const same = !match.ticking && match.state === this.#shownState && match.ledger === before && !match.pages;
    this.#shownState = match.ticking ? undefined : match.state;
    this.recording?.record(events, now);
    // Otherwise each spectator who comes or goes would cost as much as there are spectators.
    if (!same || events.length || answers.length) for (const viewer of this.#viewers) viewer.show(events, now);
    for (const { seat, number, answer } of answers) {
      const viewer = this.viewerOf(seat);
      if (viewer) this.whenStored(() => viewer.answer(number, answer));
    }
    for (const problem of problems) this.#log(problem, now);
  }

  #log({ level, message, cause }: Problem, now: number): void {
    if (now < this.#loggedAt + LOG_GAP_MS) return;
    if (level === 'error') this.#loggedAt = now;
    this.owner.log[level]({ game: this.match.rules.name, match: this.id, err: cause }, message);
  }

  #setPause(reason: Reason | undefined, now: number): void {
    if (reason === this.#pause) return;
    this.#pause = reason;
    if (reason) this.match.pause(now);
    else this.match.resume(now);
    for (const viewer of this.#viewers) viewer.paused(reason);
  }

  /** The seats that count as connected but have no viewer, as after a restart. */
  #awaited(): Seat[] {
    const { seats } = this.match.info;
    return [...seats.keys()].filter(
      (seat) => seats.get(seat)!.connected && !seats.get(seat)!.bot && !this.viewerOf(seat),
    );
  }

  #recoveryEndsAt(): number {
    if (this.#recoveredAt === undefined) return Infinity;
    return this.#recoveredAt + Math.min(RECOVERY_WAIT_MS, graceMsOf(this.match.rules, this.match.info));
  }

  #endRecovery(now: number): void {
    for (const seat of this.#awaited()) this.match.drop(seat, now, this.#recoveredAt);
    this.#recoveredAt = undefined;
  }

  /** A stored match sleeps when nobody has been there for a while: a world with no seat kept, or a turn-based one with nothing due soon. */
  #sleepAt(): number {
    const { match, owner } = this;
    if (this.#viewers.size || !this.recording || this.#pause || this.#recoveredAt !== undefined) return Infinity;
    const sleepAt = this.#activeAt + owner.idleMs;
    if (match.info.status !== 'playing' || match.ledger.unhandled.size) return Infinity;
    const idle = match.ticking
      ? isEmpty(match.ledger)
      : match.dueAt > Math.max(sleepAt, owner.clock.now()) + owner.idleMs;
    return idle ? sleepAt : Infinity;
  }

  #sleep(): void {
    const recording = this.recording!;
    this.#publish(this.owner.clock.now());
    // A world's time stands still while it sleeps.
    recording.sleepUntil(
      this.match.ticking ? Infinity : this.match.dueAt,
      JSON.stringify(summaryOf(this.match.ledger)),
    );
    this.whenStored(() => recording.asleep && this.owner.release(this));
  }
}
