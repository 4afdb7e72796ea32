import { createServer } from '@game/server';
import { blocks } from '../src/rules/game.ts';

const [port, database] = process.argv.slice(2);
await createServer({ games: [blocks], port: Number(port), database });
process.send('ready');
