import { createServer } from '@game/server';
import { graze } from './game.ts';

const server = await createServer({ games: [graze], static: `${import.meta.dirname}/../dist` });
console.log(`Play at ${server.url}`);
