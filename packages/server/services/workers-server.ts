import { createServer, settingsFrom } from '../src/index.ts';
import { KILLED_GAMES } from '../test/tally.ts';

const server = await createServer({ ...settingsFrom(process.env), games: KILLED_GAMES });
console.log(JSON.stringify({ serving: server.url, pid: process.pid }));
