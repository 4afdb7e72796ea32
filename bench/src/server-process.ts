import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { answer, memory } from './rpc.ts';
import { type Gauge, type ServerSetUp, type SystemName, SYSTEMS } from './systems/system.ts';

const gauge: Gauge = { ticks: 0, digests: undefined };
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

  memory,

  /** Microseconds of CPU on all threads, and bytes written, for each tick of a room. */
  async measure(ms: number): Promise<{ cpu: number; bytes: number; ticks: number }> {
    const before = counters();
    await sleep(ms);
    const after = counters();
    const ticks = after.ticks - before.ticks;
    return { cpu: (after.cpu - before.cpu) / ticks, bytes: (after.bytes - before.bytes) / ticks, ticks };
  },

  async freeze(): Promise<number[]> {
    gauge.digests = new Set();
    await sleep(600);
    return [...gauge.digests];
  },
};

export type ServerCalls = typeof calls;
answer(calls);
