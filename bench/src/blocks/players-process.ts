import { blocks, CHUNK, isSolid, World } from '@game/blocks';
import type { PlayedMatch } from '@game/client';
import { setTimeout as sleep } from 'node:timers/promises';
import { Crowd } from '../crowd.ts';
import { answer } from '../rpc.ts';

type Played = PlayedMatch<typeof blocks>;

/** How many chunks are within the default range. */
const IN_RANGE = 157;
const DECISION_MS = 250;
const EDIT_CHANCE = 0.25;
/** A player who is this far from where they were sent turns back. */
const ROAM = 1.5 * CHUNK;

const crowd = new Crowd();
const matches: Played[] = [];
const counts = { edits: 0, refused: 0 };

/** Changes course or look four times a second, and digs or places about once a second. */
async function play(match: Played): Promise<void> {
  const home = match.view.players.get(match.seat)!;
  await sleep(Math.random() * DECISION_MS);
  for (let yaw = Math.random() * 7; ; await sleep(DECISION_MS)) {
    const { x, y, z } = match.view.players.get(match.seat)!;
    const strayed = Math.hypot(x - home.x, y - home.y) > ROAM;
    yaw = strayed ? Math.atan2(x - home.x, home.y - y) : yaw + Math.random() - 0.5;
    const [dx, dy] = [-Math.sin(yaw), Math.cos(yaw)];
    const look = { yaw, pitch: -Math.random() };
    match.setInput({ x: Math.round(16 * dx), y: Math.round(16 * dy), jump: Math.random() < 0.1, sprint: false, look });
    if (Math.random() > EDIT_CHANCE) continue;
    const cell = { x: Math.floor(x - 2 * dx), y: Math.floor(y - 2 * dy), z: Math.max(Math.floor(z) - 1, 1) };
    const solid = isSolid(new World(match.view, match.options).blockAt(cell.x, cell.y, cell.z));
    const asked =
      solid && Math.random() < 0.5
        ? match.moves.dig(cell)
        : match.moves.place({ ...cell, z: cell.z + +solid, kind: 'planks' });
    void asked.then(({ ok }) => counts[ok ? 'edits' : 'refused']++);
  }
}

const calls = {
  /** From connecting until the view has every chunk in range. Returns that time, and how many edits came. */
  async timeJoin(port: number): Promise<{ ms: number; edits: number }> {
    const start = performance.now();
    const client = await new Crowd().connect(port);
    const match = await client.quickMatch(blocks);
    while (match.view.chunks.size < IN_RANGE) await sleep(2);
    const ms = performance.now() - start;
    let edits = 0;
    match.view.chunks.forEach((chunk) => chunk.differences(() => edits++));
    await match.leave();
    client.close();
    return { ms, edits };
  },

  async join(port: number, players: number): Promise<{ id: string; seats: number[] }> {
    while (matches.length < players) matches.push(await (await crowd.connect(port)).quickMatch(blocks));
    return { id: matches[0].id, seats: matches.map(({ seat }) => seat) };
  },

  play(): void {
    for (const match of matches) void play(match);
  },

  /** All but `inSight` are for a second. */
  async measure(ms: number): Promise<Record<'bytes' | 'edits' | 'refused' | 'ticks' | 'inSight', number>> {
    const before = { ...counts, tick: matches[0].tick };
    const { bytes, seconds } = await crowd.listen(ms);
    return {
      bytes: bytes.reduce((sum, each) => sum + each) / bytes.length,
      edits: (counts.edits - before.edits) / seconds,
      refused: (counts.refused - before.refused) / seconds,
      ticks: (matches[0].tick - before.tick) / seconds,
      inSight: matches.reduce((sum, { view }) => sum + view.players.size - 1, 0) / matches.length,
    };
  },
};

export type BlocksPlayerCalls = typeof calls;
answer(calls);
