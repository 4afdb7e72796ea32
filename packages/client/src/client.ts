import { type AnyGame, isRefusal, Refusal, type Seat } from '@game/core';
import { completed, optionsFor, type Rules, rulesOf } from '@game/core/engine';
import { type Payload, type Request, wireSchemaOf } from '@game/protocol';
import type {
  ConnectionStatus,
  CreateOptions,
  MatchOptions,
  PlayedMatch,
  QuickOptions,
  Reason,
  SeatOptions,
  WatchedMatch,
} from './api.ts';
import { started } from './match-channel.ts';
import type { LiveMatch } from './live-match.ts';
import type { Platform } from './platform.ts';
import { Session } from './session.ts';

export interface ConnectOptions extends Partial<Platform> {
  /** 1 to 32 characters. The default is `Guest`. */
  name?: string;
  /** An earlier client's `token`, to be the same guest, or a sign-in's. A browser remembers its own. */
  token?: string;
}

/** A player's connection to a server. Each request rejects with a `Refusal`, which has a `code` and a `message`. */
export class Client {
  /** Calls `listener` when `connection` changes. Returns the function that stops that. */
  readonly subscribe: (listener: () => void) => () => void;

  /** `session` is for this package's own functions, such as `openChat`. */
  constructor(readonly session: Session) {
    this.subscribe = session.changes.add;
  }

  get url(): string {
    return this.session.url;
  }

  /** The player's id, as the server's hooks and routes name it. A guest who signs up keeps it. */
  get player(): string {
    return this.session.player;
  }

  get token(): string {
    return this.session.token!;
  }

  get connection(): ConnectionStatus {
    return this.session.status;
  }

  /** Why the client has closed, if it has. */
  get closed(): Reason | undefined {
    return this.session.closed;
  }

  /** Plays with others of a like rating, and resolves when the match starts. After a reload it is the tab's own match. */
  async quickMatch<G extends AnyGame>(game: G, wanted: QuickOptions<G> = {}): Promise<PlayedMatch<G>> {
    const rules = rulesOf(game);
    const { role, party, signal } = wanted;
    const payloads = payloadsOf(rules, wanted);
    const earlier = await this.#remembered(rules, signal).catch(unless('parked'));
    if (earlier?.status === 'over') void earlier.leave();
    else if (earlier) return (await started(earlier, signal)) as never;
    for (;;) {
      const match = await this.session.request(rules, { type: 'quick', role, party }, payloads, signal);
      // A place in the queue ends with its socket, so after a drop the player queues again.
      if (await started(match, signal).catch(unless('seat-lost', 'no-such-match'))) return match as never;
    }
  }

  /** Makes a match, with this player as its host. Resolves once seated, which is before it starts. */
  createMatch<G extends AnyGame>(game: G, wanted: CreateOptions<G> = {}): Promise<PlayedMatch<G>> {
    const { role, listed = false, autoStart = false } = wanted;
    const bots = Math.min(Math.max(Math.floor(wanted.bots ?? 0), 0), 4095);
    return this.#ask(game, { type: 'create', role, bots, listed, autoStart }, wanted, true);
  }

  /** Takes a seat in the match with this id or code: the player's own if it is not open anywhere, or with `seat`, even if it is. */
  joinMatch<G extends AnyGame>(
    game: G,
    id: string,
    wanted: SeatOptions<G> & { seat?: Seat } = {},
  ): Promise<PlayedMatch<G>> {
    const { seat, role } = wanted;
    return this.#ask(game, seat ? { type: 'rejoin', id, seat } : { type: 'join', id, role }, wanted, !seat);
  }

  spectate<G extends AnyGame>(game: G, id: string, wanted: { signal?: AbortSignal } = {}): Promise<WatchedMatch<G>> {
    return this.#ask(game, { type: 'spectate', id }, wanted, false);
  }

  /** The match that this tab had before a reload, or unless `thisTab`, an unfinished one that no page has open. */
  async resume<G extends AnyGame>(
    game: G,
    { signal, thisTab }: { signal?: AbortSignal; thisTab?: boolean } = {},
  ): Promise<PlayedMatch<G> | undefined> {
    const rules = rulesOf(game);
    const match = await this.#remembered(rules, signal);
    if (match || thisTab) return match as never;
    return this.session.request(rules, { type: 'resume' }, [], signal).catch(unless('no-such-match')) as never;
  }

  get name(): string {
    return this.session.name;
  }

  /** Disconnects. Seats are kept for their grace period: `match.leave()` gives one up. */
  close(): void {
    this.session.connection.close();
    this.session.lost({ code: 'closed', message: 'The client was closed.' }, true);
  }

  async #ask<G extends AnyGame, Match>(
    game: G,
    request: Request,
    wanted: MatchOptions<G>,
    seating: boolean,
  ): Promise<Match> {
    const rules = rulesOf(game);
    if ('id' in request && !/^[\w\s-]{1,64}$/.test(request.id))
      throw new Refusal('no-such-match', 'No match has that code.');
    return (await this.session.request(
      rules,
      request,
      seating ? payloadsOf(rules, wanted) : [],
      wanted.signal,
    )) as Match;
  }

  async #remembered(rules: Rules, signal: AbortSignal | undefined): Promise<LiveMatch | undefined> {
    const place = this.session.memories.seatIn(rules.name);
    if (!place || this.session.holds(place.id)) return undefined;
    return this.session
      .request(rules, { type: 'rejoin', ...place }, [], signal)
      .catch(unless('seat-lost', 'no-such-match'));
  }
}

function payloadsOf(rules: Rules, { options, data }: { options?: object; data?: object }): Payload[] {
  const schema = wireSchemaOf(rules);
  return [
    [schema.options, optionsFor(rules, options)],
    [schema.joinData, completed(rules.joinData, 'data', data)],
  ];
}

/** A handler that turns these refusals into `undefined`. */
function unless(...codes: string[]): (error: unknown) => undefined {
  return (error) => {
    if (!isRefusal(error) || !codes.includes(error.code)) throw error;
  };
}

export function baseOf(url: string | URL): string {
  const { protocol, host, pathname } = new URL(url);
  return `${protocol.replace(/^ws/, 'http')}//${host}${pathname.replace(/\/$/, '')}`;
}

export function connectOn(platform: Platform, url: string | URL, options: ConnectOptions = {}): Promise<Client> {
  return new Promise((resolve, reject) => {
    const { name = 'Guest', token, ...overrides } = options;
    const session = new Session(baseOf(url), { ...platform, ...overrides }, name.slice(0, 1024), token?.slice(0, 8192));
    const stop = session.changes.add(() => {
      stop();
      if (session.closed) reject(new Refusal(session.closed.code, session.closed.message));
      else resolve(new Client(session));
    });
    session.connection.open();
  });
}
