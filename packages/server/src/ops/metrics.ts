import { AggregatorRegistry } from 'prom-client';
import type { Hub } from '../hub.ts';
import { BOUNDS_MS, type Delays } from './meters.ts';

/** A metric in the form in which prom-client passes one between processes. */
export interface Metric {
  readonly name: string;
  readonly help: string;
  readonly type: 'counter' | 'gauge' | 'histogram';
  readonly values: readonly { value: number; labels: Record<string, string | number>; metricName?: string }[];
}

function plain(type: Metric['type'], name: string, help: string, value: number): Metric {
  return { name, help, type, values: [{ value, labels: {} }] };
}

function by(label: string, type: Metric['type'], name: string, help: string, counts: Map<string, number>): Metric {
  return { name, help, type, values: [...counts].map(([key, value]) => ({ value, labels: { [label]: key } })) };
}

function histogram(name: string, help: string, { buckets, count, sumMs }: Delays): Metric {
  let value = 0;
  const values = [...buckets].map((inBucket, index) => ({
    metricName: `${name}_bucket`,
    labels: { le: index < BOUNDS_MS.length ? BOUNDS_MS[index] / 1000 : '+Inf' },
    value: (value += inBucket),
  }));
  const totals = [
    { metricName: `${name}_sum`, labels: {}, value: sumMs / 1000 },
    { metricName: `${name}_count`, labels: {}, value: count },
  ];
  return { name, help, type: 'histogram', values: [...values, ...totals] };
}

/** `docs/operating.md` lists these. */
export function metricsOf(hub: Hub): Metric[] {
  const { meters, pressure } = hub.services;
  const { connections, tickets } = hub.stats();
  const matches = new Map([...hub.games.keys()].map((game) => [game, 0]));
  for (const { match } of hub.lobby.rooms.values()) matches.set(match.rules.name, matches.get(match.rules.name)! + 1);
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  return [
    histogram('game_tick_lag_seconds', 'How late each tick began', meters.tickLag),
    histogram('game_storage_delay_seconds', 'How long each write of matches took', meters.storageDelay),
    plain('counter', 'game_sent_bytes_total', 'Bytes of messages sent on sockets', meters.bytesSent),
    plain('counter', 'game_received_bytes_total', 'Bytes of messages received on sockets', meters.bytesReceived),
    by('code', 'counter', 'game_refusals_total', 'Requests and sockets that were refused', meters.refusals),
    by('game', 'gauge', 'game_matches', 'Matches in memory', matches),
    plain('gauge', 'game_parked_matches', 'Matches that are parked', hub.parked.size),
    plain('gauge', 'game_connections', 'Open sockets', connections),
    plain('gauge', 'game_tickets', 'Players and parties waiting for a quick match', tickets),
    plain('gauge', 'game_load', 'The share of the time in which the event loop is busy', pressure.load()),
    plain('gauge', 'game_overloaded', '1 while the node refuses new matches for its load', +pressure.overloaded),
    plain('gauge', 'game_ready', '1 unless the node is draining or cannot save', +!hub.unready),
    plain('counter', 'process_cpu_seconds_total', 'CPU time of all threads', (user + system) / 1e6),
    plain('gauge', 'process_resident_memory_bytes', 'Resident memory', rss),
    plain('gauge', 'nodejs_heap_size_used_bytes', 'Heap in use on the main thread', heapUsed),
  ];
}

/** Prometheus's text format, with each node's name as a label. */
export function metricsText(nodes: ReadonlyMap<string, readonly Metric[]>): Promise<string> {
  const labelled = [...nodes].map(([node, metrics]) =>
    metrics.map((metric) => ({
      ...metric,
      aggregator: 'sum',
      values: metric.values.map((each) => ({ ...each, labels: { node, ...each.labels } })),
    })),
  );
  return AggregatorRegistry.aggregate(labelled).metrics();
}
