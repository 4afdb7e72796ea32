import { diceOf, type Random, type Seed, type Stream, streamOf } from '../random.ts';
import { type Answer, isRefusal, refused, type Refused } from '../refusal.ts';
import { completed, contentOf, type Rules } from '../rules.ts';
import { once, type Row } from '../schema/nodes.ts';
import { insist, type Seat } from '../schema/t.ts';
import { type FieldAccess, loopAccess } from '../state/access.ts';
import { Audit } from '../state/audit.ts';
import { SchemaError, snapshotOf } from '../state/capture.ts';
import { Store } from '../state/store.ts';
import { thaw } from '../state/restore.ts';
import { EMPTY_MAP } from '../state/sorted.ts';
import { History } from './history.ts';
import { Inputs } from './inputs.ts';
import { type Ledger, newLedger, type Terms } from './ledger.ts';
import { OK } from './moves.ts';
import { pagedFieldsOf, Pages } from './pages.ts';
import { Past } from './past.ts';
import { createContext, refresh, type RuleContext } from './rule-context.ts';

export interface MatchEvent {
  readonly type: string;
  readonly data: unknown;
  /** Everyone, if `undefined`. */
  readonly to?: readonly Seat[];
}

/** A fault in the game's own code. It is for the log, and never for a client. */
export interface Problem {
  readonly level: 'error' | 'warn';
  readonly message: string;
  readonly cause?: unknown;
}

/** All that must be kept of a match for it to go on later. */
export interface Saved {
  readonly state: Row;
  readonly ledger: Ledger;
  readonly tick: number;
  readonly elapsedMs: number;
}

export interface RunnerSettings {
  readonly seed: Seed;
  /** The terms of a new match, or a match to go on with. */
  readonly from: Terms | Saved;
  /** The names of the events to keep in the ledger until they are handled. */
  readonly kept?: ReadonlySet<string>;
  readonly access?: FieldAccess;
  /** Compares the whole state at each commit, to name missed and aliased writes and distorted motion. */
  readonly audit?: boolean;
}

const ID_KEY_WORDS = [0, 1, 2, 3, 4, 5, 6, 7];

const allowsUndo = /* @__PURE__ */ once(({ game }: Rules) =>
  Object.values(game.moves ?? {}).some(({ steps }) => steps),
);

const neutralContentOf = /* @__PURE__ */ once((rules: Rules) => completed(contentOf(rules), 'content'));

export const RULE_FAILED: Refused = { ok: false, code: 'error', message: 'Something went wrong in the game.' };

/** Runs a game's rules, each as a transaction: all that it did is committed, or none of it. */
export class RuleRunner {
  ledger: Ledger;
  tick = 0;
  elapsedMs = 0;
  events: MatchEvent[] = [];
  problems: Problem[] = [];
  /** Only in a real-time game. */
  readonly inputs: Inputs | undefined;
  /** Only in a game that allows undo. */
  readonly history: History | undefined;
  /** Only in a game that rewinds. It ends with the tick before the one that is running. */
  readonly past: Past | undefined;
  /** Only in a game with a paged or a remembered map. */
  readonly pages: Pages | undefined;
  /** That of the move that is running. */
  seenTick: number | undefined = undefined;
  readonly #kept: ReadonlySet<string> | undefined;
  readonly #store: Store;
  readonly #audit: Audit | undefined;
  readonly #stream: Stream;
  /** A turn-based match makes one for each rule, since keeping it would take a quarter more memory. */
  #context: RuleContext | undefined;
  /** The rule that is running. */
  #rule: string | undefined;

