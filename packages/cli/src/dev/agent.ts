// The entry of the process that runs a project's server under `game dev`. No production build has any of this.
import { Hub } from '@game/server/engine';
import { createBirpc } from 'birpc';
import { subscribe } from 'node:diagnostics_channel';
import { pathToFileURL } from 'node:url';
import type { Agent } from './game-process.ts';
import { LiveSource } from './live-source.ts';
import { refitterOf } from './refit.ts';

const [wanted] = process.argv.splice(2);
let source: LiveSource;

subscribe('@game/server:hub', (hub) => {
  if (!(hub instanceof Hub)) fail('The project and the command line use two copies of @game/server. Run: npm dedupe');
  for (const rules of hub.games.values()) rules.refit = refitterOf(rules, (text) => console.log(text));
  const names = [...hub.games.keys()];
  const rules = hub.games.get(wanted ?? names[0]);
  if (!rules) fail(`The server has no game ${wanted ?? 'at all'}. It has: ${names.join(', ')}`);
  source = new LiveSource(hub, rules);
});

function fail(why: unknown): never {
  console.error(why);
  process.exit(1);
}

const agent: Agent = {
  run: (main) => import(pathToFileURL((process.argv[1] = main)).href).then(() => {}, fail),
  look: (question) => source.look(question),
  timeline: (match) => source.timeline(match),
  file: (whose) => source.file(whose),
  newMatch: (match) => source.newMatch(match),
};

createBirpc(agent, { post: (data) => process.send!(data), on: (receive) => void process.on('message', receive) });
process.once('disconnect', () => process.exit());
