import type { AnyGame } from '@game/core';
import {
  completed,
  contentOf,
  snapshotOf,
  type Ledger,
  type MatchEvent,
  type Row,
  type Rules,
  rulesOf,
} from '@game/core/engine';
import { within } from '../deadline.ts';
import type { Guest } from '../guests.ts';
import type { RoomObserver } from '../lobby/lobby.ts';
import { ProgressFormat, type ProgressOptions } from '../records/progress.ts';
import type { RatingOptions } from '../records/rating.ts';
import { Records } from '../records/records.ts';
import type { Room } from '../room.ts';
import { task } from '../scheduler.ts';
import type { Services } from '../services.ts';
import type { Storage } from '../storage/storage.ts';
import type { Backend, MatchmakingOptions, ServerMatch } from './api.ts';
import { type Library, libraryIn } from './library.ts';
import type { ServerMatches } from './server-match.ts';

interface Hooks {
  progress?: ProgressOptions;
  ratings?: RatingOptions | false;
  matchmaking?: MatchmakingOptions;
  start?(context: object): unknown;
  load?(context: object): unknown;
  admit?(applying: object): Row | void | Promise<Row | void>;
  onEvent?: Record<string, (data: unknown, match: ServerMatch<AnyGame>, delivery: { key: string }) => unknown>;
}

/** For the hooks that a player waits for. */
const ADMIT_MS = 5000;
const EVENT_MS = 60_000;
/** About a quarter of an hour in all. */
const RETRY = { firstMs: 1000, mostMs: 60_000, tries: 20 };

/** Calls the application's hooks. */
export class Backends implements RoomObserver {
  readonly records: Records | undefined;
  readonly #progress = new Map<Rules, ProgressFormat>();
  readonly #hooks = new Map<Rules, Hooks>();
  readonly #kept = new Map<Rules, Set<string>>();
  readonly #libraries = new Map<Rules, Library>();

  constructor(
    private readonly services: Services,
    private readonly matches: ServerMatches,
    games: ReadonlyMap<string, Rules>,
    backends: readonly Backend[],
    storage: Storage | undefined,
  ) {
    this.records = storage && new Records(storage.db, this);
    for (const { game, hooks } of backends as { game: AnyGame; hooks: Hooks }[]) {
      const rules = rulesOf(game);
      const names = Object.keys(hooks.onEvent ?? {});
      const unknown = names.find((name) => !rules.events.has(name));
      if (games.get(rules.name) !== rules) throw new TypeError(`A backend is for ${rules.name}, which is not in games`);
      if (this.#hooks.has(rules)) throw new TypeError(`${rules.name} has two backends`);
      if (unknown) throw new TypeError(`onEvent.${unknown} is not one of the events of ${rules.name}`);
      if (hooks.matchmaking?.botsAfterMs !== undefined && !rules.game.bot)
        throw new TypeError(`botsAfterMs needs a bot, and ${rules.name} has none`);
      if (hooks.progress) this.#progress.set(rules, new ProgressFormat(hooks.progress));
      this.#hooks.set(rules, hooks);
      this.#libraries.set(rules, libraryIn(storage, rules.name));
      this.#kept.set(rules, new Set(names));
    }
  }

  /** The events that a match must keep until their hooks have succeeded. */
  keptEvents(rules: Rules): ReadonlySet<string> | undefined {
    return this.#kept.get(rules);
  }

  progressOf(rules: Rules): ProgressFormat | undefined {
    return this.#progress.get(rules);
  }

  ratingsOf(rules: Rules): RatingOptions | false {
    return this.#hooks.get(rules)?.ratings ?? {};
  }

  matchmakingOf(rules: Rules): MatchmakingOptions {
    return this.#hooks.get(rules)?.matchmaking ?? {};
  }

  async start(): Promise<void> {
    for (const [rules, { start }] of this.#hooks) await start?.({ library: this.#libraries.get(rules) });
  }

  /** Whether seating a player has to wait for a hook. */
  delays(rules: Rules): boolean {
    const { admit, load } = this.#hooks.get(rules) ?? {};
    return !!(admit ?? load);
  }

  /** The checked content for a new match, if the game has a loader. It rejects with the hook's `Refusal`. */
  load(rules: Rules, options: Row): Promise<Row> | undefined {
    const load = this.#hooks.get(rules)?.load;
    const loading =
      load && within(this.services.clock, ADMIT_MS, () => load({ options, library: this.#libraries.get(rules) }));
    return loading?.then((content) => snapshotOf<Row>(contentOf(rules), content, "load()'s content"));
  }

  /** The join data to seat the player with. Throws the hook's `Refusal`. */
  async admit(
    rules: Rules,
    { id: player, name }: Guest,
    wanted: { role: string | undefined; options: Row; data: Row; match: string | undefined },
  ): Promise<Row> {
    const admit = this.#hooks.get(rules)?.admit;
    if (!admit) return wanted.data;
    const progress = await this.records?.progress(rules, player);
    const supplied = await within(this.services.clock, ADMIT_MS, () => admit({ ...wanted, player, name, progress }));
    return completed(rules.joinData, "admit()'s data", wanted.data, supplied ?? undefined);
  }

  changed(room: Room, before: Ledger | undefined): void {
    const { unhandled, eventsKept } = room.match.ledger;
    if (eventsKept === (before?.eventsKept ?? 0)) return;
    for (const [number, event] of unhandled) {
      if (number > (before?.eventsKept ?? 0)) room.whenStored(() => void this.#deliver(room, number, event, 1));
    }
  }

  async #deliver(room: Room, number: number, event: MatchEvent, tries: number): Promise<void> {
    const { clock, scheduler, log } = this.services;
    const { id, match } = room;
    const hook = this.#hooks.get(match.rules)?.onEvent?.[event.type];
    try {
      // The room is in the middle of showing the event, and the hook may act on it.
      await undefined;
      const handle = this.matches.of(match.rules, id);
      await within(clock, EVENT_MS, () => hook?.(event.data, handle, { key: `${id}:${number}` }));
    } catch (error) {
      const again = tries < RETRY.tries;
      const outcome = again ? 'and will run again' : `${tries} times, and is given up`;
      log.error({ game: match.rules.name, match: id, err: error }, `onEvent.${event.type} failed, ${outcome}`);
      const retry = task(() => void this.#deliver(room, number, event, tries + 1));
      if (again)
        return scheduler.schedule(retry, clock.now() + Math.min(RETRY.firstMs * 2 ** (tries - 1), RETRY.mostMs));
    }
    room.act(() => match.handled(number));
  }
}
