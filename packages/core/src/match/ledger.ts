import type { Access, Player, Result, Status, TurnView } from '../context.ts';
import type { Refused } from '../refusal.ts';
import type { Row } from '../schema/nodes.ts';
import type { Seat } from '../schema/t.ts';
import { EMPTY_MAP, type SortedMap } from '../state/sorted.ts';
import type { MatchEvent } from './rule-runner.ts';

/** What a match is made with. */
export interface Terms {
  /** A checked snapshot. */
  readonly options: Row;
  /** The default is `private`. */
  readonly access?: Access;
  /** Whether the host starts the match. Otherwise it starts by itself. */
  readonly hosted?: boolean;
  /** A checked snapshot of the game's `content`. */
  readonly content?: Row;
  /** The guest who has the power in a persistent match. Without one, nobody has. */
  readonly founder?: string;
}

/** What every viewer knows of a match, beside its state. */
export interface Info extends Required<Omit<Terms, 'content' | 'founder'>> {
  readonly status: Status;
  readonly seats: SortedMap<Seat, Player>;
  /** The names of those who left a started match, unless its seats can be taken again. */
  readonly departed: SortedMap<Seat, string>;
  readonly host: Seat | undefined;
  readonly result: Result | undefined;
  /** The id of the rematch. */
  readonly next: string | undefined;
}

/** What only the engine knows of a seat. */
export interface Holder {
  /** Who may come back to the seat. A bot has no owner. */
  readonly owner: string | undefined;
  /** Lower for those who have been seated longer. */
  readonly order: number;
  /** Changes whenever another page takes the seat, so that the old one cannot rejoin by itself. */
  readonly claim: number;
  readonly data: Row;
  /** Set if the guest already had a seat in this world. Nothing is remembered for a second one. */
  readonly twin: boolean | undefined;
  /** When the player's connection ended, on the clock of the match's owner. */
  readonly awaySince: number | undefined;
  /** The number of the last move that was answered. */
  readonly lastMove: number;
  /** Recent refusals by move number, to answer a resent move the same way. */
  readonly refusals: SortedMap<number, Omit<Refused, 'ok'>>;
  /** The last moves that came by request, which are numbered apart from a page's. */
  readonly requests: SortedMap<number, { readonly digest: string; readonly refusal: Omit<Refused, 'ok'> | undefined }>;
}

export interface Turn extends TurnView {
  /** The seat after which `next()` looks, even once everyone has left the turn. */
  readonly last: Seat;
  /** Set if the turn began with several seats. */
  readonly simultaneous?: true;
}

export interface Timer {
  readonly dueMs: number;
  readonly type: string;
  readonly data: Row;
}

/** All that a match records beside the game's state. It is immutable, so undoing a rule is keeping the old one. */
export interface Ledger {
  readonly info: Info;
  /** Kept until the start, since `setup` may run again. */
  readonly content: Row | undefined;
  /** Only in a persistent match. It is empty if nobody has the power. */
  readonly founder: string | undefined;
  readonly holders: SortedMap<Seat, Holder>;
  /** The owners of the seats in `info.departed`. */
  readonly formerOwners: SortedMap<Seat, string | undefined>;
  /** Those who were kicked, and may not come back. */
  readonly banned: readonly string[];
  /** The events that the application's backend has yet to handle, by number, and how many there have been. */
  readonly unhandled: SortedMap<number, MatchEvent>;
  readonly eventsKept: number;
  readonly turn: Turn;
  /** Keyed so that the soonest comes first. */
  readonly timers: SortedMap<string, Timer>;
  /** The time at which `elapsedMs` was 0, moved on by every pause. */
  readonly origin: number;
  /** The source of orders and claims. Players are told claims, so it must not count timers, which may be secret. */
  readonly serial: number;
  readonly timersSet: number;
  /** How many ids `nextId()` has given, and the key that scrambles them. */
  readonly ids: number;
  readonly idKey: readonly number[];
}

export const NO_TURN: Turn = { seat: undefined, seats: [], endsAtMs: undefined, last: 0, simultaneous: undefined };

export function newLedger(
  { options, access = 'private', hosted = false, content, founder }: Terms,
  idKey: readonly number[],
): Ledger {
  return {
    info: {
      status: 'waiting',
      options,
      access,
      hosted,
      seats: EMPTY_MAP,
      departed: EMPTY_MAP,
      host: undefined,
      result: undefined,
      next: undefined,
    },
    content,
    founder,
    holders: EMPTY_MAP,
    formerOwners: EMPTY_MAP,
    banned: [],
    unhandled: EMPTY_MAP,
    eventsKept: 0,
    turn: NO_TURN,
    timers: EMPTY_MAP,
    origin: 0,
    serial: 0,
    timersSet: 0,
    ids: 0,
    idKey,
  };
}

export function withInfo(ledger: Ledger, change: Partial<Info>): Ledger {
  return { ...ledger, info: { ...ledger.info, ...change } };
}

export function withHolder(ledger: Ledger, seat: Seat, change: Partial<Holder>): Ledger {
  return { ...ledger, holders: ledger.holders.with(seat, { ...ledger.holders.get(seat)!, ...change }) };
}

export function withResult(ledger: Ledger, result: Result): Ledger {
  return { ...withInfo(ledger, { status: 'over', result }), turn: NO_TURN, timers: EMPTY_MAP };
}
