import type { AnyGame, Seat } from '@game/core';
import { rulesOf } from '@game/core/engine';
import type { PlayedMatch } from './api.ts';
import { Listeners } from './listeners.ts';
import type { LiveMatch } from './live-match.ts';
import { LocalMatch, type LocalOptions, type LocalPlayer } from './offline.ts';
import type { Platform } from './platform.ts';
import { TurnShares } from './turn-shares.ts';

export interface SharingOptions<G> extends LocalOptions<G> {
  /** The people, in the order of their seats. */
  players: readonly LocalPlayer<G>[];
}

/** An offline match in which several people take turns at one screen. */
export interface SharedDevice<G extends AnyGame> {
  /** The match as the person who has the device sees it. Between two people there is none, so draw nothing. */
  readonly match: PlayedMatch<G> | undefined;
  /** The name of the person to hand the device to, while there is no `match`. */
  readonly awaited: string | undefined;
  /** Calls `listener` when either of those changes. Returns the function that stops that. */
  readonly subscribe: (listener: () => void) => () => void;
  /** The awaited person has the device. */
  reveal(): void;
  /** Starts again with the same people. */
  rematch(): void;
  close(): void;
}

const HANDING_OVER = { code: 'handing-over', message: 'The device is being handed over.' };

class Device {
  match: LiveMatch | undefined;
  readonly #changes = new Listeners();
  readonly subscribe = this.#changes.add;
  #local!: LocalMatch;
  #holder: LiveMatch | undefined;

  constructor(local: LocalMatch) {
    this.#begin(local);
  }

  get awaited(): string | undefined {
    return this.match ? undefined : this.#holder!.seats.get(this.#holder!.seat!)!.name;
  }

  /** Those of the people who have not left. */
  get #seats(): Seat[] {
    return this.#local.links.filter(({ shown }) => !shown.closed).map(({ seat }) => seat);
  }

  reveal(): void {
    if (this.match) return;
    this.match = this.#holder;
    this.#local.setPaused(undefined);
    this.#changes.call();
  }

  rematch(): void {
    const next = this.#local.next();
    this.close();
    this.#begin(next);
  }

  close(): void {
    this.#local.afterShow = undefined;
    this.#local.stop();
    for (const { shown } of this.#local.links) shown.close({ code: 'closed', message: 'The match was closed.' });
  }

  #begin(local: LocalMatch): void {
    const shares = new TurnShares(local.match);
    this.#local = local;
    this.#holder = undefined;
    local.beforeAdvance = (now) => shares.expire(this.#seats, now);
    local.afterShow = () => this.#follow(shares);
    this.#follow(shares);
  }

  /** The device stays where it is through bots' turns. Its clock stands still while it is handed over. */
  #follow(shares: TurnShares): void {
    const [local, people] = [this.#local, this.#seats];
    const { turn } = local.match.ledger;
    const moving = shares.next(people, local.platform.clock.now());
    // An act shows every seat the turn's new end.
    if (local.match.ledger.turn !== turn) void local.act(() => {});
    const seat = moving ?? people.find((each) => each === this.#holder?.seat) ?? people[0];
    const next = local.links.find((link) => link.seat === seat)?.shown;
    if (!next || next === this.#holder) return;
    const covered = !!local.rules.guarded && people.length > 1;
    this.#holder = next;
    this.match = covered ? undefined : next;
    if (covered) local.setPaused(HANDING_OVER);
    this.#changes.call();
  }
}

export function shareDeviceOn<G extends AnyGame>(
  platform: Platform,
  game: G,
  wanted: SharingOptions<G>,
): SharedDevice<G> {
  const rules = rulesOf(game);
  if (!rules.turns || rules.periodMs)
    throw new TypeError(`${rules.name} needs turns, and no tickRate, to share a device`);
  if (!wanted.players.length) throw new RangeError('players needs at least one person');
  return new Device(new LocalMatch(platform, rules, wanted.players as never, wanted as never)) as never;
}
