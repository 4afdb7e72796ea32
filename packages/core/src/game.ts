import type {
  Args,
  ContentOf,
  Context,
  DataOf,
  DraftOf,
  EventsOf,
  GameSchema,
  InputOf,
  JoinContext,
  Moment,
  MoveContext,
  OptionsOf,
  Player,
  Result,
  RoleOf,
  SeatContext,
  SetupContext,
  StateOf,
  StepContext,
  StepStateOf,
  TimersOf,
  TurnView,
  ViewOf,
} from './context.ts';
import type { Random } from './random.ts';
import { rulesOf } from './rules.ts';
import type { EyeOf, Immutable, Shape, ValueOf } from './schema/infer.ts';
import type { Seat } from './schema/t.ts';
import type { SearchBot } from './search/search-bot.ts';
import type { Grid } from './state/grid.ts';

type None = Record<never, never>;
type ArgsShape<A> = unknown extends A ? None : A;

export interface Move<G extends GameSchema, A> {
  args?: A & Shape;
  /** Allowed outside the player's turn. */
  anytime?: boolean;
  /** The move is refused with `not-now` unless this holds. */
  when?(state: StateOf<G>, context: SeatContext<G>): boolean;
  run(state: StateOf<G>, args: ValueOf<ArgsShape<A>>, context: MoveContext<G>): void;
  /** Shows the move in the player's `sample()` until the server has answered. It may `refuse`, to show nothing. */
  predict?(view: DraftOf<G>, args: ValueOf<ArgsShape<A>>, context: Moment<G> & { seat: Seat }): void;
}

/** A move that only the application's own server code can make. */
export interface ServerMove<G extends GameSchema, A> {
  args?: A & Shape;
  run(state: StateOf<G>, args: ValueOf<ArgsShape<A>>, context: Context<G>): void;
}

/** One function for each move, from its arguments to `Returns`. */
export type Movers<M, Returns> = { readonly [Name in keyof M]: (...args: Args<ArgsShape<M[Name]>>) => Returns };

/** What a seat knows beside its view. */
export interface Outlook<G> {
  readonly seat: Seat;
  readonly seats: ReadonlyMap<Seat, Player<RoleOf<G>>>;
  readonly options: Immutable<OptionsOf<G>>;
  readonly turn: TurnView;
}

export interface LegalContext<G, M> extends Outlook<G> {
  /** Each call lists a move, and makes none. */
  readonly moves: Movers<M, void>;
}

export interface BotContext<G, M> extends Moment<G>, Outlook<G> {
  readonly random: Random;
  readonly moves: Movers<M, void>;
  setInput(input: InputOf<G>): void;
  /** This bot's own notes, made on the first call. They are not saved, so after a restart it starts afresh. */
  memory<T extends object>(make: () => T): T;
}

type Bot<G extends GameSchema, M> = (view: ViewOf<G>, context: BotContext<G, M>) => void;

export interface Players<Options = never> {
  min: number;
  max: number;
  /** Players may join a match that has started: any match, or those with certain options. */
  dropIn?: boolean | ((options: Options) => boolean);
  /** How long a match that has `min` players waits for more. The default is 1,000. */
  gatherMs?: number;
  /** How long a dropped player keeps the seat: by default a minute, or 30 days in a started turn-based match. */
  graceMs?: number;
}

export interface Turns<G extends GameSchema> {
  /** A function is asked at the start of each turn, and gives `undefined` for no limit. */
  limitMs?: number | ((match: Pick<Context<G>, 'options' | 'host'>) => number | undefined);
  /**
   * Runs when the limit is up, or when the last player whom a simultaneous turn waits for leaves. The turn then passes
   * on, unless this has passed it itself.
   */
  onTimeout?(state: StateOf<G>, context: Context<G>): void;
  /** A player learns only whether the turn is their own. */
  hidden?: boolean;
}

/** What a stored match holds beside its state. `migrate` may change it in place. */
export interface StoredRest {
  options: Record<string, unknown>;
  joinData: Map<Seat, Record<string, unknown>>;
  timers: { name: string; args: Record<string, unknown>; readonly dueMs: number }[];
}

interface Replays {
  /** Whose view a finished match's replay may show. The default is the asking player's own. */
  show?: 'own' | 'any-seat' | 'everything';
  /** Lets anyone who has the match's id ask, not only its players. It needs a `show` other than `own`. */
  public?: boolean;
}

