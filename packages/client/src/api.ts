import type {
  Access,
  Answer,
  AnyGame,
  EventsOf,
  Immutable,
  InputOf,
  JoinDataOf,
  Movers,
  MovesOf,
  OptionsOf,
  Player,
  Result,
  RoleOf,
  Seat,
  SeenOf,
  Status,
  TurnView,
  ViewOf,
} from '@game/core';

export interface Reason {
  readonly code: string;
  readonly message: string;
}

/** What keeps a scene's objects in step with the entries of a map. */
export interface Tracker<K, V, Made> {
  add(value: V, key: K): Made;
  /** Follows `add`, and every change of the entry. */
  update?(made: Made, value: V, key: K): void;
  remove?(made: Made, key: K): void;
}

/** All that drawing needs. A match online, a match offline and a replay are each one of these. */
export interface MatchView<G extends AnyGame> {
  readonly id: string;
  /** `undefined` for a spectator. */
  readonly seat: Seat | undefined;
  /** The last confirmed view. It is immutable, and shares with the one before all that has not changed. */
  readonly view: ViewOf<G>;
  /** The tick of `view`. */
  readonly tick: number;
  readonly status: Status;
  readonly options: Immutable<OptionsOf<G>>;
  readonly seats: ReadonlyMap<Seat, Player<RoleOf<G>>>;
  /** The names of those who have left. A drop-in match keeps none. */
  readonly departed: ReadonlyMap<Seat, string>;
  readonly host: Seat | undefined;
  readonly turn: TurnView;
  readonly result: Result | undefined;

  /** Calls `listener` after any change to the fields of this object. Returns the function that stops that. */
  readonly subscribe: (listener: () => void) => () => void;
  /** The view to draw now: the player's own part predicted, and the rest interpolated. */
  sample(): ViewOf<G>;
  /** The match's time, as the player should be shown it. */
  elapsedMs(): number;
  /** Handles an event, when `sample()` reaches its tick. */
  on<Name extends keyof EventsOf<G>>(name: Name, handler: (data: SeenOf<EventsOf<G>[Name]>) => void): () => void;
  /** Follows a map of the sampled view. Stopping removes what was added. */
  track<K, V, Made>(
    select: (view: ViewOf<G>) => ReadonlyMap<K, V> | undefined,
    tracker: Tracker<K, V, Made>,
  ): () => void;
}

export type ConnectionStatus = 'connected' | 'reconnecting' | 'closed';

export interface WatchedMatch<G extends AnyGame> extends MatchView<G> {
  /** Short enough to say aloud. `joinMatch` and `spectate` take it in place of the id. */
  readonly code: string;
  readonly access: Access;
  /** Whether the host starts the match. Otherwise it starts by itself. */
  readonly hosted: boolean;
  readonly connection: ConnectionStatus;
  /** Why the match stands still, if it does. */
  readonly paused: Reason | undefined;
  /** Why this page is out of the match, such as `taken-over`, `stale` or `left`. */
  readonly closed: Reason | undefined;
  /** The id of the rematch, once the players have agreed on one. */
  readonly next: string | undefined;
  /** Gives up the seat for good, or with `keepSeat`, only closes the match here. Resolves when the server knows. */
  leave(options?: { keepSeat?: boolean }): Promise<void>;
}

export type Command<Role = string> =
  | { readonly type: 'ready'; readonly ready: boolean }
  | { readonly type: 'role'; readonly role: Role }
  | { readonly type: 'kick' | 'handOver'; readonly seat: Seat }
  | { readonly type: 'start' | 'addBot' | 'abort' };

export interface PlayedMatch<G extends AnyGame> extends WatchedMatch<G> {
  readonly seat: Seat;
  /** Each resolves to the answer, and never rejects. Moves are made in the order of the calls, each exactly once. */
  readonly moves: Movers<MovesOf<G>, Promise<Answer>>;
  /** Sets the controls that are held. Call it as often as you like: only changes are sent. */
  setInput(input: InputOf<G>): void;
  /** Whether the game's `undoMove` and `redoMove` have a move to work on. */
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Asks something of the match itself. Like a move it never rejects, but it is not sent again after a drop. */
  command(command: Command<RoleOf<G>>): Promise<Answer>;
}

export interface SeatOptions<G> {
  role?: RoleOf<G>;
  /** The game's `joinData`. */
  data?: Partial<JoinDataOf<G>>;
  /** Gives up waiting. */
  signal?: AbortSignal;
}

export interface MatchOptions<G> extends SeatOptions<G> {
  options?: Partial<OptionsOf<G>>;
}

export interface QuickOptions<G> extends MatchOptions<G> {
  /** Friends who give the same code, size and options wait for each other, and are seated in one match. */
  party?: { code: string; size: number };
}

export interface CreateOptions<G> extends MatchOptions<G> {
  bots?: number;
  /** Shows the match in the lobby. Otherwise only those who are given its id or code can join. */
  listed?: boolean;
  /** Starts once it has enough players, as a quick match does, and not when its host says. */
  autoStart?: boolean;
}
