import { setTimeout as sleep } from 'node:timers/promises';
import { find, run, type Service } from '../../../scripts/services/program.ts';
import type { Remote } from '../rpc.ts';
import type { Metrics } from '../run.ts';
import type { NodeCalls } from './node-process.ts';

async function counters(nodes: Remote<NodeCalls>[], redis: Service, postgres: boolean): Promise<Metrics> {
  const { stdout } = await run(find('redis-cli', 'redis-tools'), ['-u', redis.url, 'info', 'stats', 'cpu']);
  const info = (name: string): number => Number(new RegExp(`^${name}:(.*)`, 'm').exec(stdout)![1]);
  const cpuMs = await Promise.all(nodes.map((node) => node.call('cpuMs')));
  const [writes, bytes] = postgres ? await nodes[0].call('written') : [];
  return {
    'node-cores': cpuMs.reduce((sum, each) => sum + each) / 1000,
    'redis-cores': info('used_cpu_sys') + info('used_cpu_user'),
    'redis-calls-a-s': info('total_commands_processed'),
    'redis-bytes-a-s': info('total_net_input_bytes'),
    ...(postgres && { 'writes-a-s': writes, 'wal-bytes-a-s': bytes }),
  };
}

/** What a cluster uses in a second, with nothing going wrong. */
export async function costs(
  nodes: Remote<NodeCalls>[],
  redis: Service,
  postgres: boolean,
  ms: number,
): Promise<Metrics> {
  const [before, start] = [await counters(nodes, redis, postgres), performance.now()];
  await sleep(ms);
  const [after, seconds] = [await counters(nodes, redis, postgres), (performance.now() - start) / 1000];
  return Object.fromEntries(Object.keys(after).map((name) => [name, (after[name] - before[name]) / seconds]));
}
