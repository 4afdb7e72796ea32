import { type Client, type ClientSocket, connect, type PlayedMatch } from '@game/client';
import type { Answer, AnyGame } from '@game/core';
import { createRandom, rulesOf } from '@game/core/engine';
import { decodeServerMessage, encodeClientMessage } from '@game/protocol';
import { conductOf } from '@game/testing';
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import type { Figures } from './figures.ts';
import { TickLag } from './tick-lag.ts';

export interface Run {
  readonly url: string;
  readonly game: AnyGame;
  readonly thinkMs: number;
  readonly figures: Figures;
  /** Aborts when the time is up. */
  readonly signal: AbortSignal;
}

const PING_MS = 1000;
const RETRY_MS = 1000;
const LEAVE_MS = 2000;
/** These answers to a move come from the server. Any other is the rules' own refusal. */
const FAULTS = ['error', 'too-fast', 'invalid'];

/** One bot on a socket of its own. It plays quick matches, one after another, until the time is up. */
export class Player {
  #match: PlayedMatch<AnyGame> | undefined;
  /** A turn-based game has none. */
  #lag: TickLag | undefined;
  #unanswered = 0;

  constructor(
    private readonly run: Run,
    private readonly name: string,
  ) {}

  connect(): Promise<Client> {
    return connect(this.run.url, { name: this.name, openSocket: (url) => this.#open(url) });
  }

  async play(): Promise<void> {
    const { figures, signal } = this.run;
    while (!signal.aborted) {
      await this.#visit().catch(async (error: Error) => {
        if (!signal.aborted) figures.errors.add(error);
        await sleep(RETRY_MS, undefined, { signal }).catch(() => {});
      });
    }
  }

  async #visit(): Promise<void> {
    const { game, figures, signal } = this.run;
    const client = await this.connect();
    const since = performance.now();
    const stop = client.subscribe(() => {
      if (client.connection === 'reconnecting')
        figures.errors.add({ code: 'dropped', message: 'The connection was lost.' });
    });
    figures.connected++;
    try {
      while (!signal.aborted) await this.#playOut(await client.quickMatch(game, { signal }));
    } finally {
      figures.connected--;
      figures.playerMs += performance.now() - since;
      stop();
      client.close();
    }
  }

  async #playOut(match: PlayedMatch<AnyGame>): Promise<void> {
    const { game, thinkMs, figures, signal } = this.run;
    const random = createRandom(randomBytes(32));
    const { gapMs, act } = conductOf(game, match, random, thinkMs, (answer) => void this.#time(answer));
    const { periodMs } = rulesOf(game);
    [this.#match, this.#lag] = [match, periodMs ? new TickLag(periodMs) : undefined];
    figures.seated++;
    figures.playing++;
    try {
      // Players who began together must not stay in step.
      for (await sleep(Math.random() * gapMs); !signal.aborted && !match.result; await sleep(gapMs)) {
        if (match.closed) throw match.closed;
        // A turn-based move that is unanswered is not in the view yet, and would be made again.
        if (!periodMs && this.#unanswered) continue;
        if (!match.paused && match.connection === 'connected') act();
      }
      if (match.result && !signal.aborted) figures.finished++;
    } finally {
      figures.playing--;
      this.#match = undefined;
      await Promise.race([match.leave(), sleep(LEAVE_MS, undefined, { ref: false })]);
    }
  }

  async #time(answered: Promise<Answer>): Promise<void> {
    const { figures, signal } = this.run;
    const sentAt = performance.now();
    this.#unanswered++;
    const answer = await answered;
    this.#unanswered--;
    if (signal.aborted || (!answer.ok && answer.code === 'left')) return;
    figures.move.add(performance.now() - sentAt);
    if (!answer.ok) (FAULTS.includes(answer.code) ? figures.errors : figures.refusals).add(answer);
  }

  #open(url: string): ClientSocket {
    const { figures, signal } = this.run;
    const socket = new WebSocket(url);
    const send = socket.send.bind(socket);
    let pingedAt: number | undefined;
    let pinging: NodeJS.Timeout | undefined;
    const ping = (): void => {
      if (pingedAt === undefined) socket.send(encodeClientMessage({ type: 'ping' }));
      pingedAt ??= performance.now();
    };
    socket.send = (bytes: Uint8Array) => {
      figures.bytesOut += bytes.length;
      send(bytes);
    };
    socket.on('close', () => clearInterval(pinging));
    // The client sets its handlers once this has returned, and must have read a frame before it is timed.
    socket.once('open', () =>
      socket.on('message', (data: ArrayBuffer) => {
        figures.bytesIn += data.byteLength;
        if (signal.aborted || socket.readyState !== socket.OPEN) return;
        const type = decodeServerMessage(new Uint8Array(data))?.type;
        if (!type) this.#timeFrame();
        else if (type === 'welcome') pinging = setInterval(ping, PING_MS);
        else if (type === 'pong' && pingedAt !== undefined) {
          figures.roundTrip.add(performance.now() - pingedAt);
          pingedAt = undefined;
        }
      }),
    );
    return socket as ClientSocket;
  }

  #timeFrame(): void {
    const lagMs = this.#match && this.#lag?.of(this.#match.tick, performance.now());
    if (lagMs !== undefined) this.run.figures.tickLag.add(lagMs);
  }
}
