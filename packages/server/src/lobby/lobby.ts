import { isRefusal, refuse, type Seat } from '@game/core';
import {
  admits,
  type Applicant,
  botApplicant,
  compiledAccess,
  isDeserted,
  type Ledger,
  Match,
  once,
  type Row,
  RULE_FAILED,
  type Rules,
  type Saved,
  type Seed,
  type Terms,
} from '@game/core/engine';
import { Elsewhere, MOVED, type Referral } from '../cluster/elsewhere.ts';
import { watched } from '../ops/runaways.ts';
import { GONE, NO_SUCH_MATCH, PARKED, type Reason, refuseFor, SERVER_FULL } from '../reasons.ts';
import { Room, type RoomOwner } from '../room.ts';
import type { Archive, LoadedMatch } from '../saving/archive.ts';
import { PageLoader } from '../saving/page-loader.ts';
import type { Services } from '../services.ts';
import { codeOf, newMatchId, newQuickMatchId } from './codes.ts';
import { findPublicWorld } from './public-worlds.ts';
import { Rematches } from './rematches.ts';
import { type Summary, summaryOf } from './summary.ts';

export interface LobbySettings {
  readonly seed: () => Seed;
  readonly audit: boolean;
  readonly idleMs: number;
  keptEvents(rules: Rules): ReadonlySet<string> | undefined;
  /** The `content` for a match with these options, if the game has a loader. */
  load(rules: Rules, options: Row): Promise<Row> | undefined;
}

/** What follows the rooms, without being a viewer of one. */
export interface RoomObserver {
  changed(room: Room, before: Ledger | undefined): void;
  released?(room: Room): void;
}

/** A seat that has been taken, and awaits its viewer. */
export interface Place {
  readonly room: Room;
  readonly seat: Seat | undefined;
}

/**
 * Matches that are made in a row tick together, this many for each millisecond of their period. Each wake-up costs
 * CPU, but each match in a burst makes the last one later.
 */
const BURST_MATCHES_A_MS = 0.4;
const GOLDEN_RATIO = 0.618034;

const poolKeysOf = once(({ name }: Rules) => once((options: Row) => name + JSON.stringify(options)));

/** Quick matches are pooled by game and options. */
export function poolKey(rules: Rules, options: Row): string {
  return poolKeysOf(rules)(options);
}

/** The rooms in memory, and the ways into them. */
export class Lobby {
  readonly observers: RoomObserver[] = [];
  /** Asks the other nodes of a cluster. */
  summariesElsewhere: ((ids: string[]) => Promise<[string, Summary][]>) | undefined;
  readonly #rooms = new Map<string, Room>();
  /** Those that are not quick matches, by code. */
  readonly #codes = new Map<string, Room>();
  /** The quick matches that have a free seat, oldest first. */
  readonly #pools = new Map<string, Set<Room>>();
  readonly #loading = new Map<string, Promise<Room | undefined>>();
  /** Worlds that were founded while a load looked for them. It may find one stored, but that one is running here. */
  readonly #overtaken = new Set<string>();
  readonly pages: PageLoader;
  readonly #owner: RoomOwner;
  readonly #rematches: Rematches;
  #bursts = 0;
  #closed = false;

  constructor(
    private readonly services: Services,
    private readonly settings: LobbySettings,
    private readonly archive: Archive | undefined,
  ) {
    this.#rematches = new Rematches(this, settings.load, services.log);
    this.pages = new PageLoader(services, archive, (room, failure) => this.#release(room, failure));
    this.#owner = {
      ...services,
      idleMs: settings.idleMs,
      review: (room) => this.#review(room),
      changed: (room, before) => this.observers.forEach((observer) => observer.changed(room, before)),
      loadPages: (room) => this.pages.serve(room),
      release: (room, failure) => this.#release(room, failure),
    };
  }

  get rooms(): ReadonlyMap<string, Room> {
    return this.#rooms;
  }

  get closed(): boolean {
    return this.#closed;
  }

  get openPools(): ReadonlyMap<string, ReadonlySet<Room>> {
    return this.#pools;
  }

  /** The quick matches of a pool that have a free seat, oldest first. */
  openTo(pool: string): Iterable<Room> {
    return this.#pools.get(pool) ?? [];
  }

  publicWorld(
    rules: Rules,
    options: Row,
    referral: Referral | undefined,
    suits: (room: Room) => unknown,
  ): Promise<Room | string> {
    return findPublicWorld(this.services, this, this.archive?.storage, { rules, options, referral, suits });
  }

