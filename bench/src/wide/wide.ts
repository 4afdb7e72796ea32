import type { Client } from '@game/client';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Crowd } from '../crowd.ts';
import { type Figure, summarise } from '../report.ts';
import { cpuMs, Remote } from '../rpc.ts';
import { freePort, inScratchFolder, type Metrics } from '../run.ts';
import { firstLoads } from './pages.ts';
import { SCENES, type Stage } from './scenes.ts';
import type { WideServerCalls } from './server-process.ts';
import { typeCheckMs } from './type-check.ts';

type Server = Remote<WideServerCalls>;

/** The clients run in this process, which has no `gc`. Without it, one scene would pay for the garbage of the last. */
function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
}

/** Plays on a new server and database, and gives the CPU time of each thing that was timed. */
function staged(
  server: Server,
  play: (stage: Stage) => Promise<unknown>,
): Promise<{ server: Metrics; client: Metrics }> {
  return inScratchFolder(async (folder) => {
    const port = await freePort();
    const crowd = new Crowd();
    const clients: Client[] = [];
    const costs = { server: {} as Metrics, client: {} as Metrics };
    await server.call('serve', port, join(folder, 'games.db'));
    try {
      await play({
        url: `http://127.0.0.1:${port}`,
        async connect() {
          const client = await crowd.connect(port);
          clients.push(client);
          return client;
        },
        async time(name, times, work) {
          collectGarbage();
          const [serverBefore, clientBefore] = [await server.call('begin'), cpuMs()];
          for (let at = 0; at < times; at++) await work(at);
          costs.client[name] = (cpuMs() - clientBefore) / times;
          costs.server[name] = ((await server.call('cpuMs')) - serverBefore) / times;
        },
      });
      return costs;
    } finally {
      await server.call('close');
      for (const client of clients) client.close();
    }
  });
}

/** Each feature at its usual size and at ten times that. `BENCH_SCENES`, such as `lists,pages`, runs only those. */
export async function wide(): Promise<Figure[]> {
  const wanted = (name: string): boolean => process.env.BENCH_SCENES?.split(',').includes(name) ?? true;
  const figures: Figure[] = [];
  const report = (system: string, metrics: Metrics): number => figures.push(...summarise('wide', system, [metrics]));
  const server: Server = new Remote('./wide/server-process.js');
  try {
    for (const [name, scene] of Object.entries(SCENES)) {
      if (!wanted(name)) continue;
      // Cold code would make the usual size look dear, and so hide growth.
      await staged(server, (stage) => scene(stage, 1));
      for (const scale of [1, 10]) {
        const costs = await staged(server, (stage) => scene(stage, scale));
        for (const [side, metrics] of Object.entries(costs)) report(`${side}-${scale}`, metrics);
      }
    }
    if (wanted('pages')) {
      const costs = await staged(server, async (stage) => report('bytes', await firstLoads(stage)));
      report('serving', costs.server);
    }
  } finally {
    await server.end();
  }
  if (wanted('types')) for (const scale of [1, 10]) report(`client-${scale}`, { types: await typeCheckMs(50 * scale) });
  return figures;
}