  /** For a new match it runs `setup`, and throws if that does. */
  constructor(
    readonly rules: Rules,
    { seed, from, access = loopAccess, audit, kept }: RunnerSettings,
  ) {
    this.#stream = streamOf(seed);
    this.inputs = rules.periodMs ? new Inputs(rules.neutralInput) : undefined;
    this.history = allowsUndo(rules) ? new History(this) : undefined;
    this.past = rules.game.rewindMs && rules.periodMs ? new Past(rules) : undefined;
    this.#kept = kept;
    if ('ledger' in from) {
      this.ledger = from.ledger;
      this.tick = from.tick;
      this.elapsedMs = from.elapsedMs;
      for (const seat of from.ledger.holders.keys()) this.inputs?.release(seat);
    } else {
      const { int } = diceOf(this.#stream);
      this.ledger = newLedger(
        rules.game.persistent
          ? { ...from, founder: from.founder ?? '', hosted: false }
          : { ...from, founder: undefined },
        ID_KEY_WORDS.map(() => int(0, 2 ** 30 - 1)),
      );
    }
    if (rules.periodMs) this.#context = this.#contextFor();
    this.#audit = audit ? new Audit((message) => this.problems.push({ level: 'warn', message })) : undefined;
    this.#store = new Store(rules.state, access, 'ledger' in from ? from.state : this.#setUp());
    this.pages = pagedFieldsOf(rules).length || rules.game.remembered ? new Pages(this) : undefined;
  }

  /** The committed state, secrets included. */
  get state(): Row {
    return this.#store.snapshot;
  }

  /** The dice that every rule from now on is given, so that a caller may load them. */
  get random(): Random {
    return (this.#context ??= this.#contextFor()).random;
  }

  /** Goes back to a new state from `setup`, with no timers. */
  restart(): void {
    this.ledger = { ...this.ledger, timers: EMPTY_MAP };
    this.#store.rebuild(this.#setUp());
    this.pages?.adopt();
  }

  rewind(map: unknown): unknown {
    insist(this.past, 'rewind() needs a game with a tickRate and rewindMs');
    // A bot, or a request, has no screen, and is judged by the present.
    return this.seenTick === undefined ? map : this.past.rewind(this.#store.live, map, this.tick - 1 - this.seenTick);
  }

  /** Goes back to an earlier commit. */
  restore(state: Row, ledger: Ledger): void {
    this.ledger = ledger;
    this.#store.reset(state);
  }

  /** `rule` may return what the game's function did: a promise is a fault, since its effects would come too late. */
  run(name: string, seat: Seat | undefined, rule: (state: Row, context: RuleContext) => unknown): Answer {
    const { ledger, state } = this;
    const emitted = this.events.length;
    this.#rule = name;
    try {
      const returned = rule(this.#store.live, this.#contextFor(seat));
      if (returned instanceof Promise) {
        returned.catch(() => {});
        throw new TypeError("A rule cannot be async: emit an event, and wait in a backend's onEvent");
      }
      if (this.#audit) this.#audit.commit(this.#store);
      else this.#store.commit();
      this.pages?.committed(state, this.state);
      return OK;
    } catch (error) {
      this.#store.reset(state);
      this.ledger = ledger;
      this.events.length = emitted;
      if (isRefusal(error)) return refused(error);
      this.report(this.#rule, error);
      return RULE_FAILED;
    } finally {
      this.#rule = undefined;
    }
  }

  /** `step` and `referee` commit together, which spares a tick a second comparison. */
  runTick(): Answer {
    const { step, referee } = this.rules.game;
    return this.run('step', undefined, (state, context) => {
      const stepped: unknown = step?.(state, context);
      if (!referee || stepped instanceof Promise) return stepped;
      this.#rule = 'referee';
      const judged: unknown = referee(state, context);
      if (step) this.#rule = 'step() and referee';
      return judged;
    });
  }

  report(rule: string, cause: unknown): void {
    const when = this.rules.periodMs ? ` on tick ${this.tick}` : '';
    const text = cause instanceof Error ? cause.message : String(cause);
    const message =
      cause instanceof SchemaError ? `${text}, after ${rule}()${when}` : `${rule}() threw${when}: ${text}`;
    this.problems.push({ level: 'error', message, cause });
  }

  record(next: (ledger: Ledger) => Ledger): void {
    this.#expectRule();
    this.ledger = next(this.ledger);
  }

  emit(event: MatchEvent): void {
    this.#expectRule();
    this.events.push(event);
    if (!this.#kept?.has(event.type)) return;
    const eventsKept = this.ledger.eventsKept + 1;
    this.ledger = { ...this.ledger, eventsKept, unhandled: this.ledger.unhandled.with(eventsKept, event) };
  }

  #contextFor(seat?: Seat): RuleContext {
    return refresh(this.#context ?? createContext(this, diceOf(this.#stream)), this, seat);
  }

  #expectRule(): void {
    insist(this.#rule, "A rule's context cannot be used after the rule has returned");
  }

  #setUp(): Row {
    this.#rule = 'setup';
    try {
      const node = contentOf(this.rules);
      const content = thaw(node, this.ledger.content ?? neutralContentOf(this.rules));
      // V8 is slow at a spread that more fields follow.
      const context = Object.assign({}, this.#contextFor(), { content });
      return snapshotOf(this.rules.state, this.rules.game.setup(context), 'setup()');
    } finally {
      this.#rule = undefined;
    }
  }
}