  /** Throws a `Refusal` if this node is overloaded or draining. Call it before any costly step towards a new match. */
  expectSlack(rules: Rules): void {
    const { pressure, cluster } = this.services;
    cluster?.placement.relieve(rules);
    if (pressure.refusal) refuseFor(pressure.refusal);
  }

  /** Makes the public world with this id, unless someone else just has. */
  found(id: string, rules: Rules, terms: Terms, applicant: Applicant): Place {
    const room = this.#rooms.get(id) ?? this.#create(rules, terms, true, id);
    if (this.#loading.has(id)) this.#overtaken.add(id);
    return this.sit(room, applicant);
  }

  create(rules: Rules, terms: Terms, applicant: Applicant, bots: number): Place {
    const { max } = rules.game.players;
    if (bots >= max) refuse('match-full', `A match has ${max} seats, so it has room for you and ${max - 1} bots.`);
    const room = this.make(rules, terms, (match, now) => {
      match.sit(applicant, now);
      for (let count = 0; count < bots; count++) match.sit(botApplicant(rules), now);
    });
    return { room, seat: 1 };
  }

  /** A new match with the players whom `fill` seats. If that throws, there is no match. */
  make(rules: Rules, terms: Terms, fill: (match: Match, now: number) => void, quick = false): Room {
    const room = this.#create(rules, terms, quick);
    room.act((match, now) => {
      try {
        fill(match, now);
      } catch (refusal) {
        for (const seat of match.info.seats.keys()) match.leave(seat, now);
        throw refusal;
      }
    });
    return room;
  }

  sit(room: Room, applicant: Applicant): Place {
    if (room.closed && this.services.cluster) throw new Elsewhere();
    if (room.closed) refuseFor(NO_SUCH_MATCH);
    return { room, seat: room.act((match, now) => match.sit(applicant, now)) };
  }

  /** The room of a match of this game, loaded if need be. Throws a `Refusal` if there is none, or it is parked or `Elsewhere`. */
  async find(rules: Rules, id: string): Promise<Room> {
    await this.load(id);
    // It is looked up again, since it may have left memory while this waited.
    const room = this.#rooms.get(id);
    if (room?.match.rules !== rules) refuseFor(NO_SUCH_MATCH);
    room.wake();
    return room;
  }

  /** A match as it is stored, even one that everyone has left. */
  async read(rules: Rules, id: string): Promise<Saved> {
    const room = await this.load(id);
    if (room?.match.rules === rules) {
      const { state, ledger, tick } = room.match;
      const elapsedMs = room.match.elapsedMs(this.services.clock.now());
      await room.untilStored();
      return { state, ledger, tick, elapsedMs };
    }
    const stored = room ? undefined : await this.archive?.load(id);
    return stored?.rules === rules ? stored.saved : refuseFor(NO_SUCH_MATCH);
  }

  /** Of two matches with one code, which only a sleeping one can share, the newer is found. */
  async idOfCode(rules: Rules, code: string): Promise<string | undefined> {
    const room = this.#codes.get(code);
    return room?.match.rules === rules ? room.id : this.archive?.storage.idOfCode(rules.name, code);
  }

  /** The unfinished matches in which a guest has a seat, newest first. */
  async matchesOf(rules: Rules, guest: string, limit: number): Promise<{ id: string; summary?: Summary }[]> {
    const seated = ({ match, queueing }: Room): boolean =>
      match.rules === rules &&
      !match.info.result &&
      !queueing &&
      (match.ledger.founder === guest || [...match.ledger.holders.values()].some(({ owner }) => owner === guest));
    const found: { id: string; summary?: string }[] = this.archive
      ? await this.archive.storage.matchesOf(rules.name, guest, limit)
      : [...this.#rooms.values()].filter(seated).reverse().slice(0, limit);
    const away = found.filter(({ id, summary }) => !summary && !this.#rooms.has(id)).map(({ id }) => id);
    const live = new Map([
      ...((await this.summariesElsewhere?.(away)) ?? []),
      ...this.summaries(found.map(({ id }) => id)),
    ]);
    return found.map(({ id, summary }) => ({
      id,
      summary: live.get(id) ?? (summary ? (JSON.parse(summary) as Summary) : undefined),
    }));
  }

  /** For those of the matches that are in memory. */
  summaries(ids: string[]): [string, Summary][] {
    return ids.filter((id) => this.#rooms.has(id)).map((id) => [id, summaryOf(this.#rooms.get(id)!.match.ledger)]);
  }

  /** Brings a stored match into memory, once however many ask. */
  async load(id: string): Promise<Room | undefined> {
    const { archive } = this;
    if (this.#closed) throw new Elsewhere();
    if (this.#rooms.has(id) || !archive) return this.#rooms.get(id);
    return this.#loading.getOrInsertComputed(id, () =>
      archive
        .take(id, (stored) => (this.#overtaken.has(id) ? this.#rooms.get(id) : this.#resume(archive, id, stored)))
        .finally(() => (this.#loading.delete(id), this.#overtaken.delete(id))),
    );
  }

  /** Stops a match where it is and stores it, for another node to take. Its viewers ask for it again. */
  handOver(id: string): void {
    const room = this.#rooms.get(id);
    if (room) this.#release(room, undefined, MOVED);
  }

  /** Drops every match as it is, since other nodes have them now. */
  abandon(): void {
    for (const room of this.#rooms.values()) this.#remove(room, undefined);
  }

  /** Stops every match where it is. No seat is dropped, so the next run finds them as they were. */
  close(): void {
    this.#closed = true;
    for (const room of this.#rooms.values()) room.close();
  }

  #resume(archive: Archive, id: string, stored: LoadedMatch): Room | undefined {
    if (this.#closed) throw new Elsewhere();
    // A match that everyone has left has only its replay to offer.
    if (isDeserted(stored.saved.ledger)) return undefined;
    const room = this.#open(id, stored.rules, stored.saved, stored.row.quick);
    room.recording = archive.record(room, stored);
    if (stored.row.wakeAt === undefined || stored.parkedAt !== undefined) room.recover(stored.parkedAt);
    else room.wake();
    return room;
  }

  #create(rules: Rules, terms: Terms, quick: boolean, id = quick ? newQuickMatchId() : this.#freeId()): Room {
    const { limits, log, pressure } = this.services;
    this.expectSlack(rules);
    if (this.#closed || this.#rooms.size >= limits.maxMatches) refuseFor(SERVER_FULL);
    const trouble = this.archive?.saver.trouble;
    if (trouble) refuse(trouble.code, 'The server cannot save new matches right now. Try again later.');
    pressure.tookMatch(this.#rooms.size);
    try {
      return this.#open(id, rules, terms, quick);
    } catch (error) {
      if (isRefusal(error)) throw error;
      log.error({ game: rules.name, err: error }, `setup() failed: ${(error as Error)?.message}`);
      return refuseFor(RULE_FAILED);
    }
  }

  #freeId(): string {
    let id = newMatchId();
    while (this.#codes.has(codeOf(id))) id = newMatchId();
    return id;
  }

  #open(id: string, rules: Rules, from: Saved | Terms, quick: boolean): Room {
    const phase = (Math.floor(this.#bursts) * GOLDEN_RATIO) % 1;
    if (rules.periodMs) this.#bursts += 1 / (rules.periodMs * BURST_MATCHES_A_MS);
    const { seed, audit, keptEvents } = this.settings;
    const settings = { seed: seed(), from, access: compiledAccess, audit, phase, kept: keptEvents(rules) };
    const match = watched(id, rules, () => new Match(rules, settings, this.services.clock.now()));
    const room = new Room(this.#owner, id, match, quick);
    this.#rooms.set(id, room);
    if (!quick) this.#codes.set(codeOf(id), room);
    return room;
  }

  #review(room: Room): void {
    const { rules, info } = room.match;
    this.#pool(room, room.quick && admits(rules, info));
    // A place in a queue ends with its socket, so there is nothing to store until a quick match starts.
    if (!room.match.deserted && !room.queueing) room.recording ??= this.archive?.record(room);
    if (info.result) this.#rematches.review(room);
  }

  #pool(room: Room, open: boolean): void {
    const key = poolKey(room.match.rules, room.match.info.options);
    if (!open && !this.#pools.has(key)) return;
    const pool = this.#pools.get(key) ?? new Set();
    if (open) pool.add(room);
    else pool.delete(room);
    if (pool.size) this.#pools.set(key, pool);
    else this.#pools.delete(key);
  }

  #release(room: Room, failure: unknown, reason = failure ? PARKED : GONE): void {
    const { id, match, recording } = room;
    if (failure) this.services.log.error({ game: match.rules.name, match: id, err: failure }, 'The match was parked');
    this.#remove(room, reason);
    if (recording) this.archive!.released(recording, failure);
  }

  #remove(room: Room, reason: Reason | undefined): void {
    const { id } = room;
    this.#pool(room, false);
    room.close(reason);
    this.#rooms.delete(id);
    if (this.#codes.get(codeOf(id)) === room) this.#codes.delete(codeOf(id));
    for (const observer of this.observers) observer.released?.(room);
  }
}
