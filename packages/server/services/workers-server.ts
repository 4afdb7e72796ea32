import { createServer } from '../src/index.ts';
import { KILLED_GAMES } from '../test/tally.ts';

const server = await createServer({ games: KILLED_GAMES });
console.log(JSON.stringify({ serving: server.url, pid: process.pid }));
