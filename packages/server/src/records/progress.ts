import type { Immutable, Seat, Shape, ValueOf } from '@game/core';
import { checkSchema, completed, nodeOf, type ObjectNode, type Row } from '@game/core/engine';
import { wholeSchema } from '@game/protocol';
import { fromJson, toJson } from '../rest/json.ts';
import type { FinishedMatch } from '../saving/recording.ts';

/** What a game keeps of each player from match to match. */
export interface ProgressOptions<P extends Shape = Shape, Match = FinishedMatch> {
  readonly schema: P;
  /** The default is 1. Raise it when what is stored no longer fits `schema`. A new field needs no new version. */
  readonly version?: number;
  /** Takes JSON as an older version stored it, and returns today's value. */
  migrate?(stored: unknown, version: number): Partial<ValueOf<P>>;
  /** Runs for each person at the end of each match on the server. The fields that it returns are replaced. */
  update(progress: Immutable<ValueOf<P>>, seat: Seat, match: Match): Partial<ValueOf<P>> | undefined;
  /** What a player's page shows, by label. */
  describe?(progress: Immutable<ValueOf<P>>): Record<string, string | number>;
}

export interface StoredProgress {
  readonly version: number;
  readonly json: string;
}

/** Checks one game's progress on its way in and out of storage. */
export class ProgressFormat {
  readonly node: ObjectNode;
  readonly #version: number;

  constructor(readonly options: ProgressOptions) {
    this.node = wholeSchema(nodeOf(options.schema) as ObjectNode);
    checkSchema(this.node, 'progress.schema');
    this.#version = options.version ?? 1;
  }

  /** It throws at what it cannot read, so that nothing is written over that. */
  read(stored: StoredProgress | undefined): Row {
    const blank = completed(this.node, 'progress');
    if (!stored) return blank;
    const json = JSON.parse(stored.json) as Row;
    if (stored.version === this.#version) return this.#checked({ ...(toJson(this.node, blank) as Row), ...json });
    if (stored.version > this.#version || !this.options.migrate)
      throw new Error(`Progress was stored at version ${stored.version}, and cannot be migrated to ${this.#version}`);
    return completed(this.node, "migrate()'s progress", this.options.migrate(json, stored.version));
  }

  /** `undefined` if the match changes nothing. */
  after(stored: StoredProgress | undefined, seat: Seat, match: FinishedMatch): StoredProgress | undefined {
    const before = this.read(stored);
    const change = this.options.update(before as never, seat, match);
    const value = change && completed(this.node, "update()'s progress", before, change);
    return value && { version: this.#version, json: JSON.stringify(toJson(this.node, value)) };
  }

  /** `fromJson` blames the client, but here the fault is the server's. */
  #checked(json: Row): Row {
    try {
      return fromJson(this.node, json, 'stored progress');
    } catch (cause) {
      const problem = `Progress of version ${this.#version} no longer fits its schema: ${(cause as Error).message}`;
      throw new Error(`${problem}. Raise its version, and give it a migrate()`, { cause });
    }
  }
}
