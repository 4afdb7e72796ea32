import { type Client, connect, type PlayedMatch } from '@game/client';
import { table } from '@game/table';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { answer } from '../rpc.ts';

const SEATS = 4;
const MOVE_GAP_MS = 1000;
const DROPS_A_SECOND = 0.05;
const DROP_GAP_MS = 20;

interface Player {
  client: Client;
  socket: WebSocket;
  match: PlayedMatch<typeof table>;
}

const players: Player[] = [];
let running = true;
let seen = fresh();

function fresh(): { answerMs: number[]; interrupted: number; drops: number; holderDrops: number; holderless: number } {
  return { answerMs: [], interrupted: 0, drops: 0, holderDrops: 0, holderless: 0 };
}

/** Every frame reaches a connected player, so each must show a connected holder. */
function seat(player: Player, match: Player['match']): void {
  player.match = match;
  match.subscribe(() => {
    if (match.connection === 'connected' && !match.seats.get(match.host!)?.connected) seen.holderless++;
  });
}

/** A move whose socket drops before the answer is sent again later. Its wait is the reconnection's, so it counts apart. */
async function move(mover: Player): Promise<void> {
  const { socket, match } = mover;
  const start = performance.now();
  const answered = await match.moves[!match.view.offer ? 'roll' : Math.random() < 0.5 ? 'accept' : 'decline']();
  if (!running) return;
  if (socket !== mover.socket) seen.interrupted++;
  else if (answered.ok || answered.code === 'not-your-turn') seen.answerMs.push(performance.now() - start);
  else throw new Error(`A move was refused: ${answered.code}`);
}

async function play(seated: Player[]): Promise<void> {
  const hasTurn = ({ match }: Player): boolean => match.connection === 'connected' && match.turn.seat === match.seat;
  for (let dueAt = performance.now() + Math.random() * MOVE_GAP_MS; running; dueAt += MOVE_GAP_MS) {
    await sleep(dueAt - performance.now());
    while (running && !seated.some((player) => hasTurn(player) || player.match.result)) await sleep(10);
    if (!running) return;
    if (!seated.some(({ match }) => match.result)) await move(seated.find(hasTurn)!);
    else {
      const again = async (player: Player): Promise<void> => {
        while (running && !player.match.result) await sleep(10);
        seat(player, await player.match.rematch());
      };
      await Promise.all(seated.map(again)).catch((error: Error) => running && Promise.reject(error));
    }
  }
}

/** The socket is cut with no goodbye, and the client comes back by itself. */
async function churn(): Promise<void> {
  const start = performance.now();
  for (let drops = 0; running; await sleep(DROP_GAP_MS)) {
    while (drops < ((performance.now() - start) / 1000) * DROPS_A_SECOND * players.length) {
      const { match, socket } = players[Math.floor(Math.random() * players.length)];
      if (socket.readyState !== WebSocket.OPEN || match.connection !== 'connected') break;
      socket.terminate();
      drops++;
      seen.drops++;
      if (match.host === match.seat) seen.holderDrops++;
    }
  }
}

const calls = {
  async join(port: number, connections: number): Promise<void> {
    for (let count = 0; count < connections / SEATS; count++) {
      const seated: Player[] = [];
      for (let index = 0; index < SEATS; index++) {
        const player = {} as Player;
        const localAddress = `127.${1 + index}.${count >> 7}.${1 + (count & 127)}`;
        const openSocket = (url: string): WebSocket => (player.socket = new WebSocket(url, { localAddress }));
        const client = (player.client = await connect(`http://127.0.0.1:${port}`, { openSocket }));
        seat(player, await (index ? client.joinMatch(table, seated[0].match.id) : client.createMatch(table)));
        await player.match.command({ type: 'ready', ready: true });
        seated.push(player);
      }
      await seated[0].match.command({ type: 'start' });
      players.push(...seated);
      void play(seated);
    }
    void churn();
  },

  async measure(
    ms: number,
  ): Promise<Omit<typeof seen, 'answerMs'> & { moves: number; medianMs: number; p99Ms: number }> {
    seen = { ...fresh(), holderless: seen.holderless };
    await sleep(ms);
    const { answerMs, ...counts } = seen;
    const sorted = answerMs.toSorted((a, b) => a - b);
    return {
      ...counts,
      moves: sorted.length,
      medianMs: sorted[sorted.length >> 1],
      p99Ms: sorted[Math.floor(sorted.length * 0.99)],
    };
  },

  /** Nobody gives a seat up, so every one has to run out its grace period. */
  vanish(): void {
    running = false;
    for (const { client } of players) client.close();
  },
};

export type TablePlayerCalls = typeof calls;
answer(calls);
