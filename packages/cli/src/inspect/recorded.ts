import { openReplay, type Replay } from '@game/client';
import type { AnyGame } from '@game/core';
import type { Standing } from '@game/core/engine';
import { decodeReplay, type ReplayHeader, replayReader, type TapeFrame } from '@game/protocol';
import type { Bytes, Moment, Question, SeatInfo } from './api.ts';
import { ByteMeter } from './byte-meter.ts';
import { treeOf } from './tree.ts';

export function seatsOf({ seats, turn }: Pick<Replay<AnyGame>, 'seats' | 'turn'>): SeatInfo[] {
  return [...seats].map(([seat, { name, role, bot }]) => ({
    seat,
    name,
    role,
    bot,
    toMove: turn.seats.includes(seat),
  }));
}

/** A replay file, to be looked at from any time. */
export class Recorded {
  readonly header: ReplayHeader;
  readonly #replay: Replay<AnyGame>;

  constructor(readonly file: Uint8Array) {
    this.header = decodeReplay(file).header;
    this.#replay = openReplay(file);
  }

  /** When each change was made. */
  times(): number[] {
    return [...new Set(Array.from(this.#frames(), ({ elapsedMs }) => elapsedMs))];
  }

  bytes(): Bytes {
    const meter = new ByteMeter(this.header);
    for (const { view, events, ...frame } of this.#frames())
      meter.add({ ...frame, state: view, guarded: view, news: events.length ? { events } : undefined });
    return meter.read();
  }

  at(elapsedMs: number): Replay<AnyGame> {
    if (elapsedMs !== this.#replay.elapsedMs()) this.#replay.seek(elapsedMs);
    return this.#replay;
  }

  moment(atMs: number, folds: Question['folds']): Omit<Moment, 'vantages' | 'bytes'> {
    const replay = this.at(atMs);
    const { id, status, tick, result, view } = replay;
    const [elapsedMs, seats] = [replay.elapsedMs(), seatsOf(replay)];
    return { id, status, tick, elapsedMs, result, next: undefined, seats, rows: treeOf(view, folds) };
  }

  #frames(): Iterable<TapeFrame<Standing>> {
    return replayReader(decodeReplay(this.file))();
  }
}
