import type { Random, Seat } from '@game/core';
import {
  admits,
  type Match,
  openRoles,
  type PlayerMove,
  type Row,
  rulesOf,
  snapshotOf,
  type Terms,
} from '@game/core/engine';
import { randomValue } from '../random-value.ts';
import { type Findings, type Report, reportProblem } from './findings.ts';
import { Players } from './players.ts';
import { Predictions } from './prediction.ts';
import { type Action, failed, matchFor, ruleOf, savedOf, type Step, take, tell } from './steps.ts';
import type { Watched } from './watched.ts';

export interface Plan {
  readonly seed: number;
  readonly terms: Terms;
  readonly players: number | undefined;
  /** How many ticks, or else moves and timers, it may last. */
  readonly steps: number;
  /** It only tries to reach an end, so nobody leaves and commits are not audited. */
  readonly hasty: boolean;
}

/** A step to look into afterwards, with those that led to it. */
export interface Sample {
  readonly step: Step;
  readonly story: readonly Step[];
}

const USUAL_MOST_PLAYERS = 8;
const STORY_STEPS = 5;
const MOST_FAILURES = 20;
/** After this many refusals in a row, something else has to happen. */
const PATIENCE = 300;
/** A tick runs this long after it is due, which no rounding can undo. */
const LATE_MS = 0.001;

/** One match of random play. Its seed decides all that happens. */
export class Playthrough {
  readonly samples: Sample[] = [];
  /** The moves that were accepted. */
  readonly made = new Set<string>();
  /** What a fault that is found now has followed. */
  story: readonly Step[] = [];
  steps = 0;
  /** `stalled` if no move could be found, though there may be one. */
  outcome: 'unopened' | 'unfinished' | 'stalled' | 'broken' | 'forfeited' | 'ended' = 'unopened';
  #match!: Match;
  #players!: Players;
  readonly #predictions: Predictions;
  readonly #occurrences = new Map<string, number>();
  readonly #inputs = new Map<Seat, Row>();
  readonly #left: Seat[] = [];
  /** How many of the choices are the bot's, and how likely a player is to come or go at each step. */
  readonly #skill: number;
  readonly #churn: number;
  #now = 0;
  #joined = 0;
  #failures = 0;

  constructor(
    private readonly watched: Watched,
    private readonly plan: Plan,
    private readonly random: Random,
    private readonly findings: Findings,
  ) {
    const { game, periodMs } = rulesOf(watched.game);
    this.#predictions = new Predictions(watched.rules, this.report);
    this.#skill = typeof game.bot === 'function' ? random.pick(plan.hasty ? [0.9] : [0, 0.5, 0.9, 1]) : 0;
    this.#churn = plan.hasty || random.chance(0.6) ? 0 : periodMs ? 0.01 : 0.08;
  }

  readonly report: Report = (kind, message) =>
    this.findings.add({ kind, message, seed: this.plan.seed, after: this.story.map(tell) });

