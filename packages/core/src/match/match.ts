import type { Result } from '../context.ts';
import type { Random } from '../random.ts';
import { type Answer, refuse } from '../refusal.ts';
import type { Rules } from '../rules.ts';
import type { Row } from '../schema/nodes.ts';
import type { Seat } from '../schema/t.ts';
import type { Ranking, Thought } from '../search/search-bot.ts';
import type { Thoughts } from '../search/thoughts.ts';
import { ABSENT } from '../state/sorted.ts';
import { validated } from '../validate.ts';
import { nextAlarmMs, ringAlarm } from './alarms.ts';
import { playBots } from './bots.ts';
import { type Command, runCommand } from './commands.ts';
import { type Holder, type Info, type Ledger, withHolder, withInfo } from './ledger.ts';
import { begin, depart, giveUp, join } from './lifecycle.ts';
import {
  earlierAnswer,
  MOVE_WINDOW,
  MoveQueue,
  type PlayerMove,
  runMove,
  runServerMove,
  type SubmittedMove,
  withAnswer,
} from './moves.ts';
import type { Pages } from './pages.ts';
import { answerRequest, type MoveRequest } from './requests.ts';
import { type MatchEvent, type Problem, RuleRunner, type RunnerSettings } from './rule-runner.ts';
import { type Applicant, dropsIn, graceMsOf, isDeserted, longestAway, withPlayer, withPresence } from './seats.ts';
import { Views } from './views.ts';

export interface MatchSettings extends RunnerSettings {
  /** Where in each period, from 0 to 1, ticks fall. Matches with the same phase tick together. */
  readonly phase?: number;
}

/** What has happened since the last `drain()`, beside the changes that `state` and `info` show. */
export interface Outcome {
  readonly events: readonly MatchEvent[];
  readonly answers: readonly { seat: Seat; number: number; answer: Answer }[];
  readonly problems: readonly Problem[];
}

/** A match that falls further behind than this skips the time instead of running the ticks in a rush. */
const MAX_LAG_MS = 1000;
/** How far ahead an input or move may be scheduled. */
const MAX_LEAD_MS = 2000;
/** A match whose every tick has failed for this long is ended. */
const MAX_FAILING_MS = 5000;
const GATHER_MS = 1000;
const BOT_DELAY_MS = 500;

const NOTHING: Outcome = { events: [], answers: [], problems: [] };

/**
 * One match of a game, from its first seat to its result. It does no I/O and reads no clock: its owner passes
 * the time in, calls `advance` at `dueAt`, and sends on what `drain` returns.
 */
export class Match {
  readonly views: Views;
  /** Only in a game with a search bot. The owner has each thought worked out, and passes the result to `decide`. */
  readonly thoughts: Thoughts | undefined;
  readonly #runner: RuleRunner;
  readonly #phase: number;
  readonly #queue = new MoveQueue();
  #answers: Outcome['answers'][number][] = [];
  #pausedAt: number | undefined;
  #startAt = Infinity;
  #botsAt = Infinity;
  #failedTicks = 0;
  /** The host that the game was last told of. */
  #host: Seat | undefined;
  /** The ledger that the two deadlines were last worked out from. Most ticks do not change it. */
  #reckoned: Ledger | undefined;
  #graceDeadline = Infinity;
  #alarmDeadline = Infinity;

