import { createServer } from '@game/server';
import { eights } from './game.ts';

const server = await createServer({ games: [eights], static: `${import.meta.dirname}/../dist` });
console.log(`Play at ${server.url}`);
