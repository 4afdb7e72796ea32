import type { StoredRest } from '@game/core';
import {
  completed,
  contentOf,
  type Ledger,
  type MatchEvent,
  type Node,
  once,
  optionsFor,
  type Row,
  type Rules,
  type Saved,
  snapshotOf,
  SortedMap,
  thaw,
  withTimer,
} from '@game/core/engine';
import { type JournalSchema, journalSchemaOf } from './journal-schema.ts';
import { hasKinds } from './stored-schema.ts';
import type { TapeFrame } from './tape.ts';
import { wholeSchema } from './wire-schema.ts';

/** Whether its ledger has the parts that an upgrade takes apart. The result is checked whole. */
const hasLedger = /* @__PURE__ */ once((schema: JournalSchema): boolean =>
  hasKinds(schema, {
    'standing.info.seats': 'map',
    'standing.holders': 'map',
    'standing.holders.*': 'object',
    'standing.timers': 'map',
    'standing.timers.*': 'union object',
    ...(schema.format > 1 && { 'standing.unhandled': 'map' }),
  }),
);

/** A journal's frame as the running code holds it. Throws, with the place, if it cannot be made to fit. */
export function upgraded(rules: Rules, schema: JournalSchema, frame: TapeFrame<Ledger>): Saved {
  const current = journalSchemaOf(rules);
  const { game, periodMs, version } = rules;
  const elapsedMs = schema.tickRate ? (frame.tick * 1000) / schema.tickRate : frame.elapsedMs;
  if (schema === current) return { state: frame.view, ledger: frame.standing, tick: frame.tick, elapsedMs };

  if (!hasLedger(schema)) throw new Error('Its schema is damaged: a part of the ledger is missing');
  if (schema.version > version)
    throw new Error(`It was stored by version ${schema.version}, and this is version ${version}`);
  if (!schema.tickRate !== !periodMs) throw new Error('A match cannot change between real time and turns');
  const unpaged = schema.paged?.find((field) => !current.paged!.includes(field));
  if (unpaged) throw new Error(`Its paged map ${unpaged} is no longer one, so the entries would be lost`);
  if (frame.standing.founder !== undefined && !game.persistent)
    throw new Error('It is a world, and the game is no longer persistent');
  let state = thaw<Row>(schema.shared, frame.view);
  const ledger = inTodaysFormat(thaw<Ledger>(schema.standing, frame.standing), schema.format);
  const rest: StoredRest = {
    options: ledger.info.options,
    joinData: new Map([...ledger.holders].map(([seat, { data }]) => [seat, data])),
    timers: [...ledger.timers.values()].map(({ type, data, dueMs }) => ({ name: type, args: data, dueMs })),
  };
  if (schema.version < version && game.migrate) state = game.migrate(state, schema.version, rest) as Row;
  else if (rules.refit) state = rules.refit(state, { options: rest.options, content: ledger.content });

  const tick = periodMs ? Math.round(elapsedMs / periodMs) : 0;
  return {
    state: snapshotOf(rules.state, state, 'state'),
    ledger: snapshotOf(current.standing as Node, withRest(rules, ledger, rest), 'match'),
    tick,
    elapsedMs: periodMs ? tick * periodMs : elapsedMs,
  };
}

function mapped<K, V>(map: ReadonlyMap<K, V>, added: Partial<V>): never {
  return new Map([...map].map(([key, value]) => [key, { ...value, ...added }])) as never;
}

/** Format 1 had private matches that started by themselves, and neither requests nor a backend. */
function inTodaysFormat(ledger: Ledger, format: number): Ledger {
  if (format > 1) return ledger;
  const none = new SortedMap<never, never>();
  const seats = mapped(ledger.info.seats, { ready: true, abort: false });
  const info = { ...ledger.info, access: 'private', hosted: false, seats } as const;
  const holders = mapped(ledger.holders, { requests: none });
  return { ...ledger, info, holders, banned: [], unhandled: none, eventsKept: 0 };
}

/** An event from older code is left out if today's cannot express it: its handlers would not understand it. */
export function fitted(rules: Rules, event: MatchEvent): MatchEvent[] {
  try {
    return [{ ...event, data: snapshotOf(wholeSchema(rules.events.get(event.type)!), event.data, event.type) }];
  } catch {
    return [];
  }
}

/** A new option or piece of join data takes its default, as it would for a player who left it out. */
function withRest(rules: Rules, ledger: Ledger, { options, joinData, timers }: StoredRest): Ledger {
  const holders = [...ledger.holders].map(
    ([seat, holder]) => [seat, { ...holder, data: completed(rules.joinData, 'joinData', joinData.get(seat)) }] as const,
  );
  const info = { ...ledger.info, options: optionsFor(rules, options) };
  const unhandled = [...ledger.unhandled].flatMap(([number, event]) =>
    fitted(rules, event).map((kept) => [number, kept] as const),
  );
  const content = ledger.content && completed(contentOf(rules), 'content', ledger.content);
  return timers.reduce<Ledger>(
    (result, { name, args, dueMs }) => withTimer(result, { type: name, data: args, dueMs }),
    {
      ...ledger,
      info,
      content,
      founder: rules.game.persistent ? (ledger.founder ?? '') : undefined,
      holders: new Map(holders) as never,
      unhandled: new Map(unhandled) as never,
      timers: new SortedMap(),
    },
  );
}
