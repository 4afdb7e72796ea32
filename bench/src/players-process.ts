import { setTimeout as sleep } from 'node:timers/promises';
import { answer } from './rpc.ts';
import { type Player, type SystemName, SYSTEMS } from './systems/system.ts';
import { INPUT_CHANGES_A_SECOND, type Workload } from './workloads.ts';

/** One player decodes, and is timed, in each of this many rooms. */
const SAMPLE = 40;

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

const calls = {
  async join(name: SystemName, workload: Workload, port: number, rejoins = false): Promise<void> {
    const system = await SYSTEMS[name]();
    for (let room = 0; room < workload.rooms; room++) {
      const seats = Array.from({ length: workload.players }, (_, seat) => {
        const localAddress = `127.${1 + seat}.${room >> 7}.${1 + (room & 127)}`;
        return system.join({
          workload,
          port,
          localAddress,
          rejoins,
          timed: room < SAMPLE && !seat ? timed : undefined,
        });
      });
      players.push(...(await Promise.all(seats)));
    }
    for (const player of players) void play(player);
  },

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
