import express from 'express';
import session from 'express-session';
import { randomUUID } from 'node:crypto';

// The application as it was before it had a game. Its sign-in stands in for yours, and asks for no password.

declare module 'express-session' {
  interface SessionData {
    user: { id: string; name: string };
  }
}

export const app = express();
app.use(express.urlencoded(), session({ secret: randomUUID(), resave: false, saveUninitialized: false }));

app.get('/', (_request, response) => {
  response.send(`<!doctype html>
    <html lang="en">
    <meta name="viewport" content="width=device-width" /><link rel="icon" href="data:," /><title>The Club</title>
    <h1>The Club</h1>
    <form method="post" action="/sign-in">
      <label>Member <input name="name" required maxlength="32" /></label> <button>Sign in</button>
    </form>`);
});

app.post('/sign-in', (request, response) => {
  const name = String(request.body?.name ?? '').trim();
  if (!name || name.length > 32) return void response.status(400).send('A name is 1 to 32 characters.');
  request.session.user = { id: randomUUID(), name };
  response.redirect('/play/');
});
