import type { Random } from './random.ts';
import type { Immutable, Mutable, OpenOf, SeenOf, Shape, ValueOf } from './schema/infer.ts';
import type { Seat } from './schema/t.ts';

/** The data half of a game. Declare it apart from `defineGame` to spread a game's rules over several files. */
export interface GameSchema {
  readonly state: Shape;
  readonly input?: Shape;
  readonly options?: Shape;
  readonly joinData?: Shape;
  readonly content?: Shape;
  readonly events?: Readonly<Record<string, Shape>>;
  readonly timers?: Readonly<Record<string, Shape>>;
  readonly roles?: Readonly<Record<string, number>>;
}

type Part<G, Name extends string> = Name extends keyof G ? NonNullable<G[Name]> : Record<never, never>;

/** A game's data with every part present, so that a schema and the game made from it give the same types. */
export type DataOf<G extends GameSchema> = { [Name in keyof GameSchema]-?: Part<G, Name> };

export type ContextOf<G extends GameSchema> = G extends unknown ? Context<DataOf<G>> : never;
export type StateOf<G extends GameSchema> = ValueOf<G['state']>;
export type ViewOf<G extends GameSchema> = SeenOf<G['state']>;
/** The state as `step` gets it: without its secrets, since clients run `step` too. */
export type StepStateOf<G extends GameSchema> = OpenOf<G['state']>;
/** The view as `predict` gets it. */
export type DraftOf<G extends GameSchema> = Mutable<ViewOf<G>>;
export type InputOf<G> = ValueOf<Part<G, 'input'>>;
export type OptionsOf<G> = ValueOf<Part<G, 'options'>>;
export type JoinDataOf<G> = ValueOf<Part<G, 'joinData'>>;
export type ContentOf<G> = ValueOf<Part<G, 'content'>>;
export type RoleOf<G> = keyof Part<G, 'roles'> & string;
export type EventsOf<G> = Part<G, 'events'>;
export type TimersOf<G> = Part<G, 'timers'>;

/** A parameter list in which arguments with no required field may be left out. */
export type Args<S> = Record<never, never> extends ValueOf<S> ? [args?: Given<S>] : [args: Given<S>];
type Given<S> = Immutable<ValueOf<S>>;

export type Status = 'waiting' | 'playing' | 'over';

export interface Player<Role = string> {
  readonly name: string;
  readonly role: Role | undefined;
  readonly bot: boolean;
  readonly connected: boolean;
  /** Whether the player is ready to start. Only a hosted match asks. */
  readonly ready: boolean;
  /** Whether the player has voted to call a running match off. */
  readonly abort: boolean;
  /** Whether the player has asked for a rematch, and if it is one of the game's `rematches`, which. */
  readonly rematch: boolean;
  readonly choice: string | undefined;
}

/** Who may take a free seat: those with the match's id or code, anyone in the lobby, or nobody. */
export type Access = 'private' | 'listed' | 'reserved';

export interface Result {
  /** Empty for a draw. */
  readonly winners: readonly Seat[];
  /** The game's own word for how it ended. The engine's are `abandoned`, `aborted`, and `error`. */
  readonly reason?: string;
}

export interface TurnView {
  /** The first of `seats`. */
  readonly seat: Seat | undefined;
  /** Who may move. */
  readonly seats: readonly Seat[];
  /** The `elapsedMs` at which the turn times out. */
  readonly endsAtMs: number | undefined;
}

export interface TurnControl extends TurnView {
  /** Passes the turn to the next seated player. */
  next(): void;
  /** Starts a turn for these seats, who may then move in any order. With none, it is nobody's turn. */
  set(seats: Seat | Iterable<Seat>): void;
  /** Takes one seat out of a simultaneous turn, whose clock runs on. */
  done(seat: Seat): void;
}

/** What every rule is told, on the server and in prediction. */
export interface Moment<G> {
  readonly options: Immutable<OptionsOf<G>>;
  /** 0 in a turn-based game. */
  readonly tick: number;
  /** Time since the match started. */
  readonly elapsedMs: number;
}

export interface StepContext<G> extends Moment<G> {
  /** On the server, every seated player's input. In prediction, the player's own alone. */
  readonly inputs: ReadonlyMap<Seat, Immutable<InputOf<G>>>;
  /** The length of a tick, in seconds. */
  readonly dt: number;
}

export interface SetupContext<G> {
  readonly options: Immutable<OptionsOf<G>>;
  readonly random: Random;
  /** A new id from 0 to 2³⁰ - 1. Ids look random, so they do not tell how many things were spawned unseen. */
  nextId(): number;
}

/** What a rule that runs on the server alone can do. Each effect is undone if the rule refuses or throws. */
export interface Context<G> extends StepContext<G>, SetupContext<G> {
  /** The seated players, whether connected or away. */
  readonly seats: ReadonlyMap<Seat, Player<RoleOf<G>>>;
  readonly host: Seat | undefined;
  readonly turn: TurnControl;
  end(result: Result): void;
  /** Sends an event to every viewer, or to the seats in `to`. */
  emit<Name extends keyof EventsOf<G>>(
    name: Name,
    data: Given<EventsOf<G>[Name]>,
    audience?: { to: Seat | Iterable<Seat> },
  ): void;
  /** Runs `onTimer[name]` after `delayMs` of match time. */
  after<Name extends keyof TimersOf<G>>(delayMs: number, name: Name, ...args: Args<TimersOf<G>[Name]>): void;
  /** Cancels the timers of this name, or only those with these arguments. */
  cancel<Name extends keyof TimersOf<G>>(name: Name, args?: Given<TimersOf<G>[Name]>): void;
}

export interface SeatContext<G> extends Context<G> {
  readonly seat: Seat;
}

export interface MoveContext<G> extends SeatContext<G> {
  /** A map of the state as this player's screen showed it when they made the move, at most `rewindMs` ago. */
  rewind<K, V>(map: ReadonlyMap<K, V>): ReadonlyMap<K, Immutable<V>>;
}

export interface JoinContext<G> extends SeatContext<G> {
  readonly data: JoinDataOf<G>;
}
