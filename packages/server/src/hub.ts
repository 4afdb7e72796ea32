import { type AnyGame, refuse } from '@game/core';
import { type Clock, type Rules, rulesOf, type Seed, validated } from '@game/core/engine';
import { systemClock } from '@game/protocol';
import { createHash, randomBytes } from 'node:crypto';
import { channel } from 'node:diagnostics_channel';
import { Bans } from './admin/bans.ts';
import type { ParkedMatch } from './admin/node-admin.ts';
import type { Backend, Reservation, ReservedMatch, ServerMatch } from './backend/api.ts';
import { Backends } from './backend/backends.ts';
import { libraryIn } from './backend/library.ts';
import { Reservations } from './backend/reservations.ts';
import { ServerMatches } from './backend/server-match.ts';
import { Thinkers } from './bots/thinkers.ts';
import { type ChatOptions, Chats } from './chat/chats.ts';
import { Cluster } from './cluster/cluster.ts';
import { Membership } from './cluster/membership.ts';
import { ClusterNode } from './cluster/node.ts';
import type { Wire } from './cluster/wire.ts';
import { codecOf, journalWriterOf } from './codecs.ts';
import { Connection } from './connection.ts';
import { type Admitted, Door } from './door.ts';
import { type ForeignProtocol, serveForeign } from './foreign.ts';
import { GuestTokens } from './guests.ts';
import { type Limits, limitsFrom } from './limits.ts';
import { Directory } from './lobby/directory.ts';
import { Lobby } from './lobby/lobby.ts';
import { Matchmaker } from './matchmaking/matchmaker.ts';
import { Meters } from './ops/meters.ts';
import { Pressure } from './ops/pressure.ts';
import { People, type PeopleOptions } from './people.ts';
import { Rates } from './rates.ts';
import type { Reason } from './reasons.ts';
import type { Records } from './records/records.ts';
import { Archive, type SavingOptions } from './saving/archive.ts';
import { Replays } from './saving/replays.ts';
import { Scheduler } from './scheduler.ts';
import { secureBytes } from './secure-bytes.ts';
import type { Logger, Services } from './services.ts';
import type { Socket } from './socket.ts';
import type { Run, Storage } from './storage/storage.ts';
import { UptimeClock } from './uptime-clock.ts';
import type { Venue } from './venue.ts';

/** The options that do not depend on how clients reach the server. */
export interface GameOptions extends SavingOptions, ChatOptions, PeopleOptions {
  games: readonly AnyGame[];
  /** Each from `defineBackend`. */
  backends?: readonly Backend[];
  limits?: Partial<Limits>;
  /** The key that signs guests' tokens, of 16 or more characters. Without one, a key is generated and kept in the database. */
  secret?: string;
  /** Compares the whole state after every rule, to name missed and aliased writes. It is slow. */
  audit?: boolean;
  /** How long a turn-based match with nobody connected stays in memory. The default is 30,000. */
  idleMs?: number;
}

export interface HubOptions extends GameOptions {
  clock: Clock;
  log: Logger;
  /** Without one, nothing is saved. */
  storage?: Storage;
  /** Reaches the other nodes. Without one, no other server may use the database. */
  wire?: Wire;
  /** Those that another node may send on. */
  protocols?: readonly ForeignProtocol[];
  /** Where the server listens, if that is known. */
  url?: string;
  /** Gives each match its dice. Only a test should replace the secure default. */
  seed?: () => Seed;
}

/** What is in memory. */
export interface Stats {
  readonly connections: number;
  readonly matches: number;
  readonly chats: number;
  /** Players and parties who are waiting for a quick match. */
  readonly tickets: number;
  /** Entries in the lobby's lists. */
  readonly listed: number;
  /** Scheduled tasks, of which an empty server has a few. */
  readonly timers: number;
}

const RETIRED: Reason = { code: 'retired', message: 'This node has lost its lease.' };

/** A whole server but for its transport: it is handed sockets and a clock. */
export class Hub implements Venue {
  readonly services: Services;
  readonly games = new Map<string, Rules>();
  readonly lobby: Lobby;
  readonly door: Door;
  readonly rates: Rates;
  readonly directory: Directory;
  readonly chats: Chats;
  readonly backends: Backends;
  readonly people: People;
  readonly matchmaker: Matchmaker;
  readonly node: ClusterNode | undefined;
  readonly #matches: ServerMatches;
  readonly #reservations: Reservations;
  readonly #archive: Archive | undefined;
  readonly #replays: Replays | undefined;

