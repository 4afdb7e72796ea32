import type {
  Answer,
  AnyGame,
  ContentOf,
  EventsOf,
  Immutable,
  JoinDataOf,
  Movers,
  OptionsOf,
  Player,
  Result,
  RoleOf,
  Seat,
  ServerMovesOf,
  Shape,
  StateOf,
  Status,
  TurnView,
  ValueOf,
} from '@game/core';
import type { ProgressOptions } from '../records/progress.ts';
import type { RatingOptions } from '../records/rating.ts';
import type { FinishedMatch } from '../saving/recording.ts';
import type { Library } from './library.ts';

/** A match as it stands, secrets included. */
export interface MatchReport<G extends AnyGame> {
  readonly status: Status;
  readonly options: Immutable<OptionsOf<G>>;
  /** `player` is the id of a guest or an account. A bot has none. */
  readonly seats: ReadonlyMap<Seat, Player<RoleOf<G>> & { readonly player: string | undefined }>;
  readonly host: Seat | undefined;
  readonly turn: TurnView;
  readonly result: Result | undefined;
  readonly state: Immutable<StateOf<G>>;
}

/** A match, for the application's own server code. Each call loads it if need be, and resolves once all is stored. */
export interface ServerMatch<G extends AnyGame> {
  readonly id: string;
  /** The game's `serverMoves`. */
  readonly moves: Movers<ServerMovesOf<G>, Promise<Answer>>;
  read(): Promise<MatchReport<G>>;
  /** A match that is already over keeps its result. */
  end(result: Result): Promise<void>;
}

export interface Reservation<G extends AnyGame> {
  readonly options?: Partial<OptionsOf<G>>;
  /** A person without a `player` id is made a new guest. */
  readonly seats: readonly (
    | { bot: true; role?: RoleOf<G> }
    | { bot?: false; name: string; player?: string; role?: RoleOf<G>; data?: Partial<JoinDataOf<G>> }
  )[];
  /** How long a seat waits for its player's first visit. The default is ten minutes. */
  readonly waitMs?: number;
  /** Starts at once, and not when everyone has come. The game's own grace period then holds instead of `waitMs`. */
  readonly start?: boolean;
}

export interface ReservedMatch<G extends AnyGame> extends ServerMatch<G> {
  /** Each person's seat. Give the token to that player alone: it is what `connect` and REST take. */
  readonly players: readonly { readonly seat: Seat; readonly player: string; readonly token: string }[];
}

/** A player who asks for a new seat. */
export interface Applying<G extends AnyGame, P extends Shape = Shape> {
  readonly player: string;
  readonly name: string;
  /** `undefined` if the player is making a match, or asks for a quick one. */
  readonly match: string | undefined;
  readonly role: RoleOf<G> | undefined;
  readonly options: Immutable<OptionsOf<G>>;
  readonly data: Immutable<JoinDataOf<G>>;
  /** `undefined` if the game keeps none, or the server has no database. */
  readonly progress: Immutable<ValueOf<P>> | undefined;
}

export type Finished<G extends AnyGame> = Omit<FinishedMatch, 'options' | 'state'> &
  Pick<MatchReport<G>, 'options' | 'state'>;

export interface MatchmakingOptions {
  /** How far from a player's rating the others' may be. The default is 200, and 100 more for each second. */
  range?(waitedMs: number): number;
  /** After this long, bots take the seats that the match needs to start. By default they never do. */
  readonly botsAfterMs?: number;
}

export interface BackendHooks<G extends AnyGame, P extends Shape = Shape> {
  readonly progress?: ProgressOptions<P, Finished<G>>;
  /** With `false`, no match is rated, as suits a game in which all play on one side. */
  readonly ratings?: RatingOptions<Finished<G>> | false;
  readonly matchmaking?: MatchmakingOptions;
  /** Runs once as the server starts, before any match. */
  start?(context: { readonly library: Library }): void | Promise<void>;
  /** Gives `setup` its `content` for a new match. It may `refuse`. */
  load?(context: {
    readonly options: Immutable<OptionsOf<G>>;
    readonly library: Library;
  }): ContentOf<G> | Promise<ContentOf<G>>;
  /** Runs before a player is seated. What it returns replaces those fields of the join data. It may `refuse`. */
  admit?(applying: Applying<G, P>): Partial<JoinDataOf<G>> | void | Promise<Partial<JoinDataOf<G>> | void>;
  /** Runs once an event is stored, and again, even after a crash, until it succeeds. `key` is the same each time. */
  onEvent?: {
    [Name in keyof EventsOf<G>]?: (
      data: Immutable<ValueOf<EventsOf<G>[Name]>>,
      match: ServerMatch<G>,
      delivery: { readonly key: string },
    ) => unknown;
  };
}

/** One game's hooks, for `createServer({ backends })`. */
export interface Backend {
  readonly game: AnyGame;
  readonly hooks: object;
}

/** Server code for a game. Unlike its rules it may be async, and never ships to browsers. */
export function defineBackend<G extends AnyGame, P extends Shape = Shape>(game: G, hooks: BackendHooks<G, P>): Backend {
  return { game, hooks };
}
