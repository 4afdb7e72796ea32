import type { Answer } from '@game/core';
import { type Command, nodeOf, type Row } from '@game/core/engine';
import { commandType, encodeClientMessage, LARGE_FRAME_BYTES, type ServerMessage, wireSchemaOf } from '@game/protocol';
import type { Reason } from './api.ts';
import { answerOf, Channel, type ChannelMessage } from './channel.ts';
import { LEFT, type Link, LiveMatch } from './live-match.ts';
import type { OutgoingMove } from './moves.ts';

/** After these the seat is still there: for the page after a reload, or for this one once the server is updated. */
const SEAT_KEPT = ['stale', 'parked', 'closed', 'unreachable', 'malformed', 'too-fast', 'error'];

/** A match over a client's connection. Once its request has been granted, that becomes a request to rejoin. */
export class MatchChannel extends Channel<LiveMatch> implements Link {
  match: LiveMatch | undefined;
  #earlyPause: Reason | undefined;
  #keepSeat = false;
  #left: (() => void) | undefined;

  get roundTripMs(): number {
    return this.client.connection.roundTripMs;
  }

  override open(): void {
    this.#earlyPause = undefined;
    super.open();
  }

  sendInput(tick: number, input: Row, probe: boolean): void {
    this.send({ type: 'input', channel: this.id, tick, probe }, [wireSchemaOf(this.rules).input, input]);
  }

  sendMove(move: OutgoingMove): void {
    this.client.connection.send(this.#encodeMove(move));
  }

  command(command: Command): Promise<Answer> {
    return this.ask([nodeOf(commandType), command]);
  }

  fits(name: string, args: Row): boolean {
    const most = Number.MAX_SAFE_INTEGER;
    return (
      this.#encodeMove({ name, args, tick: most, number: most, behind: most }).length <= this.client.maxMessageBytes
    );
  }

  /** While the socket is down, the channel stays, to say so when it has rejoined. */
  leave(keepSeat: boolean): Promise<void> {
    if (this.match!.closed) return Promise.resolve();
    this.client.memories.forget(this.rules.name, this.match!.id);
    this.#keepSeat = keepSeat;
    if (this.live) this.sendLeave(keepSeat);
    return new Promise((resolve) => (this.#left = resolve));
  }

  override cancel(reason: unknown): void {
    void this.match?.leave();
    super.cancel(reason);
  }

  override message(message: ChannelMessage): void {
    super.message(message);
    if (message.type === 'opened') this.#opened(message);
    else if (message.type === 'answer') this.match!.answered(message.number, answerOf(message));
    else if (message.type === 'paused') {
      // A pause may be told before `opened`, which waits to be stored.
      this.#earlyPause = message.reason;
      this.match?.setPaused(message.reason);
    }
  }

  frame(bytes: Uint8Array): void {
    if (!this.match || this.match.closed) return;
    if (bytes.length > LARGE_FRAME_BYTES) this.send({ type: 'seen', channel: this.id, bytes: bytes.length });
    this.match.receive(bytes);
    this.resolve(this.match);
  }

  override dropped(reason?: Reason): void {
    super.dropped(reason);
    if (!reason) this.match?.dropped();
  }

  override end(reason: Reason): void {
    super.end(reason);
    if (!SEAT_KEPT.includes(reason.code) && 'id' in this.request)
      this.client.memories.forget(this.rules.name, this.request.id);
    this.match?.close(reason);
    this.#left?.();
  }

  /** A deploy that mends a parked match also reconnects the socket. */
  protected override refused(reason: Reason): void {
    if (this.#left) return this.end(LEFT);
    if (!this.framed || reason.code !== 'parked') return super.refused(reason);
    this.dropped();
    this.match!.setPaused(reason);
  }

  #opened({ id, seat, claim }: Extract<ServerMessage, { type: 'opened' }>): void {
    this.request = seat ? { type: 'rejoin', id, seat, claim } : { type: 'spectate', id };
    this.payloads = [];
    if (this.#left) return this.sendLeave(this.#keepSeat);
    this.match ??= new LiveMatch(this.rules, id, seat, this, this.client.platform);
    this.match.setPaused(this.#earlyPause);
    if (seat) this.client.memories.remember(this.rules.name, { id, seat });
  }

  #encodeMove({ number, tick, behind, name, args }: OutgoingMove): Uint8Array<ArrayBuffer> {
    return encodeClientMessage({ type: 'move', channel: this.id, tick, number, behind }, [
      wireSchemaOf(this.rules).move,
      { type: name, data: args },
    ]);
  }
}

/** Resolves when the match has started. If the wait fails, or `check` throws, the seat is given up. */
export async function started(
  match: LiveMatch,
  signal: AbortSignal | undefined,
  check?: () => void,
): Promise<LiveMatch> {
  try {
    await match.until(() => match.status !== 'waiting' || check?.(), signal);
    return match;
  } catch (error) {
    void match.leave();
    throw error;
  }
}
