import type { AnyGame } from '@game/core';
import { decodeServerMessage, encodeClientMessage, systemClock } from '@game/protocol';
import type { MatchView } from './api.ts';
import type { LiveMatch } from './live-match.ts';
import { type ClientSocket, type Platform, sendUnlessClosing } from './platform.ts';

export interface NetworkReading {
  readonly roundTripMs: number | undefined;
  /** Over the last second, without the socket's own framing. */
  readonly bytesIn: number;
  readonly bytesOut: number;
  /** How far behind the newest frame the interpolated part is drawn. */
  readonly delayMs: number;
  /** How often, in this match, the predicted part has had to be put right. */
  readonly corrections: number;
}

export interface ProbeOptions extends Partial<Pick<Platform, 'clock' | 'openSocket'>> {
  /** Added lag. Each way gets half of the first, and at random up to half of the second. */
  roundTripMs?: number;
  jitterMs?: number;
}

const WINDOW_MS = 1000;

/** Measures a client's connection, and can slow it down. Pass its `options` to `connect`. */
export class NetworkProbe {
  readonly options: Pick<Platform, 'openSocket'> = { openSocket: (url) => this.#wrap(url) };
  readonly #clock: Platform['clock'];
  #counted = { bytesIn: 0, bytesOut: 0 };
  #last = this.#counted;
  #roundTripMs: number | undefined;

  constructor(private readonly settings: ProbeOptions = {}) {
    this.#clock = settings.clock ?? systemClock;
  }

  read(match?: Pick<MatchView<AnyGame>, 'tick'>): NetworkReading {
    const { timeline } = (match ?? {}) as Partial<LiveMatch>;
    const delayMs = timeline?.sync ? (match!.tick - timeline.drawnTick) * timeline.periodMs : 0;
    return { roundTripMs: this.#roundTripMs, ...this.#last, delayMs, corrections: timeline?.corrections ?? 0 };
  }

  /** Delays what it is given, and keeps the order, as TCP would. */
  #pipe(): (deliver: () => void) => void {
    const { roundTripMs = 0, jitterMs = 0 } = this.settings;
    const waiting: (() => void)[] = [];
    return (deliver) => {
      if (!roundTripMs && !jitterMs) return deliver();
      waiting.push(deliver);
      this.#clock.after((roundTripMs + Math.random() * jitterMs) / 2, () => waiting.shift()!());
    };
  }

  #wrap(url: string): ClientSocket {
    const inner = this.settings.openSocket?.(url) ?? (new WebSocket(url) as ClientSocket);
    const [up, down] = [this.#pipe(), this.#pipe()];
    let open = true;
    let pingedAt: number | undefined;
    const outer: ClientSocket = {
      binaryType: (inner.binaryType = 'arraybuffer'),
      onopen: null,
      onmessage: null,
      onclose: null,
      onerror: null,
      send: (bytes) => {
        this.#counted.bytesOut += bytes.length;
        up(() => open && sendUnlessClosing(inner, bytes));
      },
      close: () => up(() => [(open = false), inner.close()]),
    };
    const measure = (): void => {
      if (!open) return;
      [this.#last, this.#counted] = [this.#counted, { bytesIn: 0, bytesOut: 0 }];
      if (pingedAt === undefined) outer.send(encodeClientMessage({ type: 'ping' }));
      pingedAt ??= this.#clock.now();
      this.#clock.after(WINDOW_MS, measure);
    };
    inner.onerror = (event) => outer.onerror?.(event);
    inner.onopen = (event) => outer.onopen?.(event);
    inner.onclose = (event) => down(() => [(open = false), outer.onclose?.(event)]);
    inner.onmessage = (event: { data: ArrayBuffer }) =>
      down(() => {
        const type = decodeServerMessage(new Uint8Array(event.data))?.type;
        this.#counted.bytesIn += event.data.byteLength;
        if (type === 'welcome') measure();
        if (type === 'pong' && pingedAt !== undefined)
          [this.#roundTripMs, pingedAt] = [this.#clock.now() - pingedAt, undefined];
        outer.onmessage?.(event as never);
      });
    return outer;
  }
}
