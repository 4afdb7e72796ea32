import { setting } from '@game/server/engine';
import getPort from 'get-port';
import { dirname, join } from 'node:path';
import { scratchIn } from '../bundle.ts';
import { type Calls, INSPECTOR_PATH, MAX_NETWORK } from '../inspect/api.ts';
import { listen, serve } from '../inspect/front.ts';
import { openPages } from '../inspect/pages.ts';
import { fileOf } from '../project.ts';
import type { Agent } from './game-process.ts';
import { Relay } from './relay.ts';
import { Reloader } from './reloader.ts';

export async function dev(options: { port: number; game?: string }): Promise<void> {
  process.env.NODE_ENV = 'development';
  const [entry, root] = [fileOf('server'), dirname(fileOf('page'))];
  const { http, url } = await listen(options.port);
  const [scratch, port] = [scratchIn(root), await getPort({ host: '127.0.0.1' })];
  const dataDir = setting('DATA_DIR') ?? join(scratch, 'data');
  const reloader = new Reloader(entry, scratch, { root, port, dataDir, game: options.game });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.once(signal, () => reloader.stop().then(() => process.exit()));

  const relay = new Relay(() => reloader.server().then(() => port));
  const agent = async <T>(ask: (agent: Agent) => Promise<T>): Promise<T> => ask((await reloader.server()).agent);
  const calls: Calls = {
    look: (question) => agent((source) => source.look(question)),
    timeline: (match) => agent((source) => source.timeline(match)),
    file: (whose) => agent((source) => source.file(whose)),
    newMatch: (wanted) => agent((source) => source.newMatch(wanted)),
    health: async () => ({ loads: reloader.loads, problems: reloader.problems, network: relay.network, hasPage: true }),
    async setNetwork(network) {
      for (const name of ['lagMs', 'jitterMs'] as const)
        relay.network[name] = Math.min(Math.max(Number(network[name]) || 0, 0), MAX_NETWORK[name]);
    },
  };
  const loaded = reloader.reload();
  const pages = await openPages(root, http);
  pages.watcher.on('all', (_event, path) => reloader.saved(path));
  // A page that was loaded while the server was down has not gone back to its seat.
  reloader.onRevived = () => pages.ws.send({ type: 'full-reload' });
  serve(http, { calls, pages, game: relay });
  await loaded;
  console.log(`\n  Inspect  ${url}${INSPECTOR_PATH}\n  Play     ${url}/\n`);
}
