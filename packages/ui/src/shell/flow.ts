import {
  type AnyGame,
  type Client,
  connect,
  factsOf,
  fetchReplay,
  type GameFacts,
  type MatchView,
  NetworkProbe,
  openAccount,
  openReplay,
  type PlayedMatch,
  playOffline,
  rename,
  type Replay,
  shareDevice,
  type SharedDevice,
  type SharingOptions,
} from '@game/client';
import type { Match } from '../element.ts';
import { setAddress } from '../links.ts';
import type { ShellConfig } from './config.ts';
import { rememberedName, rememberName } from './player-name.ts';

export type Screen =
  | { readonly name: 'home'; readonly problem?: string; readonly invitation?: string }
  | { readonly name: 'sharing' }
  | { readonly name: 'waiting'; readonly title: string; readonly hint?: string; readonly timed?: boolean }
  | { readonly name: 'room'; readonly match: Match }
  | { readonly name: 'hand-over'; readonly device: SharedDevice<AnyGame> }
  | {
      readonly name: 'match' | 'result';
      readonly match: Match;
      readonly online: boolean;
      readonly device?: SharedDevice<AnyGame>;
    }
  | { readonly name: 'replay'; readonly replay: Replay<AnyGame>; readonly file: Uint8Array<ArrayBuffer> };

/** A seat that is kept for less than this is not worth walking away from. */
const LONG_GRACE_MS = 10 * 60_000;

/** Where a visitor is on a game's page, and every way from there to somewhere else. It draws nothing itself. */
export class Flow {
  screen: Screen = { name: 'home' };
  name = rememberedName();
  /** Set if the visitor is signed in. They play under it, whatever `name` is. */
  accountName: string | undefined;
  client: Client | undefined;
  /** Why there is no client. */
  offline: string | undefined;
  readonly facts: GameFacts;
  /** Whether a player can go to the menu and come back to a match later. */
  readonly keepsSeats: boolean;
  /** Set by `?debug`, or by a lag. */
  readonly probe: NetworkProbe | undefined;
  #activity = new AbortController();
  #connecting: Promise<Client> | undefined;
  #givingUp = false;

  constructor(
    readonly config: ShellConfig<AnyGame>,
    private readonly changed: () => void,
  ) {
    if (config.user) this.name = this.accountName = config.user.name;
    const query = new URLSearchParams(location.search);
    const [roundTripMs, jitterMs] = ['lag', 'jitter'].map((name) => (config.allowLag && Number(query.get(name))) || 0);
    this.probe =
      query.has('debug') || roundTripMs || jitterMs ? new NetworkProbe({ roundTripMs, jitterMs }) : undefined;
    this.facts = factsOf(config.game);
    this.keepsSeats = this.facts.graceMs >= LONG_GRACE_MS;
  }

  get bots(): number {
    return this.config.bots ?? this.facts.minPlayers - 1;
  }

