import { isRefusal, refuse } from '@game/core';
import {
  type BitReader,
  type ClientMessage,
  decodeHello,
  encodeServerMessage,
  fingerprintOf,
  type Hello,
  ProtocolError,
  type ServerMessage,
} from '@game/protocol';
import { BANNED } from './admin/bans.ts';
import { Channel } from './channel.ts';
import { Elsewhere } from './cluster/elsewhere.ts';
import { type Opening, Relay } from './cluster/relay.ts';
import type { FarEnd } from './cluster/tunnels.ts';
import { clientMessages } from './codecs.ts';
import type { Admitted } from './door.ts';
import { refusalFor } from './failures.ts';
import { cleanName, type Guest, randomId } from './guests.ts';
import type { Line, Subscription } from './line.ts';
import { prepareChannel } from './opening.ts';
import { SIGNED_OUT } from './people.ts';
import { NO_SUCH_GAME, refuseFor } from './reasons.ts';
import { task, type Task } from './scheduler.ts';
import type { Services } from './services.ts';
import type { SocketListener } from './socket.ts';
import type { Venue } from './venue.ts';

type Message<Type> = Extract<ClientMessage, { type: Type }>;

const STALE = 'The game has been updated. Reload the page to play on.';

/** One client in our own protocol: its handshake, and its messages on their way to its channels. */
export class Connection implements SocketListener, Line {
  readonly services: Services;
  #guest: Guest | undefined;
  #helloTimeout: Task | undefined;
  /** A channel is `undefined` while its request is being looked into. */
  readonly #channels = new Map<number, Subscription | undefined>();
  /** In a cluster, the requests that have not been granted yet. */
  #openings: Map<number, Opening> | undefined;
  #lastChannel = 0;
  #focus = 0;
  /** Set while the greeting's token is being checked: the messages that have come since. */
  #early: Uint8Array[] | undefined;
  #unfollow: (() => void) | undefined;

