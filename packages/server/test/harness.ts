import { connect } from '@game/client';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, inject, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { freshDatabase } from '../../../scripts/services/databases.ts';
import { createServer } from '../src/index.ts';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'game-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const scratchDatabase = () => join(scratchFolder(), 'games.db');

/** A SQLite file, or under `npm run test:services`, a database in PostgreSQL or MariaDB. */
export const newDatabase = async () => (inject('database') ? freshDatabase(inject('database')) : scratchDatabase());

/** A real server on a free port, with a real database, that is closed after the test. */
export async function serve(options) {
  const logged = [];
  const note = (_fields, message) => logged.push(message);
  const database = options.database ?? (await newDatabase());
  const server = await createServer({ port: 0, log: { error: note, warn: note }, ...options, database });
  onTestFinished(() => server.close().catch(() => {}));
  return Object.assign(server, {
    logged,
    database,
    port: options.server ? undefined : Number(new URL(server.url).port),
  });
}

/** The same, for a test that looks inside. Start one at a time. */
export async function serveWithHub(options) {
  let hub;
  const found = (published) => (hub = published);
  subscribe('@game/server:hub', found);
  const server = await serve(options).finally(() => unsubscribe('@game/server:hub', found));
  return { server, hub };
}

export async function guest(server, options) {
  const client = await connect(server.url, options);
  onTestFinished(() => client.close());
  return client;
}

/** Two guests in one quick match, in the order of their seats. */
export async function pair(server, game) {
  const clients = [await guest(server, { name: 'Ada' }), await guest(server, { name: 'Bob' })];
  const matches = await Promise.all(clients.map((client) => client.quickMatch(game)));
  return matches.map((match, index) => ({ match, client: clients[index] })).sort((a, b) => a.match.seat - b.match.seat);
}

/** A socket with no client behind it. It rejects if the upgrade is refused. */
export async function rawSocket(server, { path = '/game/socket', ...options } = {}) {
  const socket = new WebSocket(server.url.replace('http', 'ws') + path, options);
  const heard = [];
  socket.on('message', (data, binary) => heard.push(binary ? new Uint8Array(data) : String(data)));
  const closed = new Promise((resolve) =>
    socket.on('close', (code, reason) => resolve({ code, reason: String(reason) })),
  );
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  socket.on('error', () => {});
  return { socket, heard, closed };
}

/** Waits for something that real sockets or disks will bring about. */
export const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 10 });
