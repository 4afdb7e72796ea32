import { t } from '@game/core';
import {
  contentOf,
  MAX_CODE_LENGTH,
  MAX_MESSAGE_LENGTH,
  nodeOf,
  once,
  pagedFieldsOf,
  type Rules,
  unionOf,
} from '@game/core/engine';
import { type FrameSchema, infoShape, MAX_ID_LENGTH, turnShape } from './frame-schema.ts';
import { wholeSchema } from './wire-schema.ts';

/** The version of the records, and of the ledger's meaning. It is stored with every schema. */
export const JOURNAL_FORMAT = 2;

/** How a journal is coded. It is stored beside the journal as JSON, so reading one needs none of the game's code. */
export interface JournalSchema extends FrameSchema {
  readonly format: number;
  readonly name: string;
  readonly version: number;
  readonly tickRate: number | undefined;
  /** The maps that are empty here, since their entries are stored apart. */
  readonly paged?: readonly string[];
}

/** A journal is frames like a viewer's, but of the whole state, with the ledger in place of the standing. */
export const journalSchemaOf: (rules: Rules) => JournalSchema = /* @__PURE__ */ once((rules: Rules): JournalSchema => {
  const refusal = { code: t.string(MAX_CODE_LENGTH), message: t.string(MAX_MESSAGE_LENGTH) };
  const event = unionOf(rules.events, { to: t.optional(t.list(t.seat())) });
  const ledger = {
    info: infoShape(rules),
    content: t.optional(contentOf(rules) as never),
    founder: t.optional(t.string(MAX_ID_LENGTH)),
    holders: t.map(t.seat(), {
      owner: t.optional(t.string(MAX_ID_LENGTH)),
      order: t.int(),
      claim: t.int(),
      data: rules.joinData as never,
      twin: t.optional(t.bool()),
      awaySince: t.optional(t.float()),
      lastMove: t.int(),
      refusals: t.map(t.int(), refusal),
      requests: t.map(t.int(), { digest: t.string(MAX_ID_LENGTH), refusal: t.optional(refusal) }),
    }),
    formerOwners: t.map(t.seat(), t.optional(t.string(MAX_ID_LENGTH))),
    banned: t.list(t.string(MAX_ID_LENGTH)),
    unhandled: t.map(t.int(), event),
    eventsKept: t.int(),
    turn: { ...turnShape(), last: t.int(), simultaneous: t.optional(t.bool()) },
    timers: t.map(t.string(MAX_ID_LENGTH), unionOf(rules.timers, { dueMs: t.int() })),
    origin: t.float(),
    serial: t.int(),
    timersSet: t.int(),
    ids: t.int(),
    idKey: t.list(t.int()),
  };
  return {
    format: JOURNAL_FORMAT,
    name: rules.name,
    version: rules.version,
    tickRate: rules.game.tickRate,
    paged: pagedFieldsOf(rules),
    shared: wholeSchema(rules.state),
    standing: wholeSchema(nodeOf(ledger)),
    news: wholeSchema(nodeOf({ events: t.list(event) })),
  };
});