interface RematchChange<G> {
  options?: Partial<OptionsOf<G>>;
  /** The new role of those who had each role. */
  roles?: Partial<Record<RoleOf<G>, RoleOf<G>>>;
}

/** `content` is what the server's loader gave. It is the rule's own copy, so parts of it may go into the state. */
type SetupWith<G> = SetupContext<G> & { readonly content: ContentOf<G> };

/** What a game's visibility rules ask of a viewer, beside the seat that the engine gives. */
type Viewpoint<G extends GameSchema> = Omit<EyeOf<G['state']> & EyeOf<EventsOf<G>>, 'seat'>;

type NeedsViewpoint<G extends GameSchema> = None extends Viewpoint<G> ? unknown : { viewpoint: unknown };

/** The functions and settings of a game whose data is `G`, and whose moves take the arguments `M`. */
export interface Behaviour<G extends GameSchema, M> {
  /** Letters, digits, `-` and `_`. */
  name: string;
  /** Raise it when stored matches need `migrate`, or when open pages must reload. The default is 1. */
  version?: number;
  /** Turns the state of a match that was stored by an earlier `version` into today's. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  migrate?(old: any, fromVersion: number, rest: StoredRest): Start<StateOf<G>>;
  /** Does the same for a stored entry of a paged or `remembered` map, when it is next loaded. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  migrateEntry?(old: any, fromVersion: number, field: string, key: string | number): unknown;
  /** Makes each match a world: players drop in, it does not end when they leave, and it sleeps while it is empty. */
  persistent?: boolean;
  /** Maps keyed by seat. A world stores the entry of a player who leaves, and puts it back before their next `onJoin`. */
  remembered?: readonly (keyof G['state'] & string)[];
  replays?: Replays;
  /** Other ways to play again, by name. Each says what changes, or returns nothing if it is not on offer. */
  rematches?: Record<
    string,
    (view: ViewOf<G>, ended: { options: Immutable<OptionsOf<G>>; result: Result }) => RematchChange<G> | undefined
  >;
  players: Players<Immutable<OptionsOf<G>>>;
  /** Off by default, since a second tab would show a player what spectators see. */
  spectators?: boolean;
  defaultOptions?: Partial<OptionsOf<G>>;
  /** Adds to the `viewer` that visibility rules get. A spectator's seat is `undefined`. */
  viewpoint?(state: Immutable<StateOf<G>>, seat: Seat | undefined): object & Viewpoint<G>;

  onJoin?(state: StateOf<G>, context: JoinContext<G>): void;
  onStart?(state: StateOf<G>, context: Context<G>): void;
  /** A player has left a running match, or stayed away past the grace period. */
  onLeave?(state: StateOf<G>, context: SeatContext<G>): void;
  /** The power has changed hands in a running match. `host` is `undefined` while no person is connected. */
  onHost?(state: StateOf<G>, context: Context<G>): void;
  onTimer?: {
    [Name in keyof TimersOf<G>]: (state: StateOf<G>, args: ValueOf<TimersOf<G>[Name]>, context: Context<G>) => void;
  };
  turns?: boolean | Turns<G>;

  /** Ticks a second. A game without one is turn-based. */
  tickRate?: number;
  /** Runs each tick on the server, and ahead of it on each client. */
  step?(state: StepStateOf<G>, context: StepContext<G>): void;
  /** Runs after `step`, on the server alone. */
  referee?(state: StateOf<G>, context: Context<G>): void;
  /** How far back `rewind` may look. Without it, the match keeps no past. */
  rewindMs?: number;
  /** Fields that are drawn as predicted, beside the entries keyed by the player's seat. */
  predicted?: 'all' | readonly (keyof G['state'])[];

  /** Calls `moves` once for each move that the seat may make. Where there are turns, it is asked only in the seat's. */
  legalMoves?(view: ViewOf<G>, context: LegalContext<G, M>): void;
  /** Plays a seat from its view alone: each tick, or in a turn-based game shortly after each change. */
  bot?: Bot<G, M> | SearchBot;
  /** How long a turn-based bot takes, so that people can follow its moves. The default is 500. */
  botDelayMs?: number;
  /** For `searchBot`: fills in what is hidden in a copy of the seat's view, with one way that it might be. */
  guess?(state: DraftOf<G>, context: SeatContext<G>): void;
  /** For `searchBot`: how well a seat stands in an unfinished match, from 0 (lost) to 1 (won). */
  score?(state: Immutable<StateOf<G>>, seat: Seat): number;
  /** For `game check`: the places where rules give a secret away on purpose. */
  reveals?: readonly `${'state' | 'events' | 'refusals'}.${string}`[];
}

