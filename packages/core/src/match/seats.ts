import type { Player } from '../context.ts';
import { refuse } from '../refusal.ts';
import type { Rules } from '../rules.ts';
import type { Row } from '../schema/nodes.ts';
import type { Seat } from '../schema/t.ts';
import { ABSENT, EMPTY_MAP, withNumbered } from '../state/sorted.ts';
import { type Info, type Ledger, withHolder, withInfo } from './ledger.ts';
import { uniqueName } from './names.ts';

/** Someone who asks for a seat. Without an `owner` it is a bot. */
export interface Applicant {
  readonly owner?: string;
  readonly name: string;
  readonly role?: string;
  /** A seat that the caller knows to be free. Otherwise the lowest free one is taken. */
  readonly seat?: Seat;
  /** A checked snapshot of the game's `joinData`. */
  readonly data: Row;
  /** What a world has in storage of this guest, by field. */
  readonly recalled?: Row;
}

const MINUTE_MS = 60_000;
const MONTH_MS = 2_592_000_000;

export function graceMsOf({ game, periodMs }: Rules, { status }: Pick<Info, 'status'>): number {
  const graceMs = game.players.graceMs ?? (periodMs ? MINUTE_MS : MONTH_MS);
  return status === 'playing' ? graceMs : Math.min(graceMs, MINUTE_MS);
}

export function dropsIn({ game: { players, persistent } }: Rules, { options }: Info): boolean {
  if (persistent) return true;
  return typeof players.dropIn === 'function' ? players.dropIn(options) : !!players.dropIn;
}

export function admits(rules: Rules, info: Info): boolean {
  const { status, seats } = info;
  return (
    seats.size < rules.game.players.max && (status === 'waiting' || (status === 'playing' && dropsIn(rules, info)))
  );
}

function hasPlace({ game: { roles = {} } }: Rules, { seats: { valueChunks } }: Info, role: string): boolean {
  let places = roles[role];
  for (let chunk = 0; chunk < valueChunks.length; chunk++)
    for (let at = 0; at < valueChunks[chunk].length; at++) if (valueChunks[chunk][at].role === role) places--;
  return places > 0;
}

/** The roles that still have a place. */
export function openRoles(rules: Rules, info: Info): string[] {
  return Object.keys(rules.game.roles ?? {}).filter((role) => hasPlace(rules, info, role));
}

/** The lowest free seat. Throws a `Refusal` if the match takes no more players. */
export function freeSeat(rules: Rules, info: Info): Seat {
  if (!admits(rules, info)) {
    if (info.status === 'over') refuse('match-over', 'The match is over.');
    if (info.seats.size >= rules.game.players.max) refuse('match-full', 'The match is full.');
    refuse('match-started', 'The match has already started.');
  }
  let seat = 1;
  while (info.seats.has(seat)) seat++;
  return seat;
}

export function seated(rules: Rules, ledger: Ledger, seat: Seat, applicant: Applicant, awaySince?: number): Ledger {
  const { owner, data } = applicant;
  const { info } = ledger;
  if (owner !== undefined && ledger.banned.includes(owner))
    refuse('kicked', 'The host has removed you from this match.');
  const role = applicant.role ?? openRoles(rules, info)[0];
  if (role !== undefined && !hasPlace(rules, info, role)) refuse('role-taken', 'That role is not free.');
  const order = ledger.serial + 1;
  const bot = owner === undefined;
  const player = {
    name: uniqueName(applicant.name, info),
    role,
    bot,
    connected: awaySince === undefined,
    ready: bot || !info.hosted || info.status !== 'waiting',
    abort: false,
    rematch: false,
    choice: undefined,
  };
  const twin =
    (!bot &&
      rules.game.remembered &&
      [...ledger.holders.values()].some((other) => other.owner === owner && !other.twin)) ||
    undefined;
  const holder = {
    owner,
    order,
    claim: order,
    data,
    twin,
    awaySince,
    lastMove: 0,
    refusals: EMPTY_MAP,
    requests: EMPTY_MAP,
  };
  const next = { ...ledger, serial: order, holders: withNumbered(ledger.holders, seat, holder) };
  return withSeats(next, withNumbered(info.seats, seat, player));
}

export function unseated(rules: Rules, ledger: Ledger, seat: Seat): Ledger {
  const { status, seats, departed } = ledger.info;
  const remembered = status !== 'waiting' && !dropsIn(rules, ledger.info);
  const formerOwners = ledger.formerOwners.with(seat, ledger.holders.get(seat)!.owner);
  const next = remembered
    ? withInfo({ ...ledger, formerOwners }, { departed: departed.with(seat, seats.get(seat)!.name) })
    : ledger;
  return withSeats({ ...next, holders: ledger.holders.with(seat, ABSENT) }, seats.with(seat, ABSENT));
}

export function withPlayer(ledger: Ledger, seat: Seat, change: Partial<Player>): Ledger {
  const { seats } = ledger.info;
  return withSeats(ledger, seats.with(seat, { ...seats.get(seat)!, ...change }));
}

/** Without `awaySince`, the player is connected. */
export function withPresence(ledger: Ledger, seat: Seat, awaySince?: number): Ledger {
  if (ledger.holders.get(seat)!.awaySince === awaySince) return ledger;
  return withPlayer(withHolder(ledger, seat, { awaySince }), seat, { connected: awaySince === undefined });
}

/** Whether no person holds a seat. */
export function isEmpty({ info, holders, founder }: Ledger): boolean {
  if (info.host !== undefined) return false;
  return founder === undefined
    ? longestAway(holders) === Infinity
    : !holders.valueChunks.some((some) => some.some(({ owner }) => owner));
}

/** Whether the match is of no more use to anyone. A world that is running never is. */
export function isDeserted(ledger: Ledger): boolean {
  return (ledger.founder === undefined || ledger.info.status !== 'playing') && isEmpty(ledger);
}

/** Since when the player who has been away longest has been away, or `Infinity`. */
export function longestAway(holders: Ledger['holders']): number {
  let since = Infinity;
  holders.forEach(({ awaySince }) => (since = Math.min(since, awaySince ?? Infinity)));
  return since;
}

function mayHost({ holders, founder }: Ledger, seats: Info['seats'], seat: Seat): boolean {
  const player = seats.get(seat);
  return !!player?.connected && !player.bot && (founder === undefined || founder === holders.get(seat)!.owner);
}

/** The host stays host while connected. Otherwise the power goes to the longest-seated connected person. In a world, only its founder can have it. */
function withSeats(ledger: Ledger, seats: Info['seats']): Ledger {
  const { info, holders } = ledger;
  if (info.host !== undefined && mayHost(ledger, seats, info.host)) return withInfo(ledger, { seats });
  let host: Seat | undefined;
  holders.forEach(({ order }, seat) => {
    if (mayHost(ledger, seats, seat) && (host === undefined || order < holders.get(host)!.order)) host = seat;
  });
  return withInfo(ledger, { seats, host });
}
