import { createHistogram } from 'node:perf_hooks';

export interface Spread {
  readonly samples: number;
  readonly median: number;
  readonly p99: number;
  readonly max: number;
}

/** Times in milliseconds, in constant memory however long the run is. */
class Times {
  readonly #micros = createHistogram();

  add(ms: number): void {
    this.#micros.record(Math.max(Math.round(ms * 1000), 1));
  }

  spread(): Spread | undefined {
    const micros = this.#micros;
    const ms = (value: number): number => Math.round(value / 100) / 10;
    if (!micros.count) return undefined;
    return {
      samples: micros.count,
      median: ms(micros.percentile(50)),
      p99: ms(micros.percentile(99)),
      max: ms(micros.max),
    };
  }
}

/** Counts by code, with the first message of each. */
export class Counts {
  readonly byCode: Record<string, { count: number; message: string }> = Object.create(null);
  total = 0;

  add({ code = 'error', message }: { code?: string; message: string }): void {
    (this.byCode[code] ??= { count: 0, message }).count++;
    this.total++;
  }
}

/** What all the bots of one run have seen. */
export class Figures {
  connected = 0;
  playing = 0;
  seated = 0;
  finished = 0;
  bytesIn = 0;
  bytesOut = 0;
  /** The time that bots have been connected, added up. */
  playerMs = 0;
  readonly roundTrip = new Times();
  readonly move = new Times();
  readonly tickLag = new Times();
  /** Moves that the rules refused, which random play is bound to make. */
  readonly refusals = new Counts();
  readonly errors = new Counts();
}