  private constructor(
    options: HubOptions,
    readonly tokens: GuestTokens,
    run: Run,
    membership: Membership | undefined,
  ) {
    const { log, storage, seed = () => secureBytes(32), audit = false, idleMs = 30_000 } = options;
    for (const rules of options.games.map(rulesOf).map(validated)) {
      if (this.games.has(rules.name)) throw new TypeError(`Two games are called ${rules.name}`);
      this.games.set(rules.name, rules);
    }
    const clock = membership?.clock ?? new UptimeClock(options.clock, run.uptimeMs);
    const limits = limitsFrom(options.limits);
    const pressure = new Pressure({ limits, log, clock });
    const thinkers = new Thinkers({ clock, log }, options.clock === systemClock);
    const cluster =
      membership &&
      new Cluster(membership, storage!.nodes!, options.wire, log, () => ({
        load: pressure.load(),
        matches: this.lobby.rooms.size,
        open: !pressure.refusal,
      }));
    this.services = {
      clock,
      log,
      scheduler: new Scheduler(clock),
      limits,
      meters: new Meters(),
      pressure,
      thinkers,
      cluster,
    };
    this.door = new Door(this.services);
    this.people = new People(this.services, tokens, options, new Bans(storage));
    this.#archive =
      storage &&
      new Archive(this.services, storage, run.run, this.games, options, (match, transaction) =>
        this.records!.write(transaction, this.games.get(match.game)!, match),
      );
    this.#replays = this.#archive && new Replays(this.#archive, this.games, log);
    const keptEvents = (rules: Rules): ReadonlySet<string> | undefined => this.backends.keptEvents(rules);
    this.rates = new Rates(this.services);
    this.lobby = new Lobby(
      this.services,
      { seed, audit, idleMs, keptEvents, load: (rules, wanted) => this.backends.load(rules, wanted) },
      this.#archive,
    );
    this.matchmaker = new Matchmaker(this.services, this.lobby, (rules) => this.backends.matchmakingOf(rules));
    this.directory = new Directory(this.services, this.lobby);
    this.chats = new Chats(this.services, this.lobby, this.rates, storage, options);
    this.#matches = new ServerMatches(this.services, this.lobby, this.games);
    this.#reservations = new Reservations(this);
    try {
      this.backends = new Backends(this.services, this.#matches, this.games, options.backends ?? [], storage);
    } catch (error) {
      this.services.scheduler.stop();
      throw error;
    }
    this.lobby.observers.push(this.directory, this.chats, this.backends);
    this.node = cluster && new ClusterNode(this, cluster, this.door, options.protocols ?? []);
    cluster?.onFence.push(() => {
      for (const part of [this.lobby, this.chats, this.#archive!]) part.abandon();
      this.door.closeAll();
    });
  }

  /** Resolves once every match that was running is running again. */
  static async open(options: HubOptions): Promise<Hub> {
    const { storage, secret, accounts, log } = options;
    if (accounts && !storage) throw new TypeError('accounts needs a database');
    if (accounts && options.authenticate) throw new TypeError('Give either accounts or authenticate, not both');
    const generated = randomBytes(32).toString('base64url');
    const stored = secret && !storage?.nodes ? generated : ((await storage?.signingKey(generated)) ?? generated);
    const membership = storage?.nodes && new Membership(storage.nodes, options.clock, log, !options.wire);
    const run = (await (membership?.join() ?? storage?.beginRun())) ?? { run: 1, uptimeMs: 0 };
    let hub: Hub | undefined;
    try {
      hub = new Hub(options, new GuestTokens(secret || stored), run, membership);
      // This is how `game dev` finds the server that an application makes.
      channel('@game/server:hub').publish(hub);
      // The nodes of one database hear each other, whatever else shares their Redis.
      await hub.#start(options, createHash('sha256').update(stored).digest('base64url').slice(0, 12));
      return hub;
    } catch (error) {
      hub?.services.scheduler.stop();
      await (hub?.services.cluster?.close() ?? membership?.leave())?.catch(() => {});
      throw error;
    }
  }

  get replays(): Replays {
    return this.#replays ?? refuse('no-such-match', 'This server keeps no replays.');
  }

  /** By id. One that is taken out is tried again when it is next wanted. */
  get parked(): Map<string, ParkedMatch> {
    return this.#archive?.parked ?? new Map();
  }

  get records(): Records | undefined {
    return this.backends.records;
  }

  /** Why a load balancer should send its clients elsewhere, if it should. An overloaded node must still take rejoins. */
  get unready(): Reason | undefined {
    const { pressure, cluster } = this.services;
    if (cluster?.membership.isRetired) return RETIRED;
    return pressure.draining ? pressure.refusal : this.#archive?.saver.trouble;
  }

  /** Checks the token of each of a player's sockets again, and closes those that no longer pass. */
  recheck(player: string): Promise<void> {
    this.node?.recheck(player);
    return this.people.recheck(player);
  }

  /** Deletes a player's ratings, progress and list of past matches for good, and gives up their seats. */
  async forget(player: string): Promise<void> {
    await this.records?.forget(player);
    for (const rules of this.games.values()) {
      for (const { id } of await this.lobby.matchesOf(rules, player, Infinity))
        await this.#matches.expel(rules, id, player);
    }
  }

  stats(): Stats {
    const { door, lobby, chats, directory, services } = this;
    return {
      connections: door.size,
      matches: lobby.rooms.size,
      chats: chats.size,
      tickets: this.matchmaker.size,
      listed: directory.size,
      timers: services.scheduler.size,
    };
  }

  /** Makes a match whose seats are reserved, and resolves once it is stored. */
  async createMatch<G extends AnyGame>(game: G, reservation: Reservation<G>): Promise<ReservedMatch<G>> {
    const { id, players } = await this.#reservations.make(this.#rulesOf(game), reservation as never);
    return { ...this.match(game, id), players };
  }

  match<G extends AnyGame>(game: G, id: string): ServerMatch<G> {
    return this.#matches.of(this.#rulesOf(game), id) as never;
  }

  /** Takes a socket, in our protocol or a foreign one. The transport passes its messages and its end to the result. */
  accept(socket: Socket, address: string, protocol?: ForeignProtocol): Admitted {
    return this.door.admit(socket, address, (admitted) =>
      protocol
        ? (this.node?.relayForeign(admitted, protocol) ?? serveForeign(this, protocol, admitted))
        : new Connection(this, admitted),
    );
  }

  /** Stops the matches, stores them, sends the answers that were waiting for that, and closes every socket. */
  async close(): Promise<void> {
    this.services.pressure.draining = true;
    if (this.node) await this.node.handover.beforeStop(this.door);
    this.door.stopListening();
    this.lobby.close();
    this.services.scheduler.stop();
    try {
      await Promise.all([this.#archive?.close(), this.chats.close(), this.services.thinkers.close()]);
    } finally {
      // The leases go first, so that a client who comes back to another node finds its match free.
      await Promise.resolve(this.services.cluster?.close()).finally(() => this.door.closeAll());
    }
  }

  async #start({ storage, accounts, log, url }: HubOptions, clusterName: string): Promise<void> {
    const { people, node, lobby } = this;
    people.registry = await accounts?.start({
      db: storage!.db,
      library: libraryIn(storage, '@accounts'),
      log,
      url,
      isBanned: (player) => people.bans.has(player),
      recheck: (player) => this.recheck(player),
      forget: (player) => this.forget(player),
    });
    // Making a game's codecs takes some milliseconds, which would otherwise come between the ticks of other games.
    for (const rules of this.games.values()) {
      codecOf(rules);
      journalWriterOf(rules);
      this.directory.of(rules);
    }
    await people.bans.refresh();
    await this.backends.start();
    await this.#archive?.open();
    await node?.cluster.start(clusterName);
    await this.#archive?.start((id) => node?.adopt(id) ?? lobby.load(id));
    await people.registry?.recover();
  }

  #rulesOf(game: AnyGame): Rules {
    if (this.games.get(game.name) !== rulesOf(game))
      throw new TypeError(`${game.name} is not one of this server's games`);
    return rulesOf(game);
  }
}
