import { isRefusal, refuse } from '@game/core';
import { refused, RULE_FAILED, type Rules } from '@game/core/engine';
import {
  type BitReader,
  type ClientMessage,
  decodeHello,
  encodeServerMessage,
  fingerprintOf,
  ProtocolError,
  type ServerMessage,
} from '@game/protocol';
import { Channel, type Line } from './channel.ts';
import { clientMessages } from './codecs.ts';
import type { Admitted } from './door.ts';
import { cleanName, type Guest, type GuestTokens, randomId } from './guests.ts';
import type { Lobby } from './lobby.ts';
import { prepare } from './requests.ts';
import { task, type Task } from './scheduler.ts';
import type { Services } from './services.ts';
import type { SocketListener } from './socket.ts';

export interface Venue {
  readonly services: Services;
  readonly games: ReadonlyMap<string, Rules>;
  readonly lobby: Lobby;
  readonly tokens: GuestTokens;
}

type Message<Type> = Extract<ClientMessage, { type: Type }>;

const STALE = 'The game has been updated. Reload the page to play on.';

/** One client in our own protocol: its handshake, and its messages on their way to its channels. */
export class Connection implements SocketListener, Line {
  readonly services: Services;
  #guest: Guest | undefined;
  #helloTimeout: Task | undefined;
  /** A channel is `undefined` while its request is being looked into. */
  readonly #channels = new Map<number, Channel | undefined>();
  #lastChannel = 0;
  #focus = 0;

  constructor(
    private readonly venue: Venue,
    private readonly socket: Admitted,
  ) {
    const { scheduler, clock, limits } = (this.services = venue.services);
    this.#helloTimeout = task(() => socket.refuse('too-slow', 'The handshake took too long.'));
    scheduler.schedule(this.#helloTimeout, clock.now() + limits.helloTimeoutMs);
  }

  get backlog(): number {
    return this.socket.backlog;
  }

  send(message: ServerMessage): void {
    if (message.type === 'opened') this.#focus = message.channel;
    this.socket.send(encodeServerMessage(message));
  }

  sendFrame(channel: number, frame: Uint8Array): void {
    if (channel !== this.#focus) this.send({ type: 'focus', channel: (this.#focus = channel) });
    this.socket.send(frame);
  }

  forget(channel: number): void {
    this.#channels.delete(channel);
  }

  message(data: Uint8Array | string): void {
    try {
      if (typeof data === 'string') throw new ProtocolError('Messages are binary');
      if (!this.#guest) return this.#greet(data);
      const [message, rest] = clientMessages.read(data);
      this.#dispatch(message, rest);
    } catch (error) {
      if (!(error instanceof ProtocolError || isRefusal(error))) throw error;
      this.socket.refuse(isRefusal(error) && error.code === 'bad-name' ? 'bad-name' : 'malformed', error.message);
    }
  }

  closed(): void {
    this.#endHandshake();
    const channels = [...this.#channels.values()];
    this.#channels.clear();
    for (const channel of channels) channel?.drop();
  }

  #endHandshake(): void {
    if (this.#helloTimeout) this.services.scheduler.schedule(this.#helloTimeout, Infinity);
    this.#helloTimeout = undefined;
  }

  /** A token that this server did not sign makes a new guest: the key may have been changed on purpose. */
  #greet(data: Uint8Array): void {
    const hello = decodeHello(data);
    if (!hello) return this.socket.refuse('stale', STALE);
    const { tokens } = this.venue;
    const id = tokens.verify(hello.token) ?? randomId();
    this.#guest = { id, name: cleanName(hello.name) };
    this.#endHandshake();
    this.send({
      type: 'welcome',
      guest: id,
      token: tokens.issue(id),
      maxMessageBytes: this.services.limits.maxMessageBytes,
    });
  }

  #dispatch(message: ClientMessage, rest: BitReader): void {
    if (message.type === 'ping') return this.send({ type: 'pong' });
    if (message.type === 'open') return this.#open(message, rest);
    // A message may cross the closing of its channel, so an unknown channel is no fault.
    const channel = this.#channels.get(message.channel);
    if (message.type === 'leave') return channel ? channel.leave() : this.forget(message.channel);
    if (!channel) return;
    const { room, seat } = channel;
    if (!seat) throw new ProtocolError('A spectator cannot play');
    if (message.type === 'move') this.#move(channel, message, rest);
    else if (message.type === 'rematch') room.act((match) => match.askForRematch(seat));
    else channel.input(message.tick, channel.codec.input(rest), message.probe, this.services.clock.now());
  }

  /** A move that does not fit its schema is refused like any other, so the moves after it still count. */
  #move(channel: Channel, { number, tick }: Message<'move'>, rest: BitReader): void {
    const { room } = channel;
    const { rules } = room.match;
    const move = { seat: channel.seat!, number, tick, name: '', args: {} };
    try {
      if (!rules.moves.size) throw new ProtocolError('This game has no moves');
      const { type, data } = channel.codec.move(rest);
      move.name = type;
      move.args = data;
    } catch (error) {
      return room.submit(channel, {
        ...move,
        refusal: refused({ code: 'invalid', message: (error as Error).message }),
      });
    }
    room.submit(channel, move);
  }

  #open(message: Message<'open'>, rest: BitReader): void {
    const { channel } = message;
    if (channel <= this.#lastChannel) throw new ProtocolError('Each channel needs a higher number than the last');
    this.#lastChannel = channel;
    this.#channels.set(channel, undefined);
    this.#seat(message, rest).catch((error: unknown) => {
      this.#channels.get(channel)?.drop();
      this.forget(channel);
      const known = isRefusal(error)
        ? error
        : error instanceof ProtocolError && { code: 'invalid', message: error.message };
      if (!known) this.services.log.error({ game: message.game, err: error }, 'A request for a match failed');
      const { code, message: text } = refused(known || RULE_FAILED);
      this.send({ type: 'closed', channel, code, message: text });
    });
  }

  async #seat({ channel: id, game, fingerprint, request }: Message<'open'>, rest: BitReader): Promise<void> {
    const { games, lobby } = this.venue;
    const rules = games.get(game) ?? refuse('no-such-game', 'This server does not have that game.');
    if (fingerprint !== fingerprintOf(rules)) refuse('stale', STALE);
    if (this.#channels.size > this.services.limits.maxMatchesPerConnection)
      refuse('too-many', 'Too many matches are open.');
    this.socket.countRequest();
    const take = await prepare(lobby, rules, this.#guest!, request, rest);
    if (!this.#channels.has(id)) return;
    const { room, seat } = take();
    const channel = new Channel(this, id, room, seat);
    this.#channels.set(id, channel);
    room.attach(channel);
  }
}