  /** The home screen needs no server, so it is shown at once. A match that this tab was in then takes its place. */
  start(): void {
    const { watch, replay, join } = Object.fromEntries(new URLSearchParams(location.search));
    if (watch) return this.watch(watch);
    if (replay) return this.replay(async (signal) => fetchReplay(await this.connected(), replay, { signal }));
    this.#begin(async (signal) => {
      this.#showHome({ name: 'home', invitation: join }, signal);
      const client = await this.connected().catch(() => undefined);
      const match = join ? undefined : await client?.resume(this.config.game, { signal, thisTab: this.keepsSeats });
      if (match) this.enter(match);
    });
  }

  stop(): void {
    this.client?.close();
    this.#connecting?.then(
      (client) => client.close(),
      () => {},
    );
    this.#activity.abort();
  }

  home(problem?: string): void {
    setAddress();
    this.#begin((signal) => this.#showHome({ name: 'home', problem }, signal));
    this.connected().catch(() => {});
  }

  /** Goes home without keeping the seat. */
  giveUp(): void {
    this.#givingUp = true;
    this.home();
    this.#givingUp = false;
  }

  rename(typed: string): void {
    this.name = rememberName(typed);
    this.connected().catch(() => {});
  }

  async connected(): Promise<Client> {
    if (!this.client || this.client.closed) {
      this.#connecting ??= this.#connect();
      try {
        this.client = await this.#connecting;
        this.offline = undefined;
      } catch (error) {
        this.client = undefined;
        this.offline = (error as Error).message;
        throw error;
      } finally {
        this.#connecting = undefined;
        this.changed();
      }
    }
    rename(this.client, this.name);
    return this.client;
  }

  playBots(): void {
    this.#request('Setting up…', undefined, (client, wanted) =>
      client.createMatch(this.config.game, { ...wanted, bots: this.bots, autoStart: true }),
    );
  }

  playOnline(): void {
    const [title, hint] = this.facts.persistent
      ? ['Entering the world…']
      : ['Looking for players…', 'Send this page to a friend, or open it in another tab.'];
    this.#request(title, hint, (client, wanted) => client.quickMatch(this.config.game, wanted));
  }

  /** Someone who comes too late for a seat watches instead, if the game allows that. */
  join(id: string): void {
    const { game } = this.config;
    this.#request('Joining…', undefined, (client, wanted) =>
      client.joinMatch(game, id, { ...wanted, role: undefined }).catch((error: { code?: string }) => {
        const late = this.facts.spectators && ['match-full', 'match-started', 'match-over'].includes(error.code!);
        return late ? client.spectate(game, id, wanted) : Promise.reject(error);
      }),
    );
  }

  watch(id: string): void {
    this.#request('Joining as a spectator…', undefined, (client, wanted) =>
      client.spectate(this.config.game, id, wanted),
    );
  }

  playOffline(): void {
    this.#begin(async (signal) => {
      const { game, wanted, offlineContent: content, offlineSave } = this.config;
      const save = offlineSave?.();
      this.enter(await playOffline(game, { ...wanted?.(), name: this.name, bots: this.bots, content, save, signal }));
    });
  }

  setUpSharing(): void {
    this.#begin(() => this.#show({ name: 'sharing' }));
  }

  share(options: SharingOptions<AnyGame>): void {
    this.#begin((signal) => {
      const device = shareDevice(this.config.game, { ...options, content: this.config.offlineContent });
      let turn = new AbortController();
      const follow = (): void => {
        turn.abort();
        turn = new AbortController();
        if (device.match) this.#present(device.match, turn.signal, device);
        else this.#show({ name: 'hand-over', device });
      };
      device.subscribe(follow);
      signal.addEventListener('abort', () => [turn.abort(), device.close()]);
      follow();
    });
  }

  replay(load: (signal: AbortSignal) => Promise<Uint8Array<ArrayBuffer>>): void {
    this.#begin(async (signal) => {
      this.#show({ name: 'waiting', title: 'Loading the replay…' });
      const file = await load(signal);
      if (signal.aborted) return;
      const replay = openReplay(file, this.config.game);
      signal.addEventListener('abort', () => replay.pause());
      this.#show({ name: 'replay', replay, file });
      this.config.show({ match: replay, played: undefined, signal });
      replay.play();
    });
  }

  /** Shows a match until the player goes elsewhere. */
  enter(match: Match): void {
    this.#begin((signal) => {
      setAddress(match.seat ? {} : { watch: match.id });
      const stop = match.subscribe(() => {
        if (match.closed && !match.result) this.home(match.closed.message);
        else if (match.next && !match.seat) this.watch(match.next);
      });
      signal.addEventListener('abort', () => {
        stop();
        void match.leave({ keepSeat: this.keepsSeats && match.status === 'playing' && !this.#givingUp });
      });
      this.#present(match, signal);
    });
  }

  /** A token that has ended is forgotten. The tab's goes first and then the device's, and after that the visitor is a guest. */
  async #connect(triesLeft = 2): Promise<Client> {
    const { server = location.origin, accountUrl, user } = this.config;
    try {
      const client = await connect(server, { name: this.name, token: user?.token, ...this.probe?.options });
      const account = accountUrl ? openAccount(server, { token: client.token }) : undefined;
      void account?.then(
        ({ details }) => [(this.accountName = details?.name), this.changed()],
        () => {},
      );
      return client;
    } catch (error) {
      if (user || !triesLeft || (error as { code?: string }).code !== 'signed-out') throw error;
      return this.#connect(triesLeft - 1);
    }
  }

  #present(match: Match, signal: AbortSignal, device?: SharedDevice<AnyGame>): void {
    let status: string | undefined;
    const update = (): void => {
      if (signal.aborted || match.status === status) return;
      const drawn = status === 'playing';
      status = match.status;
      if (status === 'waiting')
        return this.#show(
          this.facts.persistent ? { name: 'waiting', title: 'Making the world…' } : { name: 'room', match },
        );
      this.#show({ name: match.result ? 'result' : 'match', match, online: match.id !== 'offline', device });
      const played = match.seat ? (match as PlayedMatch<AnyGame>) : undefined;
      try {
        if (!drawn) this.config.show({ match: match as MatchView<AnyGame>, played, signal });
      } catch (error) {
        console.error(error);
        this.home((error as Error).message);
      }
    };
    signal.addEventListener('abort', match.subscribe(update));
    update();
  }

  #request(
    title: string,
    hint: string | undefined,
    ask: (client: Client, wanted: { signal: AbortSignal }) => Promise<Match>,
  ): void {
    const chosen = this.config.wanted?.();
    this.#begin(async (signal) => {
      this.#show({ name: 'waiting', title, hint, timed: !!hint });
      const wanted = { ...chosen, signal };
      this.enter(await ask(await this.connected(), wanted));
    });
  }

  /** Ends what the page is doing and starts `activity`. If that fails, the home screen says why. */
  #begin(activity: (signal: AbortSignal) => Promise<void> | void): void {
    this.#activity.abort();
    const { signal } = (this.#activity = new AbortController());
    (async () => activity(signal))().catch((error: Error) => signal.aborted || this.home(error.message));
  }

  #showHome(screen: Screen, signal: AbortSignal): void {
    this.#show(screen);
    this.config.home?.(signal, () => this.connected());
  }

  #show(screen: Screen): void {
    this.screen = screen;
    this.changed();
  }
}