  *play(): Generator<void> {
    if (!this.#open()) return;
    const { info } = this.#match;
    this.outcome = info.result ? 'broken' : 'unfinished';
    while (this.outcome === 'unfinished' && this.steps++ < this.plan.steps) {
      if (this.random.chance(this.#churn)) this.#comeOrGo();
      else if (this.#match.ticking) this.#tick();
      else yield* this.#turn();
      if (this.#match.info.result) this.outcome = this.#left.length ? 'forfeited' : 'ended';
      if (this.#failures >= MOST_FAILURES) this.outcome = 'broken';
      yield;
    }
  }

  #open(): boolean {
    const { watched, plan, random } = this;
    if (!this.#take({ type: 'open', terms: plan.terms }).after) return false;
    const match = this.#match;
    this.#players = new Players(watched, match, random, this.report);
    const { min, max } = watched.rules.game.players;
    const wanted = plan.players ?? random.int(min, Math.min(max, Math.max(min, USUAL_MOST_PLAYERS)));
    if (this.#churn && wanted > 1 && this.#join() && this.#join())
      this.#take({ type: 'leave', seat: random.int(1, 2) });
    for (let tries = 0; match.info.seats.size < wanted && tries < wanted + MOST_FAILURES; tries++) this.#join();
    return match.info.seats.size >= min && match.info.status === 'waiting' && !!this.#take({ type: 'start' });
  }

  #join(): boolean {
    const { random } = this;
    const { rules, info } = this.#match;
    const roles = openRoles(rules, info);
    const bot = !!rulesOf(this.watched.game).game.bot && !!info.host && random.chance(0.4);
    const applicant = {
      name: `${bot ? 'Bot' : 'Player'} ${++this.#joined}`,
      owner: bot ? undefined : `${this.#joined}`,
      role: roles.length ? random.pick(roles) : undefined,
      data: snapshotOf<Row>(rules.joinData, randomValue(rules.joinData, random), 'joinData'),
    };
    return this.#take({ type: 'join', applicant }).answer.ok;
  }

  #comeOrGo(): void {
    const { rules, info } = this.#match;
    if (admits(rules, info) && (!info.seats.size || this.random.chance(0.5))) return void this.#join();
    const people = [...info.seats].filter(([, { bot }]) => !bot);
    if (!people.length) return;
    const [seat] = this.random.pick(people);
    if (this.random.chance(0.5)) {
      this.#take({ type: 'drop', seat });
      if (!this.#match.info.result) this.#take({ type: 'return', seat });
      return;
    }
    this.#left.push(seat);
    this.#inputs.delete(seat);
    this.#players.forget(seat);
    this.#take({ type: 'leave', seat });
  }

  #tick(): void {
    const { random } = this;
    const match = this.#match;
    const { game, periodMs } = match.rules;
    const seats = [...match.info.seats.keys()];
    const twiceASecond = Math.min(periodMs! / 500, 0.5);
    for (const seat of seats) {
      const { chosen = [], input } = this.#skill ? this.#players.ofBot(seat, this.#now) : {};
      if (input) this.#inputs.set(seat, input);
      for (const move of chosen) this.#move(move);
      const whim = twiceASecond * (1 - this.#skill);
      if (game.input && random.chance(whim)) this.#inputs.set(seat, this.#players.anyInput());
      if (random.chance(2 * whim)) this.#move(this.#randomMove(seat));
    }
    if (random.chance(twiceASecond / 10)) this.#serverMove();
    if (!match.ticking) return;
    if (game.step && seats.length && !this.plan.hasty && random.chance(0.25))
      this.#predictions.tick(match, random.pick(seats), this.#inputs);
    this.#now = match.dueAt + LATE_MS;
    this.#take({ type: 'tick', inputs: new Map(this.#inputs) });
  }

  /** Makes one move that is accepted, or runs the next timer. */
  *#turn(): Generator<void> {
    const { random } = this;
    const match = this.#match;
    const wait = (): void => {
      this.#now = Math.max(this.#now, match.dueAt);
      this.#take({ type: 'wait' });
    };
    const later = this.#now + random.int(0, 1500);
    if (match.dueAt <= later || (match.dueAt < Infinity && random.chance(0.05))) return wait();
    this.#now = later;
    if (!this.plan.hasty && this.#isDue('search')) this.#players.search(later);
    if (random.chance(0.05) && this.#serverMove()) return;

    const seats = [...match.info.seats.keys()];
    const byBot = (seat: Seat): boolean =>
      this.#players.ofBot(seat, later).chosen.filter((move) => this.#move(move)).length > 0;
    for (let tries = 0; tries < PATIENCE && this.#failures < MOST_FAILURES; tries++) {
      const movers = match.ledger.turn.seats;
      const seat = random.pick(movers.length && random.chance(0.8) ? movers : seats);
      // A game whose moves are hard to hit on gets on by its bot.
      const skilled = tries < 4 ? random.chance(this.#skill) : tries % 16 === 0;
      if (skilled ? byBot(seat) : this.#move(this.#randomMove(seat))) return;
      if (tries > PATIENCE / 10 && match.dueAt < Infinity) return wait();
      yield;
    }
    if (this.#failures) return void (this.outcome = 'broken');
    const listed = seats.flatMap((seat) => this.#players.listed(seat));
    if (listed.some((move) => this.#move(move)) || seats.some(byBot)) return;
    const every = this.#players.everyMove();
    for (const action of every ?? []) {
      if (this.#take(action).answer.ok) return;
      yield;
    }
    if (every ?? match.rules.game.legalMoves) this.#reportDeadlock();
    else this.outcome = 'stalled';
  }

  #reportDeadlock(): void {
    const { rules, ledger } = this.#match;
    const { seats } = ledger.turn;
    const who = !rules.turns
      ? 'no seat has a move'
      : seats.length
        ? `seat ${seats.join(' and ')} is to move, but has no move`
        : "it is nobody's turn";
    const left = this.#left.length ? `, now that seat ${this.#left.join(' and ')} has left` : '';
    const last = this.story.findLast(({ answer }) => answer.ok)!;
    this.report(
      'endless',
      `The match is stuck after ${ruleOf(last)}${left}: ${who}, and no timer is set. Call end(), or pass the turn`,
    );
    this.outcome = 'broken';
  }

  #randomMove(seat: Seat): PlayerMove | undefined {
    const listed = this.random.chance(0.8) ? this.#players.listed(seat) : [];
    return listed.length ? this.random.pick(listed) : this.#players.anyMove(seat);
  }

  #serverMove(): boolean {
    const action = this.#players.anyServerMove();
    return !!action && !this.#match.info.result && this.#take(action).answer.ok;
  }

  #move(move: PlayerMove | undefined): boolean {
    if (!move || this.#match.info.result) return false;
    if (!this.plan.hasty) this.#predictions.move(this.#match, move, this.#now);
    const { ok } = this.#take({ type: 'move', ...move }).answer;
    if (ok) this.made.add(move.name);
    return ok;
  }

  #take(action: Action): Step {
    const { watched, plan } = this;
    const before = action.type === 'open' ? undefined : savedOf(this.#match, this.#now);
    const attempt = { action, before, now: this.#now, dice: this.random.int(0, 2 ** 48) };
    const earlier = this.story;
    // A fault that is noticed within the rule has this action as the last of its story.
    this.story = [
      ...earlier,
      { ...attempt, after: undefined, answer: { ok: true }, events: [], problems: [], rolled: false },
    ];
    const step = take(watched, attempt, () => (this.#match ??= matchFor(watched, attempt, !plan.hasty)));
    const story = (this.story = [...earlier.slice(1 - STORY_STEPS), step]);
    for (const problem of [...step.problems, ...this.#look()]) {
      if (problem.level === 'error') reportProblem(problem, this.report);
      else this.findings.warn(problem.message);
    }
    // What was refused changed nothing, so it explains nothing that comes later.
    if (!step.answer.ok) this.story = earlier;
    if (failed(step)) this.#failures++;
    else if (!plan.hasty && step.after && this.#isDue(kindOf(step))) this.samples.push({ step, story });
    return step;
  }

  /** Runs the visibility rules for one viewer, and returns their problems. */
  #look(): Step['problems'] {
    const match = this.#match;
    if (!match || this.plan.hasty) return [];
    const viewers = [...match.info.seats.keys(), ...(match.rules.game.spectators ? [undefined] : [])];
    if (viewers.length) {
      const viewer = this.random.pick(viewers);
      match.views.view(viewer);
      match.views.events(this.story.at(-1)!.events, viewer);
    }
    return match.drain().problems;
  }

  /** True one time in n at the nth, so that what is rare is always looked into, and what is common costs little. */
  #isDue(kind: string): boolean {
    const count = (this.#occurrences.get(kind) ?? 0) + 1;
    this.#occurrences.set(kind, count);
    return this.random.chance(1 / count);
  }
}

/** The same for steps that took the same way through the rules, as far as can be told from outside. */
function kindOf(step: Step): string {
  const { action, before, after, answer, events } = step;
  const changed = Object.keys(after!.state).filter((name) => after!.state[name] !== before?.state[name]);
  const rule = action.type === 'tick' ? 'tick' : ruleOf(step);
  return [rule, answer.ok || answer.code, ...new Set(events.map(({ type }) => type)), ...changed].join();
}
