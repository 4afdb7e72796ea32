import { type ContextOf, type Seat, type StateOf, t, type ValueOf, type ViewOf } from '@game/core';
import { cameraType, cellKey, levelType, MAX_BRIEFING, MAX_TITLE, planType, point, type Tile, TILES } from './level.ts';

export const TICK_RATE = 60;
/** Guards and cameras look, and the Agent's sight is brought up to date, on one tick in this many. */
export const LOOK_TICKS = 3;
/** A stick that is pushed all the way gives this. Coarse steps mean that a trembling thumb sends little. */
export const FULL_TILT = 8;
export const MAX_MISSION = 99;

export const ticks = (seconds: number): number => Math.round(seconds * TICK_RATE);

export const ROLES = ['agent', 'handler'] as const;
export type Role = (typeof ROLES)[number];

export const SYMBOLS = ['ring', 'triangle', 'square', 'star', 'cross', 'moon'] as const;
export type ScreenSymbol = (typeof SYMBOLS)[number];

/** What each role can say with one tap. The Agent can also name a symbol. */
export const PHRASES = { agent: ['open', 'where', 'guard'], handler: ['go', 'wait', 'camera', 'read'] } as const;
export const phraseType = t.enum(PHRASES.agent, PHRASES.handler, SYMBOLS);
export type Phrase = ValueOf<typeof phraseType>;

const CUES = ['said', 'ping', 'door', 'blind', 'patched', 'buzz', 'unlocked', 'taken', 'noticed', 'spotted'] as const;
export type Cue = (typeof CUES)[number];

/** The bits of a guard's `seenBy`. */
export const SEEN_BY = { agent: 1, handler: 2 };

const role = t.enum(ROLES);
const tick = t.int(0);
const briefing = t.string(MAX_BRIEFING);
/** A door says in advance when it will open and close, so that the Agent's prediction is right about it. */
const door = { networked: t.bool(), opensAt: tick, closesAt: tick };
const own = (key: Role, _value: unknown, viewer: { role?: Role }): boolean => key === viewer.role;

/** What the Agent has seen: the layout for good, and each door and switch as it last was. */
const sight = {
  briefing,
  cells: t.map(cellKey, t.enum(Object.keys(TILES) as Tile[])),
  doors: t.map(cellKey, door),
  /** Only from close by is there a `screen`. */
  switches: t.map(cellKey, { on: t.bool(), screen: t.optional(t.enum(SYMBOLS, 'ready')) }),
  treasure: t.optional(cellKey),
  exit: t.optional(cellKey),
  from: t.secret(t.optional(cellKey)),
};

const network = {
  briefing,
  plan: planType,
  vault: cellKey,
  exit: cellKey,
  doors: t.map(cellKey, { ...door, switch: t.secret(t.optional(cellKey)) }),
  /** One for each switch that is still off. A wrong patch jams it, and changes its symbol. */
  holes: t.map(cellKey, { patched: t.bool(), jammedUntil: tick, symbol: t.secret(t.enum(SYMBOLS)) }),
  cameras: t.map(t.int(0), { ...cameraType, blindUntil: tick }),
  openReadyAt: tick,
  blindReadyAt: tick,
  /** How close the cameras are to raising the alarm. */
  exposure: t.int(0, 100),
};

const guard = {
  ...point,
  facing: t.angle(1024),
  mood: t.enum('calm', 'suspicious', 'chasing', 'searching'),
  suspicion: t.int(0, 100),
  walking: t.bool(),
  seenBy: t.secret(t.int(0, 3)),
  /** The thousandths that are added to each of the first three on each tick, until the next look. */
  dx: t.secret(t.int()),
  dy: t.secret(t.int()),
  turn: t.secret(t.int()),
};

const mind = { route: t.list(cellKey), stop: t.int(0), path: t.list(cellKey), lead: point, until: tick };

export const schema = {
  roles: { agent: 1, handler: 1 },
  options: { mission: t.int(1, MAX_MISSION) },
  content: { level: levelType, last: t.bool() },
  input: { x: t.int(-FULL_TILT, FULL_TILT), y: t.int(-FULL_TILT, FULL_TILT) },
  events: { cue: { name: t.enum(CUES), cell: cellKey } },
  state: {
    title: t.string(MAX_TITLE),
    /** Whether no mission follows this one. */
    last: t.bool(),
    ready: t.set(t.seat()),
    /** The tick, as a number that is interpolated with the guards. Steady counting costs no bytes. */
    now: t.fixed(1),
    /** `undefined` during the briefing. */
    beganAt: t.optional(tick),
    /** The Agent alone, by seat, so that it is predicted. */
    agents: t.map(t.seat(), point),
    carrying: t.bool(),
    hunted: t.bool(),
    timesSpotted: t.int(0),
    ping: t.optional({ cell: cellKey, at: tick }),
    said: t.map(role, { phrase: phraseType, at: tick }),

    // Each of these has one entry, under the role that may see it. Unlike a secret, `step` can read such an entry.
    sight: t.map(role, sight, { visible: own }),
    network: t.map(role, network, { visible: own }),

    guards: t.map(t.int(0), guard, {
      visible: (_id, { seenBy }, viewer: { role?: Role }) => !!(viewer.role && seenBy & SEEN_BY[viewer.role]),
    }),
    minds: t.secret(t.map(t.int(0), mind)),
    start: t.secret(cellKey),
  },
};

export type State = StateOf<typeof schema>;
export type View = ViewOf<typeof schema>;
export type Context = ContextOf<typeof schema>;
export type Door = ValueOf<typeof door>;
export type Sight = ValueOf<typeof sight>;
export type Network = ValueOf<typeof network>;
export type Guard = ValueOf<typeof guard>;
export type Mind = ValueOf<typeof mind>;

type Entry<M> = M extends ReadonlyMap<unknown, infer V> ? V : never;
export type SeenSight = Entry<View['sight']>;
export type SeenNetwork = Entry<View['network']>;
export type SeenGuard = Entry<View['guards']>;

export function agentIn<Agent>({ agents }: { agents: ReadonlyMap<Seat, Agent> }): Agent {
  return agents.values().next().value!;
}

export function seatOf({ seats }: Pick<Context, 'seats'>, wanted: Role): Seat {
  return [...seats].find(([, player]) => player.role === wanted)![0];
}

export function briefingIn({ sight, network }: View): string | undefined {
  return (sight.get('agent') ?? network.get('handler'))?.briefing;
}
