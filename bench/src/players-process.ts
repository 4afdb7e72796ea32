import { setTimeout as sleep } from 'node:timers/promises';
import { answer, keepToCore } from './rpc.ts';
import { type Player, type Seating, type System, type SystemName, SYSTEMS } from './systems/system.ts';
import { INPUT_CHANGES_A_SECOND, type Workload } from './workloads.ts';

/** One player decodes, and is timed, in each of this many rooms. */
const SAMPLE = 40;
const FILLED_AT_ONCE = 8;
const ASK_AGAIN_MS = 500;

let rooms = 0;
let refused = 0;
const players: Player[] = [];
const decoding = { ms: 0, frames: 0 };

function timed<Event>(handle: (event: Event) => void): (event: Event) => void {
  return (event) => {
    const start = performance.now();
    handle(event);
    decoding.ms += performance.now() - start;
    decoding.frames++;
  };
}

/** Each change is to one of the eight other inputs, and the players' changes are spread over time. */
async function play(player: Player): Promise<void> {
  const gapMs = 1000 / INPUT_CHANGES_A_SECOND;
  let code = 4;
  await sleep(Math.random() * gapMs);
  setInterval(() => {
    code = (code + 1 + Math.floor(Math.random() * 8)) % 9;
    player.setInput({ dx: (code % 3) - 1, dy: Math.floor(code / 3) - 1 });
  }, gapMs);
}

/** Fills the next room. The players' addresses are their own. */
async function fill(
  system: System,
  workload: Workload,
  port: number,
  manner: Pick<Seating, 'rejoins' | 'patient'>,
): Promise<Player[]> {
  const room = rooms++;
  const seats = Array.from({ length: workload.players }, (_, seat) => {
    const localAddress = `127.${1 + seat}.${room >> 7}.${1 + (room & 127)}`;
    return system.join({ workload, port, localAddress, ...manner, timed: room < SAMPLE && !seat ? timed : undefined });
  });
  const joined = await Promise.all(seats);
  players.push(...joined);
  return joined;
}

/** Fills a room and plays in it at once. It rejects if the server is too busy. */
async function addRoom(system: System, workload: Workload, port: number): Promise<void> {
  for (const player of await fill(system, workload, port, { rejoins: false, patient: false })) void play(player);
}

const calls = {
  keepToCore,

  async join(name: SystemName, workload: Workload, port: number, rejoins = false): Promise<void> {
    const system = await SYSTEMS[name]();
    while (rooms < workload.rooms) await fill(system, workload, port, { rejoins, patient: true });
    for (const player of players) void play(player);
  },

  /** Adds rooms until there are the workload's. Returns false if the server is too busy to take them. */
  async grow(name: SystemName, workload: Workload, port: number): Promise<boolean> {
    const system = await SYSTEMS[name]();
    const keepFilling = async (): Promise<void> => {
      while (rooms < workload.rooms) await addRoom(system, workload, port);
    };
    try {
      await Promise.all(Array.from({ length: FILLED_AT_ONCE }, keepFilling));
      return true;
    } catch (error) {
      if ((error as { code?: string }).code === 'overloaded') return false;
      throw error;
    }
  },

  /** From now on asks for room after room, however many are refused. */
  async press(workload: Workload, port: number): Promise<void> {
    const system = await SYSTEMS.game();
    // Decoding would take more of the machine than the server has, so no room is in the sample.
    rooms = SAMPLE;
    const keepAsking = async (): Promise<void> => {
      for (;;) {
        try {
          await addRoom(system, workload, port);
        } catch (error) {
          if ((error as { code?: string }).code !== 'overloaded') throw error;
          refused++;
          await sleep(ASK_AGAIN_MS);
        }
      }
    };
    for (let count = 0; count < FILLED_AT_ONCE; count++) void keepAsking();
  },

  refused: (): number => refused,

  /** Microseconds a frame since the last call. */
  decode(): number {
    const micros = (decoding.ms * 1000) / decoding.frames;
    decoding.ms = decoding.frames = 0;
    return micros;
  },

  digests: (): number[] => players.flatMap(({ digest }) => digest?.() ?? []),

  /** Resolves once every player has been cut off. */
  async cutOff(): Promise<void> {
    while (players.some((player) => player.liveTick!() !== undefined)) await sleep(10);
  },

  /** Resolves once every player is back in its match, and has seen that move on. */
  async backInPlay(): Promise<void> {
    const rejoinedAt = new Map<Player, number>();
    for (let waiting = players; waiting.length; await sleep(10)) {
      waiting = waiting.filter((player) => {
        const tick = player.liveTick!();
        if (tick !== undefined && !rejoinedAt.has(player)) rejoinedAt.set(player, tick);
        return tick === undefined || tick === rejoinedAt.get(player);
      });
    }
  },
};

export type PlayerCalls = typeof calls;
answer(calls);
