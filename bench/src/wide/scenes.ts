import {
  type AnyGame,
  type Client,
  type CreateOptions,
  fetchReplay,
  openList,
  openReplay,
  type PlayedMatch,
  type WatchedMatch,
} from '@game/client';
import { field, nested, page, queue, USUAL_DEPTH } from './games.ts';

/** A new server, and the means to measure it. */
export interface Stage {
  readonly url: string;
  connect(): Promise<Client>;
  /** Does the work `times` over, one after another, and records the CPU time of one. */
  time(name: string, times: number, work: (at: number) => Promise<unknown>): Promise<void>;
}

/** `scale` is 1 at the usual size. */
type Scene = (stage: Stage, scale: number) => Promise<void>;

/** Within the default `maxChannelsPerConnection`. */
const MATCHES_A_CLIENT = 25;

function expectCount(what: string, found: number, wanted: number): void {
  if (found !== wanted) throw new Error(`Expected ${wanted} ${what}, and found ${found}`);
}

async function accepted(answer: Promise<{ ok: boolean }>): Promise<void> {
  if (!(await answer).ok) throw new Error(`A move was refused: ${JSON.stringify(await answer)}`);
}

async function started<G extends AnyGame>(host: Client, game: G, wanted?: CreateOptions<G>): Promise<PlayedMatch<G>> {
  const match = await host.createMatch(game, wanted);
  await accepted(match.command({ type: 'start' }));
  return match;
}

async function get<Body>({ url, token }: Client, path: string): Promise<Body> {
  const response = await fetch(`${url}/game/games/field${path}`, { headers: { authorization: `Bearer ${token}` } });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response.json() as Promise<Body>;
}

function until(match: WatchedMatch<typeof field>, holds: () => boolean): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<void>();
  if (holds()) resolve();
  return promise.finally(match.subscribe(() => holds() && resolve()));
}

async function crowdOf({ connect }: Stage, count: number): Promise<Client[]> {
  const clients = [];
  while (clients.length < count) clients.push(await connect());
  return clients;
}

const joining: Scene = async (stage, scale) => {
  const size = 5000 * scale;
  const [host, ...guests] = await crowdOf(stage, 4);
  const { id } = await host.createMatch(field, { options: { size } });
  await stage.time('join', guests.length, async (at) =>
    expectCount('things', (await guests[at].joinMatch(field, id)).view.things.size, size),
  );
  await stage.time('view-rest', 3, () => get(host, `/matches/${id}/view`));
};

const seats: Scene = async (stage, scale) => {
  const [host, ...guests] = await crowdOf(stage, 20 * scale);
  const match = await host.createMatch(field, { options: { size: 1 } });
  await stage.time('fill-seats', 1, async () => {
    const joined = [];
    for (const guest of guests) joined.push(await guest.joinMatch(field, match.id));
    await Promise.all(joined.map((each) => until(each, () => each.seats.size > guests.length)));
  });
};

const spectators: Scene = async (stage, scale) => {
  const [host, ...guests] = await crowdOf(stage, 1 + 100 * scale);
  const match = await started(host, field, { options: { size: 100 } });
  const watching: WatchedMatch<typeof field>[] = [];
  await stage.time('spectators-arrive', 1, async () => {
    for (const guest of guests) watching.push(await guest.spectate(field, match.id));
  });
  await stage.time('spectators-move', 20, async (at) => {
    await accepted(match.moves.nudge());
    await Promise.all(watching.map((each) => until(each, () => each.view.moves > at)));
  });
};

const lists: Scene = async ({ connect, time }, scale) => {
  const size = 2000 * scale;
  const match = await started(await connect(), queue, { options: { size } });
  await time('list-push', 20, () => accepted(match.moves.push()));
  await time('list-shift', 20, () => accepted(match.moves.shift()));
  expectCount('things', match.view.things.length, size);
};

const strings: Scene = async ({ connect, time }, scale) => {
  const match = await started(await connect(), page);
  const textOf = (at: number): string => `naïve 木 ${at % 10} `.repeat(1000 * scale);
  await time('string', 20, (at) => accepted(match.moves.write({ text: textOf(at) })));
  expectCount('characters', match.view.text.length, 10_000 * scale);
};

const depth: Scene = async ({ connect, time }, scale) => {
  const match = await started(await connect(), nested(USUAL_DEPTH * scale));
  await time('deep-move', 100, () => accepted(match.moves.dig()));
};

const lobby: Scene = async (stage, scale) => {
  const size = 1000 * scale;
  const [visitor, ...hosts] = await crowdOf(stage, 1 + size / MATCHES_A_CLIENT);
  const wanted = { options: { size: 1 }, listed: true };
  await stage.time('lobby-fill', 1, async () => {
    for (const host of hosts)
      await Promise.all(Array.from({ length: MATCHES_A_CLIENT }, () => host.createMatch(field, wanted)));
  });
  await stage.time('lobby-socket', 50, async () => {
    const list = await openList(visitor, field, 'matches');
    expectCount('matches', list.total, size);
    list.close();
  });
  await stage.time('lobby-rest', 50, async (at) =>
    expectCount('matches', (await get<{ total: number }>(visitor, `/matches?page=${at % 10}`)).total, size),
  );
  await stage.time('yours-rest', 20, async (at) =>
    expectCount('matches', (await get<{ total: number }>(hosts[at], '/your-matches')).total, MATCHES_A_CLIENT),
  );
};

const replay: Scene = async ({ connect, time }, scale) => {
  const moves = 1000 * scale;
  const client = await connect();
  const match = await started(client, field, { options: { size: 100 } });
  await Promise.all(Array.from({ length: moves }, () => accepted(match.moves.nudge())));
  await accepted(match.moves.finish());
  await time('replay', 1, async () => {
    const played = openReplay(await fetchReplay(client, match.id), field);
    played.seek(played.endMs);
    expectCount('moves', played.view.moves, moves);
  });
};

export const SCENES = { joining, seats, spectators, lists, strings, depth, lobby, replay };
