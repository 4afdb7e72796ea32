// What the inspector's page and the command line say to each other. All of it is JSON.
import type { Result, Seat, Status } from '@game/core';
import type { ObjectNode } from '@game/core/engine';

export const INSPECTOR_PATH = '/__inspector/';

/** A seat's view, or the whole state. */
export type Whose = Seat | 'all';

export interface GameInfo {
  readonly name: string;
  readonly realTime: boolean;
  /** What it takes to start a match and to move in it. A replay has none of this. */
  readonly rules?: {
    readonly players: { readonly min: number; readonly max: number };
    readonly hasBot: boolean;
    readonly options: ObjectNode;
    readonly defaultOptions: object;
    readonly moves: Readonly<Record<string, ObjectNode>>;
  };
}

export interface SeatInfo {
  readonly seat: Seat;
  readonly name: string;
  readonly role: string | undefined;
  readonly bot: boolean;
  readonly toMove: boolean;
  /** Lets a page or a form play the seat. Only a running match's people have one. */
  readonly token?: string;
  /** Whether the inspector made this player, so that opening the seat takes it from nobody. */
  readonly own?: boolean;
}

/** One line of the state's tree. */
export interface TreeRow {
  readonly path: string;
  readonly depth: number;
  readonly key: string;
  readonly text: string;
  /** Absent where there is nothing to unfold. */
  readonly open?: boolean;
}

export interface Bytes {
  readonly frames: number;
  readonly spanMs: number;
  /** The size of the last frame that held the whole view. Such frames are in no other figure. */
  readonly wholeBytes: number;
  /** Largest first. */
  readonly fields: readonly (readonly [path: string, bytes: number])[];
}

export interface Moment {
  readonly id: string;
  readonly status: Status;
  readonly tick: number;
  readonly elapsedMs: number;
  readonly result: Result | undefined;
  /** The rematch, once there is one. */
  readonly next: string | undefined;
  readonly seats: readonly SeatInfo[];
  /** Whose views there are. */
  readonly vantages: readonly Whose[];
  readonly rows: readonly TreeRow[];
  readonly bytes: Bytes | undefined;
}

export interface Question {
  readonly match: string | undefined;
  readonly whose: Whose;
  /** A time on the last timeline. Without one, it is now. */
  readonly atMs: number | undefined;
  /** The paths that the user has folded or unfolded. */
  readonly folds: Readonly<Record<string, boolean>>;
}

export interface Report {
  readonly game: GameInfo;
  readonly matches: readonly { readonly id: string; readonly label: string }[];
  readonly moment: Moment | undefined;
  /** Why there is no such match, if one was asked for. */
  readonly missing?: { readonly code: string; readonly message: string };
}

export interface NewMatch {
  readonly people: number;
  readonly bots: number;
  readonly options: object;
}

/** What can be inspected: a running server, or a replay file. */
export interface Source {
  look(question: Question): Promise<Report>;
  /** Takes the match's record up to now, and returns the time of each change. */
  timeline(match: string): Promise<number[]>;
  /** The last timeline as a replay file, in base64. */
  file(whose: Whose): Promise<string>;
  newMatch(wanted: NewMatch): Promise<string>;
}

export interface Network {
  /** Added to the round trip. Each way gets half of the first, and at random up to half of the second. */
  lagMs: number;
  jitterMs: number;
}

export const MAX_NETWORK: Network = { lagMs: 1000, jitterMs: 500 };

/** What the command knows even while the game's server is down. */
export interface Health {
  /** Counts the times that the rules have been loaded. */
  readonly loads: number;
  readonly problems: readonly string[];
  readonly network: Network | undefined;
  /** Whether there is a game's page to show. */
  readonly hasPage: boolean;
}

export interface Calls extends Source {
  health(): Promise<Health>;
  setNetwork(network: Network): Promise<void>;
}
