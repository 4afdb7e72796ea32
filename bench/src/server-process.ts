import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { getHeapCodeStatistics } from 'node:v8';
import { Gauge } from './gauge.ts';
import { answer, keepToCore, memory } from './rpc.ts';
import { type ServerSetUp, type SystemName, SYSTEMS } from './systems/system.ts';
import { TURNS_SYSTEMS, type TurnsSetUp, type TurnsSystemName } from './turns/systems/system.ts';

const gauge = new Gauge();
const sockets = new Set<Socket>();
subscribe('net.server.socket', (message) => {
  const { socket } = message as { socket: Socket };
  sockets.add(socket.on('close', () => sockets.delete(socket)));
});

function counters(): { cpu: number; bytes: number; ticks: number } {
  const { user, system } = process.cpuUsage();
  return {
    cpu: user + system,
    bytes: [...sockets].reduce((sum, { bytesWritten }) => sum + bytesWritten, 0),
    ticks: gauge.ticks,
  };
}

const calls = {
  serve: async (system: SystemName, setUp: ServerSetUp): Promise<void> => (await SYSTEMS[system]()).serve(setUp, gauge),

  serveTurns: async (system: TurnsSystemName, setUp: TurnsSetUp): Promise<void> =>
    (await TURNS_SYSTEMS[system]()).serve(setUp, gauge),

  counters,

  memory,

  /** The part of `memory` that is compiled code. It does not grow with the rooms. */
  code(): number {
    const { code_and_metadata_size, bytecode_and_metadata_size } = getHeapCodeStatistics();
    return code_and_metadata_size + bytecode_and_metadata_size;
  },

  keepToCore,

  /** How many ticks run in this time, in how many rooms, and the 99th percentile of how long after its room's last tick each does. */
  async pace(ms: number): Promise<{ ticks: number; rooms: number; gapMs: number }> {
    const gaps: number[] = (gauge.gaps = []);
    const before = gauge.ticks;
    await sleep(ms);
    gauge.gaps = undefined;
    const ticks = gauge.ticks - before;
    return { ticks, rooms: ticks - gaps.length, gapMs: Float64Array.from(gaps).sort()[Math.floor(gaps.length * 0.99)] };
  },

  /** Microseconds of CPU on all threads, and bytes written, for each tick of a room. */
  async measure(ms: number): Promise<{ cpu: number; bytes: number; ticks: number }> {
    const before = counters();
    await sleep(ms);
    const after = counters();
    const ticks = after.ticks - before.ticks;
    return { cpu: (after.cpu - before.cpu) / ticks, bytes: (after.bytes - before.bytes) / ticks, ticks };
  },

  freeze: (): void => void (gauge.digests = new Set()),

  digests: (): number[] => [...gauge.digests!],
};

export type ServerCalls = typeof calls;
answer(calls);