  constructor(
    readonly rules: Rules,
    settings: MatchSettings,
    now: number,
  ) {
    this.#runner = new RuleRunner(validated(rules), settings);
    this.#phase = settings.phase ?? 0;
    this.views = new Views(this.#runner);
    this.thoughts = typeof rules.game.bot === 'object' ? rules.game.bot.attend(this.#runner, this.views) : undefined;
    this.#host = this.info.host;
    if (this.ticking) this.#alignTicks(now);
    this.#changed(now);
  }

  /** The committed state, secrets included. It is immutable, and shares with earlier ones all that is unchanged. */
  get state(): Row {
    return this.#runner.state;
  }

  get ledger(): Ledger {
    return this.#runner.ledger;
  }

  get info(): Info {
    return this.ledger.info;
  }

  get tick(): number {
    return this.#runner.tick;
  }

  /** The dice, for a test to fix. */
  get random(): Random {
    return this.#runner.random;
  }

  get pages(): Pages | undefined {
    return this.#runner.pages;
  }

  /** Whether no person holds a seat, and it is no world that goes on without them. */
  get deserted(): boolean {
    return isDeserted(this.ledger);
  }

  /** Whether the match is running in real time. */
  get ticking(): boolean {
    return this.info.status === 'playing' && !!this.rules.periodMs;
  }

  /** When `advance` next has something to do. */
  get dueAt(): number {
    if (this.#pausedAt !== undefined) return Infinity;
    if (this.ticking) return this.#timeOf(this.tick + 1);
    return Math.min(this.#startAt, this.#botsAt, this.#alarmAt(), this.#graceEndsAt(), this.#thoughtsEndAt());
  }

  /** How early something for `tick` is, if it arrives `now`. */
  leadMs(tick: number, now: number): number | undefined {
    if (!this.ticking || this.#pausedAt !== undefined) return undefined;
    return Math.round(Math.max(-1e6, Math.min(this.#timeOf(tick) - now, 1e6)));
  }

  elapsedMs(now: number): number {
    const running = this.info.status === 'playing' && !this.rules.periodMs;
    return Math.max(this.#runner.elapsedMs, running ? (this.#pausedAt ?? now) - this.ledger.origin : 0);
  }

  holder(seat: Seat): Holder | undefined {
    return this.ledger.holders.get(seat);
  }

  /** Seats someone, or throws a `Refusal`. With `awaySince`, the seat is kept for the grace period from then. */
  sit(applicant: Applicant, now: number, awaySince?: number): Seat {
    this.#setTime(now);
    const seat = join(this.#runner, applicant, awaySince);
    this.#changed(now);
    return seat;
  }

  /** Does what a seat asks of the match itself, or throws a `Refusal`. */
  command(seat: Seat, command: Command, now: number): void {
    this.#setTime(now);
    runCommand(this, this.#runner, seat, command, now);
    this.#changed(now);
  }

  /** Starts now, instead of when the match would by itself. */
  start(now: number): void {
    if (this.rules.periodMs) this.#alignTicks(now);
    else this.#moveOrigin(now);
    begin(this.#runner);
    this.#changed(now);
  }

  /** The seat's player is back. With `anew` it is another page, whose moves follow on from the last one answered. */
  connect(seat: Seat, now: number, anew: boolean): void {
    if (anew) {
      const claim = this.ledger.serial + 1;
      this.#runner.ledger = withHolder({ ...this.ledger, serial: claim }, seat, { claim });
      this.#queue.forget(seat);
    }
    this.#setPresence(seat, undefined, now);
  }

  /** The seat's player is gone, and has the grace period from `since` to come back. */
  drop(seat: Seat, now: number, since = now): void {
    this.#setPresence(seat, since, now);
  }

  /** Stops the match's clock, and that of each grace period. Moves wait until `resume`. */
  pause(now: number): void {
    this.#pausedAt ??= now;
  }

  resume(now: number): void {
    if (this.#pausedAt === undefined) return;
    const pausedMs = now - this.#pausedAt;
    if (this.ticking) this.#alignTicks(now);
    else this.#moveOrigin(this.ledger.origin + pausedMs);
    for (const [seat, { awaySince }] of this.ledger.holders)
      if (awaySince !== undefined && awaySince < now)
        this.#runner.ledger = withHolder(this.ledger, seat, { awaySince: Math.min(awaySince + pausedMs, now) });
    this.#pausedAt = undefined;
    if (!this.ticking) for (const move of this.#queue.take(Infinity)) this.#answer(move);
    this.#changed(now);
  }

  leave(seat: Seat, now: number): void {
    this.#setTime(now);
    this.#queue.forget(seat);
    depart(this.#runner, seat);
    this.#changed(now);
  }

  /** For a shared device, where each person in a simultaneous turn has a clock of their own. */
  moveTurnEnd(endsAtMs: number): void {
    this.#runner.ledger = { ...this.ledger, turn: { ...this.ledger.turn, endsAtMs } };
  }

  callOffRematch(): void {
    for (const seat of this.info.seats.keys())
      this.#runner.ledger = withPlayer(this.ledger, seat, { rematch: false, choice: undefined });
  }

  announceRematch(id: string): void {
    this.#runner.ledger = withInfo(this.ledger, { next: id });
  }

  /** Holds `input`, a checked snapshot, from `tick` on. A late one applies on the next tick. */
  setInput(seat: Seat, tick: number, input: Row, now: number): void {
    if (this.ticking) this.#runner.inputs!.schedule(seat, this.#withinReach(tick), input, now);
  }

  /** Takes a move. One that was taken before is only answered again. Throws a `Refusal` at a number out of order. */
  submit(move: SubmittedMove, now: number): void {
    const { seat, number } = move;
    const holder = this.holder(seat)!;
    if (number <= holder.lastMove) {
      this.#answers.push({ seat, number, answer: earlierAnswer(holder, number) });
      return;
    }
    const expected = (this.#queue.lastOf(seat)?.number ?? holder.lastMove) + 1;
    if (number < expected) return;
    if (number > expected) refuse('bad-move-number', `Move ${number} came before move ${expected}.`);
    if (number > holder.lastMove + MOVE_WINDOW) refuse('bad-move-number', `Over ${MOVE_WINDOW} moves are unanswered.`);
    if (this.ticking || this.#pausedAt !== undefined)
      return this.#queue.add({ ...move, tick: this.#withinReach(move.tick) });
    this.#atOnce(now, () => this.#answer(move));
  }

  /** Makes a move at once, even between ticks, and answers it. A request that is repeated is only answered again. */
  request(move: MoveRequest, now: number): Answer {
    return this.#atOnce(now, () => answerRequest(this.#runner, move));
  }

  /** Makes a move at once, even between ticks, with no record of its answer. */
  play(move: PlayerMove, now: number): Answer {
    return this.#atOnce(now, () => runMove(this.#runner, move));
  }

  /** Makes the best move of a search bot's `ranking`, unless the match has moved on since the thought began. */
  decide(thought: Thought, ranking: Ranking, now: number): void {
    // The bot thinks again when the match resumes.
    if (this.#pausedAt !== undefined) return this.thoughts!.forget(thought);
    this.#atOnce(now, () => this.thoughts!.conclude(thought, ranking));
  }

  /** `args` is a checked snapshot. */
  serverMove(name: string, args: Row, now: number): Answer {
    return this.#atOnce(now, () => runServerMove(this.#runner, name, args));
  }

  /** Ends the match from outside its rules, unless it is over. */
  end(result: Result, now: number): Answer {
    return this.#atOnce(now, () => this.#runner.run('end', undefined, (_state, { end }) => end(result)));
  }

  /** The application has dealt with this one of `ledger.unhandled`. */
  handled(number: number): void {
    this.#runner.ledger = { ...this.ledger, unhandled: this.ledger.unhandled.with(number, ABSENT) };
  }

  /** Does what is due by `now`, but at most one tick. */
  advance(now: number): void {
    if (this.#pausedAt !== undefined) return;
    while (this.#graceEndsAt() <= now) {
      const { holders } = this.ledger;
      const since = longestAway(holders);
      const [seat] = [...holders].find(([, { awaySince }]) => awaySince === since)!;
      this.leave(seat, now);
    }
    if (this.#startAt <= now) this.start(now);
    else if (this.ticking) {
      if (this.#timeOf(this.tick + 1) <= now) this.#runTick(now);
    } else if (this.#alarmAt() <= now) {
      this.#setTime(this.#alarmAt());
      ringAlarm(this.#runner);
      this.#changed(now);
    } else if (this.#botsAt <= now) {
      const { state, ledger } = this.#runner;
      this.#botsAt = Infinity;
      this.#setTime(now);
      if (this.thoughts) this.thoughts.begin(now);
      else playBots(this.#runner, this.views);
      if (state !== this.state || ledger !== this.ledger) this.#changed(now);
    } else if (this.#thoughtsEndAt() <= now) this.decide(this.thoughts!.overdue(), [], now);
  }

  drain(): Outcome {
    const runner = this.#runner;
    if (!runner.events.length && !runner.problems.length && !this.#answers.length) return NOTHING;
    return { events: runner.events.splice(0), answers: this.#answers.splice(0), problems: runner.problems.splice(0) };
  }

  #atOnce(now: number, act: () => Answer): Answer {
    // A deadline that has passed counts, even if the owner's timer has not fired yet.
    while (!this.ticking && this.#pausedAt === undefined && this.#alarmAt() <= now) this.advance(now);
    this.#setTime(now);
    const answer = act();
    if (answer.ok) this.#changed(now);
    return answer;
  }

  #timeOf(tick: number): number {
    return this.ledger.origin + tick * this.rules.periodMs!;
  }

  #setTime(now: number): void {
    this.#runner.elapsedMs = this.elapsedMs(now);
  }

  #moveOrigin(origin: number): void {
    this.#runner.ledger = { ...this.ledger, origin };
  }

  /** Puts the next tick within a period from now, on this match's phase. */
  #alignTicks(now: number): void {
    const periodMs = this.rules.periodMs!;
    this.#moveOrigin((Math.floor(now / periodMs - this.#phase) + this.#phase - this.tick) * periodMs);
  }

  #thoughtsEndAt(): number {
    return this.thoughts?.dueAt ?? Infinity;
  }

  #graceEndsAt(): number {
    this.#reckon();
    return this.#graceDeadline;
  }

  #reckon(): void {
    if (this.#reckoned === this.ledger) return;
    const ledger = (this.#reckoned = this.ledger);
    this.#graceDeadline = longestAway(ledger.holders) + graceMsOf(this.rules, ledger.info);
    this.#alarmDeadline = nextAlarmMs(ledger);
  }

  #withinReach(tick: number): number {
    return Math.min(
      Math.max(tick, this.tick + 1),
      this.tick + 1 + Math.ceil(MAX_LEAD_MS / (this.rules.periodMs ?? Infinity)),
    );
  }

  #setPresence(seat: Seat, awaySince: number | undefined, now: number): void {
    this.#runner.inputs?.release(seat);
    this.#runner.ledger = withPresence(this.ledger, seat, awaySince);
    this.#changed(now);
  }

  /** Works out what a change of seats or state has made due. */
  #changed(now: number): void {
    if (this.info.host !== this.#host) this.#tellOfHost(now);
    const { status, seats, hosted } = this.info;
    const { players, botDelayMs = BOT_DELAY_MS } = this.rules.game;
    const ready = status === 'waiting' && !hosted && seats.size >= players.min && this.#graceEndsAt() === Infinity;
    this.#startAt = ready ? Math.min(this.#startAt, now + this.#gatherMs()) : Infinity;
    const thinking = status === 'playing' && !this.rules.periodMs && this.#hasBots();
    this.#botsAt = thinking ? Math.min(this.#botsAt, now + botDelayMs) : Infinity;
    if (status === 'over') for (const move of this.#queue.take(Infinity)) this.#answer(move);
  }

  #gatherMs(): number {
    const { rules, info } = this;
    const { max, gatherMs } = rules.game.players;
    if (info.seats.size >= max || info.access === 'reserved') return 0;
    return gatherMs ?? (dropsIn(rules, info) ? 0 : GATHER_MS);
  }

  #tellOfHost(now: number): void {
    const { onHost } = this.rules.game;
    this.#host = this.info.host;
    this.#setTime(now);
    if (onHost && this.info.status === 'playing') this.#runner.run('onHost', undefined, onHost);
  }

  #hasBots(): boolean {
    return !!this.rules.game.bot && [...this.info.seats.values()].some(({ bot }) => bot);
  }

  #runTick(now: number): void {
    const runner = this.#runner;
    const periodMs = this.rules.periodMs!;
    runner.pages?.turn(this.views);
    runner.past?.add(runner.state);
    runner.elapsedMs = (++runner.tick * 1000) / this.rules.game.tickRate!;
    if (now - this.#timeOf(runner.tick) > MAX_LAG_MS) this.#alignTicks(now);
    runner.inputs!.advance(runner.tick, now);
    if (this.rules.game.bot) playBots(runner, this.views);
    for (const move of this.#queue.take(runner.tick)) this.#answer(move);
    while (this.#alarmMs() <= Math.round(runner.elapsedMs)) ringAlarm(this.#runner);
    if (this.ticking) this.#failedTicks = runner.runTick().ok ? 0 : this.#failedTicks + 1;
    if (this.#failedTicks * periodMs >= MAX_FAILING_MS) giveUp(runner);
    if (!this.ticking) this.#changed(now);
  }

  #answer(move: SubmittedMove): Answer {
    this.#runner.seenTick = move.seenTick;
    const answer = move.refusal ?? runMove(this.#runner, move);
    this.#runner.seenTick = undefined;
    this.#runner.ledger = withAnswer(this.ledger, move, answer);
    this.#answers.push({ seat: move.seat, number: move.number, answer });
    return answer;
  }

  /** The `elapsedMs` of the next timer or turn time-out. */
  #alarmMs(): number {
    this.#reckon();
    return this.#alarmDeadline;
  }

  #alarmAt(): number {
    return this.info.status === 'playing' ? this.ledger.origin + this.#alarmMs() : Infinity;
  }
}