  constructor(
    private readonly venue: Venue,
    private readonly socket: Admitted,
    /** Set if the socket is a tunnel for one channel, from the node that has greeted the client. */
    private readonly visit?: FarEnd & { guest: Guest },
  ) {
    const { scheduler, clock, limits } = (this.services = venue.services);
    if ((this.#guest = visit?.guest)) return;
    this.#helloTimeout = task(() => socket.refuse('too-slow', 'The handshake took too long.'));
    scheduler.schedule(this.#helloTimeout, clock.now() + limits.helloTimeoutMs);
  }

  get backlog(): number {
    return this.socket.backlog;
  }

  get relayed(): boolean {
    return !!this.visit;
  }

  send(message: ServerMessage): void {
    if (message.type === 'opened') {
      this.#focus = message.channel;
      this.#openings?.delete(message.channel);
    }
    this.socket.send(encodeServerMessage(message));
  }

  sendFrame(channel: number, frame: Uint8Array): void {
    if (channel !== this.#focus) this.send({ type: 'focus', channel: (this.#focus = channel) });
    this.socket.send(frame);
  }

  forget(id: number): void {
    this.#openings?.delete(id);
    this.#count(this.#channels.get(id), -1);
    this.#channels.delete(id);
  }

  grant(id: number, channel: Subscription): void {
    this.#count(channel, 1);
    this.#count(this.#channels.get(id), -1);
    this.#channels.set(id, channel);
    channel.begin();
  }

  refuse(channel: number, error: unknown, game: string): void {
    const opening = this.#openings?.get(channel);
    this.#channels.get(channel)?.drop();
    this.forget(channel);
    if (error instanceof Elsewhere && this.visit) return this.visit.bounce(error);
    if (error instanceof Elsewhere && opening)
      return this.grant(channel, this.venue.node!.relay(this, this.socket, channel, opening, error));
    const { code, message } = refusalFor(error, this.services.log, { game });
    this.services.meters.refused(code);
    this.send({ type: 'closed', channel, code, message });
  }

  message(data: Uint8Array | string): void {
    try {
      if (typeof data === 'string') throw new ProtocolError('Messages are binary');
      if (this.#early) return void this.#early.push(Uint8Array.from(data));
      if (!this.#guest) return this.#greet(data);
      const [message, rest] = clientMessages.read(data);
      this.#dispatch(message, rest, data);
    } catch (error) {
      if (!(error instanceof ProtocolError || isRefusal(error))) throw error;
      this.socket.refuse(isRefusal(error) && error.code === 'bad-name' ? 'bad-name' : 'malformed', error.message);
    }
  }

  closed(): void {
    this.#early = undefined;
    this.#unfollow?.();
    this.#endHandshake();
    const channels = [...this.#channels.values()];
    for (const id of this.#channels.keys()) this.forget(id);
    for (const channel of channels) channel?.drop();
  }

  #count(channel: Subscription | undefined, change: 1 | -1): void {
    if (channel?.rules) this.venue.directory.count(channel.rules, this.#guest!, change, !!channel.seat);
  }

  #endHandshake(): void {
    if (this.#helloTimeout) this.services.scheduler.schedule(this.#helloTimeout, Infinity);
    this.#helloTimeout = undefined;
  }

  #greet(data: Uint8Array): void {
    const hello = decodeHello(data);
    if (!hello) return this.socket.refuse('stale', STALE);
    const { tokens, people } = this.venue;
    if (people.checks) return void this.#signIn(hello);
    // Where all are guests, a token that this server did not sign makes a new one: the key may have been changed on purpose.
    const id = tokens.verify(hello.token) ?? randomId();
    this.#welcome(id, cleanName(hello.name), tokens.issue(id));
  }

  async #signIn(hello: Hello): Promise<void> {
    const { tokens, people, rates } = this.venue;
    const early: Uint8Array[] = (this.#early = []);
    try {
      rates.count('requestsPerSecond', this.socket.address);
      if (!hello.token) people.expectGuests();
      const token = hello.token || tokens.issue(randomId());
      let changes: number;
      let found: { id: string; name: string };
      do {
        changes = people.changes;
        const identity = (await people.identify(token)) ?? refuse('signed-out', SIGNED_OUT);
        found = { id: identity.id, name: await people.nameFor(identity, hello.name) };
      } while (changes !== people.changes && this.#early);
      if (!this.#early) return;
      this.#early = undefined;
      this.#unfollow = people.follow(found.id, this.socket, token);
      this.#welcome(found.id, found.name, token);
      for (const data of early) this.socket.message(data);
    } catch (error) {
      const { code, message } = refusalFor(error, this.services.log);
      this.socket.refuse(
        code === 'signed-out' || code === 'bad-name' || code === 'too-fast' ? code : 'restarting',
        message,
      );
    }
  }

  #welcome(id: string, name: string, token: string): void {
    if (this.venue.people.bans.has(id)) return this.socket.refuse('banned', BANNED);
    this.socket.player = id;
    this.#guest = { id, name, address: this.socket.address };
    this.#endHandshake();
    this.send({ type: 'welcome', player: id, token, maxMessageBytes: this.services.limits.maxMessageBytes });
  }

  #dispatch(message: ClientMessage, rest: BitReader, bytes: Uint8Array): void {
    if (message.type === 'ping') return this.send({ type: 'pong' });
    if (message.type === 'open') return this.#open(message, rest, bytes);
    // A message may cross the closing of its channel, so an unknown channel is no fault.
    const channel = this.#channels.get(message.channel);
    if (channel instanceof Relay) return channel.forward(bytes, message.type === 'leave');
    if (message.type === 'leave') {
      if (channel) channel.leave(message.keep);
      else this.forget(message.channel);
      // Only a match answers this, and its answer ends the tunnel.
      return channel && !(channel instanceof Channel) ? this.visit?.end() : undefined;
    }
    if (!channel) return;
    if (message.type === 'seen') return channel instanceof Channel ? channel.seen(message.bytes) : undefined;
    if (channel instanceof Channel && !channel.seat) throw new ProtocolError('A spectator cannot play');
    if (message.type === 'command' && channel.command) channel.command(rest);
    else if (message.type === 'command' || !(channel instanceof Channel)) {
      throw new ProtocolError(`This channel takes no ${message.type}`);
    } else if (message.type === 'move') channel.move(message, rest);
    else channel.input(message.tick, message.probe, rest);
  }

  #open(message: Message<'open'>, rest: BitReader, bytes: Uint8Array): void {
    const { channel } = message;
    if (channel <= this.#lastChannel) throw new ProtocolError('Each channel needs a higher number than the last');
    this.#lastChannel = channel;
    this.#channels.set(channel, undefined);
    if (this.venue.node && !this.visit)
      (this.#openings ??= new Map()).set(channel, { guest: this.#guest!, bytes, since: this.services.clock.now() });
    this.#prepare(message, rest).catch((error: unknown) => this.refuse(channel, error, message.game));
  }

  async #prepare({ channel: id, game, fingerprint, request }: Message<'open'>, rest: BitReader): Promise<void> {
    const { venue } = this;
    const guest = this.#guest!;
    if (this.#channels.size > this.services.limits.maxChannelsPerConnection)
      refuse('too-many', 'Too many matches, chats and lists are open.');
    if (!this.visit) venue.rates.count('requestsPerSecond', guest.address);
    const rules = venue.games.get(game);
    // A feed that is sent on for its topic is a chat, which is the same in every release of a game.
    if (!rules || (fingerprint !== fingerprintOf(rules) && !(request.type === 'feed' && guest.referral?.topic))) {
      await venue.node?.handover.redirect(game, fingerprint, guest.referral);
      return rules ? refuse('stale', STALE) : refuseFor(NO_SUCH_GAME);
    }
    const prepared = await prepareChannel(venue, rules, guest, request, rest);
    if (!this.#channels.has(id)) return prepared.abandon?.();
    this.grant(id, prepared.take(this, id));
  }
}
