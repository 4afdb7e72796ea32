import { refuse } from '@game/core';
import type { Kysely } from 'kysely';
import type { Bans } from './admin/bans.ts';
import type { Library } from './backend/library.ts';
import { within } from './deadline.ts';
import type { Admitted } from './door.ts';
import { cleanName, GUEST_ID, type GuestTokens } from './guests.ts';
import type { Route } from './rest/route.ts';
import type { Logger, Services } from './services.ts';

export interface Identity {
  /** 1 to 64 letters, digits, `-` or `_`. It is the `player` that hooks and results name. */
  readonly id: string;
  /** If it is given, the player cannot choose another. */
  readonly name?: string;
}

export interface PeopleOptions {
  /** Says whose token this is, for an application with users of its own. It runs for each socket and request. */
  authenticate?(token: string): Identity | undefined | Promise<Identity | undefined>;
  /** With `false`, only those who are signed in may connect. */
  guests?: boolean;
  /** From `@game/accounts`. */
  accounts?: AccountsPlugin;
}

/** What the server lends to `@game/accounts`. */
export interface AccountsHost {
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  readonly db: Kysely<any>;
  readonly library: Library;
  readonly log: Logger;
  /** Where the server listens, unless it is mounted on another. */
  readonly url: string | undefined;
  isBanned(player: string): boolean;
  recheck(player: string): Promise<void>;
  forget(player: string): Promise<void>;
}

/** What `@game/accounts` does for the server. */
export interface Registry {
  authenticate(token: string): Promise<Identity | undefined>;
  /** Whether a guest's token still counts. */
  admitsGuest(id: string): Promise<boolean>;
  /** Each player's account name, or their own, changed if it could pass for an account's. */
  shownNames(players: readonly Required<Identity>[]): Promise<string[]>;
  /** Ends every token of a player's account, if they have one. */
  endSessions(player: string): Promise<void>;
  /** Runs once the matches are running again. */
  recover(): Promise<void>;
  readonly routes: readonly Route[];
  /** What browsers are sent to, by path. These answer with redirects, and not with JSON. */
  readonly pages: Readonly<Record<string, (request: Request, address: string) => Promise<Response>>>;
}

export interface AccountsPlugin {
  start(host: AccountsHost): Promise<Registry>;
}

export const SIGNED_OUT = 'You have been signed out.';
const AUTHENTICATE_MS = 5000;

/** Says who a token stands for, and closes the sockets of those whose token no longer does. */
export class People {
  registry: Registry | undefined;
  /** Goes up whenever a token may have ended, so that a check that was under way can be made again. */
  changes = 0;
  readonly #sockets = new Map<string, Map<Admitted, string>>();

  constructor(
    private readonly services: Services,
    private readonly tokens: GuestTokens,
    private readonly options: PeopleOptions,
    readonly bans: Bans,
  ) {}

  /** Whether there is anything to ask beyond a guest's signature. */
  get checks(): boolean {
    return !!(this.registry ?? this.options.authenticate) || !this.admitsGuests;
  }

  get admitsGuests(): boolean {
    return this.options.guests !== false;
  }

  async identify(token: string | undefined): Promise<Identity | undefined> {
    const { registry, options } = this;
    if (!token) return undefined;
    const id = this.tokens.verify(token);
    if (id) return this.admitsGuests && (await registry?.admitsGuest(id)) !== false ? { id } : undefined;
    const found = await (registry?.authenticate(token) ??
      within(this.services.clock, AUTHENTICATE_MS, () => options.authenticate?.(token)));
    if (found && !(typeof found.id === 'string' && GUEST_ID.test(found.id)))
      throw new TypeError('authenticate() must give an id of 1 to 64 letters, digits, - or _');
    return found ? { id: found.id, name: found.name && cleanName(found.name) } : undefined;
  }

  /** The name to play under. Throws a `Refusal` at a bad one. */
  async nameFor({ id, name }: Identity, wanted: string): Promise<string> {
    return name || (await this.shownNames([{ id, name: cleanName(wanted) }]))[0];
  }

  async shownNames(players: readonly Required<Identity>[]): Promise<string[]> {
    return players.length && this.registry ? this.registry.shownNames(players) : players.map(({ name }) => name);
  }

  expectGuests(): void {
    if (!this.admitsGuests) refuse('signed-out', 'Sign in to play here.');
  }

  /** Returns the function to call when the socket closes. */
  follow(player: string, socket: Admitted, token: string): () => void {
    const sockets = this.#sockets.get(player) ?? new Map<Admitted, string>();
    this.#sockets.set(player, sockets.set(socket, token));
    return () => void (sockets.delete(socket) && !sockets.size && this.#sockets.delete(player));
  }

  /** Checks the token of each of a player's sockets again. One that cannot be checked reconnects, and is checked then. */
  async recheck(player: string): Promise<void> {
    this.changes++;
    for (const [socket, token] of [...(this.#sockets.get(player) ?? [])]) {
      await this.identify(token).then(
        (identity) => identity?.id === player || socket.refuse('signed-out', SIGNED_OUT),
        () => socket.refuse('restarting', 'Your sign-in could not be checked.'),
      );
    }
  }
}
