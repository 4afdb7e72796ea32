import type { JoinContext, TurnControl } from '../context.ts';
import type { Random } from '../random.ts';
import { clip, MAX_CODE_LENGTH } from '../refusal.ts';
import type { Catalogue } from '../rules.ts';
import type { Shape } from '../schema/infer.ts';
import type { ObjectNode, Row } from '../schema/nodes.ts';
import { insist, nodeOf, type Seat, t } from '../schema/t.ts';
import { snapshotOf } from '../state/capture.ts';
import { sameOf } from '../state/same.ts';
import { EMPTY_MAP } from '../state/sorted.ts';
import { scrambledId } from './ids.ts';
import { type Ledger, withResult } from './ledger.ts';
import type { RuleRunner } from './rule-runner.ts';
import { withoutTimers, withTimer } from './timers.ts';
import { seatList, turnGiven, turnPassed, turnWithout } from './turns.ts';

const SEATS = /* @__PURE__ */ nodeOf(/* @__PURE__ */ t.list(/* @__PURE__ */ t.seat()));

function declared(catalogue: Catalogue, field: string, name: string): ObjectNode {
  const node = catalogue.get(name);
  insist(node, `${String(name)} is not one of the game's ${field}`);
  return node;
}

type AnyContext = JoinContext<{
  events: Record<string, Shape>;
  timers: Record<string, Shape>;
  roles: Record<string, number>;
}>;

export type RuleContext = Omit<{ -readonly [Name in keyof AnyContext]: AnyContext[Name] }, 'seat'> & {
  seat?: Seat;
  rewind(map: unknown): unknown;
};

/** A match's context, which `refresh` prepares for each rule. It is a plain object, so rules may spread it. */
export function createContext(runner: RuleRunner, random: Random): RuleContext {
  const { rules, ledger } = runner;
  return {
    seat: undefined,
    data: {},
    tick: 0,
    elapsedMs: 0,
    dt: (rules.periodMs ?? 0) / 1000,
    options: ledger.info.options,
    seats: ledger.info.seats,
    host: undefined,
    inputs: EMPTY_MAP,
    random,
    turn: new TurnHandle(runner),
    rewind: (map) => runner.rewind(map),

    nextId() {
      const { idKey, ids } = runner.ledger;
      runner.record((current) => ({ ...current, ids: ids + 1 }));
      return scrambledId(idKey, ids);
    },

    end({ winners, reason }) {
      const result = {
        winners: seatList(snapshotOf<Seat[]>(SEATS, winners, 'winners')),
        reason: reason === undefined ? reason : clip(reason, MAX_CODE_LENGTH),
      };
      whileRunning(runner, (current) => withResult(current, result));
    },

    emit(type, data, audience) {
      // An audience whose `to` turns out undefined is nobody, never everybody.
      const to = audience && seatList(audience.to);
      runner.emit({ type, data: snapshotOf(declared(rules.events, 'events', type), data, `events.${type}`), to });
    },

    after(delayMs: number, type: string, args: unknown = {}) {
      // At least 1 ms, so that a timer which sets itself again cannot hold the match for ever.
      const dueMs = Math.round(runner.elapsedMs + Math.max(delayMs, 1));
      insist(Number.isSafeInteger(dueMs), `after() needs a delay in milliseconds, not ${delayMs}`);
      const data = snapshotOf<Row>(declared(rules.timers, 'timers', type), args, `timers.${type}`);
      whileRunning(runner, (current) => withTimer(current, { dueMs, type, data }));
    },

    cancel(type, args) {
      const node = declared(rules.timers, 'timers', type);
      const data = args && snapshotOf(node, args, `timers.${type}`);
      whileRunning(runner, (current) =>
        withoutTimers(current, (timer) => timer.type === type && (!data || sameOf(node)(timer.data, data))),
      );
    },
  };
}

export function refresh(
  context: RuleContext,
  { tick, elapsedMs, ledger, inputs }: RuleRunner,
  seat?: Seat,
): RuleContext {
  context.seat = seat;
  context.tick = tick;
  context.elapsedMs = elapsedMs;
  context.seats = ledger.info.seats;
  context.host = ledger.info.host;
  if (inputs) context.inputs = inputs.current;
  return context;
}

/** The first `end` stands, and nothing is scheduled after it. */
function whileRunning(runner: RuleRunner, next: (ledger: Ledger) => Ledger): void {
  runner.record((ledger) => (ledger.info.status === 'over' ? ledger : next(ledger)));
}

class TurnHandle implements TurnControl {
  readonly #runner: RuleRunner;

  constructor(runner: RuleRunner) {
    this.#runner = runner;
  }

  get seat(): Seat | undefined {
    return this.#runner.ledger.turn.seat;
  }

  get seats(): readonly Seat[] {
    return this.#runner.ledger.turn.seats;
  }

  get endsAtMs(): number | undefined {
    return this.#runner.ledger.turn.endsAtMs;
  }

  next(): void {
    this.#change((ledger, { rules, elapsedMs }) => turnPassed(rules, ledger, elapsedMs));
  }

  set(seats: Seat | Iterable<Seat>): void {
    const wanted = snapshotOf<Seat[]>(SEATS, seatList(seats), 'turn.set()');
    this.#change((ledger, { rules, elapsedMs }) => turnGiven(rules, ledger, wanted, elapsedMs));
  }

  done(seat: Seat): void {
    this.#change((ledger) => turnWithout(ledger, seat));
  }

  #change(next: (ledger: Ledger, runner: RuleRunner) => Ledger): void {
    insist(this.#runner.rules.turns, 'This game has no turns: set turns: true');
    whileRunning(this.#runner, (ledger) => next(ledger, this.#runner));
  }
}
