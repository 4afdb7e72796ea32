import { isRefusal, refuse, type Seat } from '@game/core';
import { compiledAccess, type MatchEvent, type Rules, Views } from '@game/core/engine';
import {
  type Chapter,
  encodeReplay,
  type FrameSchema,
  FrameWriter,
  journalSchemaOf,
  ProtocolError,
  type Scene,
  sceneOf,
  fitted,
  upgraded,
  Tape,
  wireSchemaOf,
} from '@game/protocol';
import { setImmediate } from 'node:timers/promises';
import { couldBeId } from '../lobby/codes.ts';
import { NO_SUCH_MATCH, refuseFor } from '../reasons.ts';
import { seatOf } from '../seat-of.ts';
import type { Logger } from '../services.ts';
import { StorageError } from '../storage/storage.ts';
import type { Archive } from './archive.ts';
import { JournalReader } from './journal.ts';

/** Whose view a replay is to hold. With neither field, it holds everything. */
export interface Vantage {
  readonly seat?: Seat;
  /** Only the stretches in which this guest had that seat, or without `seat`, had any. */
  readonly guest?: string;
}

const SEGMENTS_A_READ = 200;
/** Making a replay shares its thread with the ticks, so it lets them in this often. */
const SLICE_MS = 2;
const MAX_WAITING = 16;

/** Makes replay files from journals, one at a time. A viewer's replay passes the same filter as their frames did. */
export class Replays {
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(
    private readonly archive: Archive,
    private readonly games: ReadonlyMap<string, Rules>,
    private readonly log: Logger,
  ) {}

  /** The replay that this guest may have, by the game's `replays`. Throws a `Refusal` otherwise. */
  async forGuest(
    id: string,
    guest: string | undefined,
    wanted: Seat | 'all' | undefined,
  ): Promise<Uint8Array<ArrayBuffer>> {
    const rules = await this.#finishedGame(id);
    const { show = 'own', public: open } = rules.game.replays ?? {};
    const played = guest !== undefined && (await this.archive.storage.hasPlayed(id, guest));
    if (!played && !(open && show !== 'own')) refuse('forbidden', 'Only those who played a match may open its replay.');
    if (wanted === 'all' && show !== 'everything')
      refuse('forbidden', 'This game does not show everything in replays.');
    if (this.#waiting >= MAX_WAITING)
      refuse('overloaded', 'The server is busy with other replays. Try again in a moment.');
    if (wanted === 'all') return this.#make(id, rules, {});
    if (show === 'own' || (played && !wanted)) return this.#make(id, rules, { seat: wanted, guest });
    return this.#make(id, rules, wanted ? { seat: wanted } : show === 'everything' ? {} : { seat: 1 });
  }

  async forOperator(id: string, seat?: Seat): Promise<Uint8Array<ArrayBuffer>> {
    return this.#make(id, await this.#finishedGame(id), { seat });
  }

  /** What is stored of a match that may still be running. It is for `game dev`, and no route leads here. */
  soFar(id: string, rules: Rules, seat?: Seat): Promise<Uint8Array<ArrayBuffer>> {
    return this.#make(id, rules, { seat });
  }

  async #finishedGame(id: string): Promise<Rules> {
    const row = couldBeId(id) ? await this.archive.storage.match(id) : undefined;
    const rules = row && this.games.get(row.game);
    if (!rules) refuseFor(NO_SUCH_MATCH);
    if (!row.endedAt) refuse('not-over', 'A match has a replay once it is over.');
    return rules;
  }

  async #make(id: string, rules: Rules, vantage: Vantage): Promise<Uint8Array<ArrayBuffer>> {
    this.#waiting++;
    const made = this.#queue.then(() => this.#filter(id, rules, vantage));
    this.#queue = made.catch(() => {}).finally(() => this.#waiting--);
    return made.catch((error: unknown) => {
      if (isRefusal(error) || error instanceof StorageError) throw error;
      this.log.error({ game: rules.name, match: id }, `The replay cannot be made: ${(error as Error)?.message}`);
      const why = error instanceof ProtocolError ? 'its record is damaged' : 'it no longer fits the game';
      return refuse('unreadable', `This match cannot be replayed: ${why}.`);
    });
  }

  async #filter(id: string, rules: Rules, { seat, guest }: Vantage): Promise<Uint8Array<ArrayBuffer>> {
    const everything = seat === undefined && guest === undefined;
    const { shared, guarded, standing, news } = wireSchemaOf(rules);
    const whole = journalSchemaOf(rules);
    const schema: FrameSchema = everything
      ? { shared: whole.shared, standing, news: whole.news }
      : { shared, guarded, standing, news };
    const tape = new Tape(new FrameWriter(schema, compiledAccess));
    const starts: number[] = [];
    let endMs = 0;

    for await (const moment of this.#moments(id, rules)) {
      if (guest !== undefined) {
        seat ??= seatOf(moment.ledger, guest);
        if (!seat || (moment.ledger.holders.get(seat)?.owner ?? moment.ledger.formerOwners.get(seat)) !== guest)
          continue;
      }
      const { tick, state, events, elapsedMs, ledger } = moment;
      const scene: Scene = everything
        ? {
            tick,
            elapsedMs,
            state,
            guarded: undefined,
            standing: { ...ledger, lastMove: 0, canUndo: false, canRedo: false },
            news: events.length ? { events } : undefined,
          }
        : sceneOf(moment, seat, elapsedMs, events);
      endMs = Math.round(elapsedMs);
      if (tape.add(scene) && tape.atKeyframe) starts.push(endMs);
    }
    const chapters = tape.take().map(({ bytes }, index): Chapter => ({ startMs: starts[index], bytes }));
    if (!chapters.length)
      refuse('forbidden', 'You did not have that seat, or that part of the match is no longer kept.');
    const { name, version, tickRate } = whole;
    return encodeReplay({ header: { id, name, version, tickRate, seat, endMs, ...schema }, chapters });
  }

  /** The match at each record from its start to its end, as the running code sees it. */
  async *#moments(id: string, rules: Rules): AsyncGenerator<Moment> {
    const journal = new JournalReader(this.archive.schemas);
    const report = (_rule: string, cause: unknown): never => {
      throw cause;
    };
    let sliceEnd = 0;
    for (;;) {
      const segments = await this.archive.storage.segmentsFrom(id, journal.end, SEGMENTS_A_READ);
      if (!segments.length) return;
      for (const segment of segments) {
        for (const frame of await journal.read(segment)) {
          if (frame.standing.info.status === 'waiting') continue;
          const saved = upgraded(rules, journal.schema, frame);
          const current = journal.schema === journalSchemaOf(rules);
          const events = current ? frame.events : frame.events.flatMap((event) => fitted(rules, event));
          yield { ...saved, events, views: new Views({ rules, ...saved, report }) };
          if (saved.ledger.info.result) return;
          if (performance.now() < sliceEnd) continue;
          await setImmediate();
          sliceEnd = performance.now() + SLICE_MS;
        }
      }
    }
  }
}

type Moment = ReturnType<typeof upgraded> & { views: Views; events: readonly MatchEvent[] };