declare const moveArgs: unique symbol;
declare const serverMoveArgs: unique symbol;

export type Game<G extends GameSchema, M, SM = None> = G &
  Behaviour<G, M> & {
    setup(context: SetupWith<G>): StateOf<G>;
    moves?: { [Name in keyof M]: Move<G, M[Name]> };
    serverMoves?: { [Name in keyof SM]: ServerMove<G, SM[Name]> };
    readonly [moveArgs]?: M;
    readonly [serverMoveArgs]?: SM;
  };

/** Any game, for code that handles them all alike. */
export interface AnyGame extends GameSchema {
  readonly name: string;
  readonly players: Players;
}

/** The arguments of a game's moves, by name. */
export type MovesOf<G> = G extends { readonly [moveArgs]?: infer M } ? M : None;
export type ServerMovesOf<G> = G extends { readonly [serverMoveArgs]?: infer SM } ? SM : None;

/** What `setup` may return. A bare `new Set()` is a set of unknowns, so members are only checked at run time. */
type Start<T> =
  T extends Map<infer K, infer V>
    ? ReadonlyMap<K, Start<V>>
    : T extends Grid
      ? T
      : T extends Set<unknown>
        ? ReadonlySet<unknown>
        : { readonly [Name in keyof T]: Start<T[Name]> };

/** TypeScript infers nothing for `M` when no move has arguments, so the names are inferred apart. */
type ByName<Names extends string, M> = { [Name in Names]: Name extends keyof M ? M[Name] : unknown };

type Data<S, I, O, J, E, T, R, C> = {
  content: C;
  state: S;
  input: I;
  options: O;
  joinData: J;
  events: E;
  timers: T;
  roles: R;
};

/** Checks a game's schemas and returns it, typed for `createServer`, clients and tests. */
export function defineGame<
  S extends Shape,
  // A parameter of its own, or a `setup` that takes no context would have its literals widened before S is known.
  const Initial extends Start<ValueOf<S>>,
  I extends Shape = None,
  O extends Shape = None,
  J extends Shape = None,
  E extends Record<string, Shape> = None,
  T extends Record<string, Shape> = None,
  R extends Record<string, number> = None,
  C extends Shape = None,
  M = None,
  Names extends string = never,
  SM = None,
  ServerNames extends string = never,
>(
  definition: {
    state: S;
    input?: I;
    options?: O;
    /** What a player brings to a seat, such as a colour. */
    joinData?: J;
    /** What the server's loader gives `setup`, such as a level. It is no part of what ships to browsers. */
    content?: C;
    events?: E;
    timers?: T;
    /** How many players may take each role. */
    roles?: R;
    setup(context: SetupWith<NoInfer<Data<S, I, O, J, E, T, R, C>>>): Initial;
    moves?: { [Name in keyof M]: Move<NoInfer<Data<S, I, O, J, E, T, R, C>>, M[Name]> } & Record<Names, unknown>;
    serverMoves?: { [Name in keyof SM]: ServerMove<NoInfer<Data<S, I, O, J, E, T, R, C>>, SM[Name]> } & Record<
      ServerNames,
      unknown
    >;
  } & NoInfer<Behaviour<Data<S, I, O, J, E, T, R, C>, ByName<Names, M>> & NeedsViewpoint<Data<S, I, O, J, E, T, R, C>>>,
): Game<Data<S, I, O, J, E, T, R, C>, ByName<Names, M>, ByName<ServerNames, SM>> {
  rulesOf(definition as AnyGame);
  return definition as never;
}

/** Types a move that is written outside `defineGame`. */
export function defineMove<G extends GameSchema, A = unknown>(
  _schema: G,
  move: Move<NoInfer<DataOf<G>>, A>,
): Move<NoInfer<DataOf<G>>, A> {
  return move;
}

/** A move that steps through the turn's history, which the engine makes in place of a rule. */
export interface HistoryMove {
  readonly steps: -1 | 1;
  readonly run: () => void;
}

/** List it in `moves` to let a player take back their last move of this turn. */
export const undoMove = { steps: -1 } as HistoryMove;
/** List it in `moves` to let a player make an undone move again. */
export const redoMove = { steps: 1 } as HistoryMove;
