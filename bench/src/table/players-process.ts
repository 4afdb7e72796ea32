import { connect, type PlayedMatch } from '@game/client';
import { table } from '@game/table';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { answer } from '../rpc.ts';
import { PlainPlayer, type Player } from './plain-player.ts';

const SEATS = 4;
const MOVE_GAP_MS = 1000;
const DROPS_A_SECOND = 0.05;
const DROP_GAP_MS = 20;
const OPENING_AT_ONCE = 8;

/** One player of each table is a whole client. Its view says who is to move, and how. */
interface Table {
  readonly match: PlayedMatch<typeof table>;
  readonly players: Player[];
}

const tables: Table[] = [];
const fresh = (): Record<'interrupted' | 'refused' | 'drops' | 'holderDrops', number> => ({
  interrupted: 0,
  refused: 0,
  drops: 0,
  holderDrops: 0,
});
let counts = fresh();
let answerMs: number[] = [];
let holderless = 0;
let running = true;

async function openTable(port: number, count: number): Promise<void> {
  const url = `ws://127.0.0.1:${port}`;
  const addressOf = (index: number): string => `127.${1 + index}.${count >> 7}.${1 + (count & 127)}`;
  let socket!: WebSocket;
  const client = await connect(url, {
    openSocket: (at) => (socket = new WebSocket(at, { localAddress: addressOf(0) })),
  });
  const match = await client.createMatch(table);
  const others = Array.from({ length: SEATS - 1 }, (_, index) => new PlainPlayer(url, addressOf(index + 1), match.id));
  await Promise.all(others.map(({ ready }) => ready));
  await match.command({ type: 'start' });
  // A frame reaches only a player who is connected, so each must show a connected holder.
  match.subscribe(() => match.connection !== 'connected' || match.seats.get(match.host!)?.connected || holderless++);
  const whole: Player = {
    seat: match.seat,
    get socket() {
      return socket;
    },
    get connected() {
      return match.connection === 'connected';
    },
    move: (name) => match.moves[name](),
    close: () => client.close(),
  };
  tables.push({ match, players: [whole, ...others] });
  void play(tables.at(-1)!);
}

/** A move whose socket drops before the answer is sent again later. Its wait is the reconnection's, so it counts apart. */
async function play({ match, players }: Table): Promise<void> {
  const find = (): Player | undefined =>
    players.find(({ seat, connected }) => connected && players[0].connected && seat === match.turn.seat);
  for (let dueAt = performance.now() + Math.random() * MOVE_GAP_MS; running; dueAt += MOVE_GAP_MS) {
    await sleep(dueAt - performance.now());
    while (running && !find()) await sleep(10);
    if (!running) return;
    const mover = find()!;
    const { socket } = mover;
    const start = performance.now();
    const { ok } = await mover.move(!match.view.offer ? 'roll' : Math.random() < 0.5 ? 'accept' : 'decline');
    if (socket !== mover.socket) counts.interrupted++;
    else answerMs.push(performance.now() - start);
    if (!ok) counts.refused++;
  }
}

/** The socket is cut with no goodbye, and the player comes back by itself. */
async function churn(): Promise<void> {
  const start = performance.now();
  const any = <T>(items: T[]): T => items[Math.floor(Math.random() * items.length)];
  for (let drops = 0; running; await sleep(DROP_GAP_MS)) {
    while (drops < ((performance.now() - start) / 1000) * DROPS_A_SECOND * tables.length * SEATS) {
      const { match, players } = any(tables);
      const { socket, connected, seat } = any(players);
      if (socket.readyState !== WebSocket.OPEN || !connected) break;
      socket.terminate();
      drops++;
      counts.drops++;
      if (match.host === seat) counts.holderDrops++;
    }
  }
}

const calls = {
  async join(port: number, connections: number): Promise<void> {
    let next = 0;
    const fill = async (): Promise<void> => {
      while (next < connections / SEATS) await openTable(port, next++);
    };
    await Promise.all(Array.from({ length: OPENING_AT_ONCE }, fill));
    void churn();
  },

  async measure(
    ms: number,
  ): Promise<typeof counts & Record<'holderless' | 'cpuMs' | 'moves' | 'medianMs' | 'p99Ms', number>> {
    [counts, answerMs] = [fresh(), []];
    const before = process.cpuUsage();
    await sleep(ms);
    const { user, system } = process.cpuUsage(before);
    const sorted = answerMs.toSorted((a, b) => a - b);
    const at = (share: number): number => sorted[Math.floor(sorted.length * share)];
    return {
      ...counts,
      holderless,
      cpuMs: (user + system) / 1000,
      moves: sorted.length,
      medianMs: at(0.5),
      p99Ms: at(0.99),
    };
  },

  /** Nobody gives a seat up, so every one has to run out its grace period. */
  vanish(): void {
    running = false;
    for (const { players } of tables) for (const player of players) player.close();
  },
};

export type TablePlayerCalls = typeof calls;
answer(calls);
