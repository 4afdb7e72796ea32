import { createServer } from '@game/server';
import express from 'express';
import { jwtVerify, SignJWT } from 'jose';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { app } from './app.ts';
import { nim } from './game.ts';

const key = randomBytes(32);
const http = app.listen(Number(process.env.PORT ?? 8010), '127.0.0.1');
await once(http, 'listening');

// The game server takes the paths under /game/, and leaves the rest to Express.
const games = await createServer({
  server: http,
  games: [nim],
  guests: false,
  async authenticate(token) {
    const verified = await jwtVerify<{ id: string; name: string }>(token, key).catch(() => undefined);
    return verified && { id: verified.payload.id, name: verified.payload.name };
  },
  async onResult({ result, players }, transaction) {
    for (const { seat, name } of players)
      if (result.winners.includes(seat)) await transaction.insertInto('wins').values({ name }).execute();
  },
});
await games.db.schema.createTable('wins').ifNotExists().addColumn('name', 'text').execute();

app.use('/play', express.static(`${import.meta.dirname}/../dist`));

// The page cannot read its session's cookie, so it asks for a token to play with.
app.get('/api/player', async ({ session: { user } }, response) => {
  if (!user) return void response.sendStatus(401);
  const token = await new SignJWT(user).setProtectedHeader({ alg: 'HS256' }).setExpirationTime('12h').sign(key);
  response.set('cache-control', 'no-store').json({ token, name: user.name });
});

app.get('/api/wins', async (_request, response) => {
  response.json(await games.db.selectFrom('wins').select('name').limit(100).execute());
});

console.log(`Play at ${games.url}`);
