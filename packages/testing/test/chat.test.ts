import { openChat } from '@game/client';
import { refuse } from '@game/core';
import { openSqlite } from '@game/server';
import { expect, it } from 'vitest';
import { ticTacToe } from '../../core/test/games/tic-tac-toe.ts';
import { simulate, simulatedMemory } from '../src/index.ts';

async function chatting({ game = ticTacToe, ...options } = {}) {
  const { storage } = await openSqlite(':memory:');
  const simulation = await simulate({ games: [game], latencyMs: 10, storage, ...options });
  const until = (awaited) => simulation.until(awaited);
  const enter = async (name, wanted, more) => {
    const { client, link } = await simulation.connect({ name, ...more });
    const chat = await until(openChat(client, game, wanted));
    return { client, link, chat, say: (text) => until(chat.say(text)) };
  };
  return { simulation, storage, until, enter };
}

const texts = ({ chat }) =>
  chat.lines.map(({ kind, name, text }) => (kind === 'say' ? `${name}: ${text}` : text || `${kind} ${name}`));

it('has joins, leaves and lines, and answers /help and /ls to the asker alone', async () => {
  const { simulation, enter } = await chatting();
  const [ada, bob] = [await enter('Ada'), await enter('<b>Bob</b>')];
  for (const text of ['  hi\r\nthere ', '/LS', '//help']) expect(await bob.say(text)).toEqual({ ok: true });
  await simulation.advance(3000);
  await bob.say('/help');
  expect((await bob.say('/dance')).code).toBe('no-such-command');
  bob.chat.close();
  await simulation.advance(100);
  expect(texts(ada)).toEqual([
    'join Ada',
    'join <b>Bob</b>',
    '<b>Bob</b>: hi there',
    '<b>Bob</b>: /help',
    'leave <b>Bob</b>',
  ]);
  expect(texts(bob).slice(3)).toEqual([
    'Here: Ada, <b>Bob</b>',
    '<b>Bob</b>: /help',
    expect.stringContaining('/mute NAME'),
  ]);
  expect((await bob.chat.say('late')).code).toBe('closed');
});

it('takes 1 to 500 printable characters, at a limited rate', async () => {
  const { simulation, enter, until } = await chatting();
  const ada = await enter('Ada');
  const codes = [];
  for (const text of ['', ' \u200b ', 'a\0b', 'a\u202eb', 'x'.repeat(501), 'x'.repeat(1e6), '🎲'.repeat(500), '\ud83c'])
    codes.push((await ada.say(text)).code);
  expect(codes).toEqual([...Array(6).fill('bad-line'), undefined, undefined]);
  await simulation.advance(5000);
  const answers = await until(Promise.all(Array.from({ length: 12 }, (_, index) => ada.chat.say(`${index}`))));
  expect(answers.map(({ code }) => code)).toEqual([...Array(10).fill(undefined), 'too-fast', 'too-fast']);
});

it('keeps the last 1,000 lines through a crash, and a reader misses and doubles none', async () => {
  const { simulation, enter } = await chatting({
    limits: { chatLinesPerSecond: 1e4, chatLinesPerAddressPerSecond: 1e4 },
  });
  const [ada, bob] = [await enter('Ada'), await enter('Bob')];
  for (let count = 0; count < 1010; count++) {
    if (count === 1000) bob.link.drop(500);
    await ada.say(`${count}`);
  }
  simulation.crash();
  await simulation.start();
  await simulation.advance(3000);
  await ada.say('1010');
  // Their first joins have left the history, so the new server tells of them again.
  const said = Array.from({ length: 997 }, (_, index) => `Ada: ${index + 13}`);
  const expected = [...said, ...Array(2).fill(expect.stringMatching(/^join/)), 'Ada: 1010'];
  expect([texts(ada), texts(bob)]).toEqual([expected, expected]);
  expect(texts(await enter('Cy')).slice(0, 2)).toEqual(['Ada: 13', 'Ada: 14']);
  expect(texts(await enter('Dee', { history: 2 }))).toEqual(['Ada: 1010', 'join Cy']);
});

it('says that someone left only if they stay away, and not at a restart', async () => {
  const { simulation, enter } = await chatting();
  const [ada, bob] = [await enter('Ada'), await enter('Bob')];
  bob.link.drop(1000);
  await simulation.advance(10_000);
  await simulation.stop();
  await simulation.start();
  await simulation.advance(10_000);
  expect(texts(ada)).toEqual(['join Ada', 'join Bob']);
  bob.link.drop(8000);
  await simulation.advance(15_000);
  expect(texts(ada).slice(2)).toEqual(['leave Bob', 'join Bob']);
});

it('mutes an author on this device, through a change of name and a reload', async () => {
  const { enter } = await chatting();
  const deviceMemory = simulatedMemory();
  const [ada, bob] = [await enter('Ada', {}, { deviceMemory }), await enter('Bob')];
  await bob.say('one');
  expect([(await ada.say('/mute nobody')).code, await ada.say('/mute bob')]).toEqual(['no-such-name', { ok: true }]);
  await (await enter('Robert', {}, { token: bob.client.token })).say('two');
  const reloaded = await enter('Ada', {}, { deviceMemory });
  expect([texts(ada), texts(reloaded)]).toEqual([['join Ada', 'Bob is muted. Undo it with /unmute Bob'], ['join Ada']]);
  await reloaded.say('/unmute Robert');
  expect(texts(reloaded)).toEqual(expect.arrayContaining(['Bob: one', 'Robert: two']));
});

it('lets a hook change or refuse a line, in order, and posts nothing if the hook fails or hangs', async () => {
  const seen = [];
  const { simulation, enter, until } = await chatting({
    async moderate(post) {
      seen.push(post);
      if (post.text === 'slow') await new Promise((resolve) => simulation.clock.after(500, resolve));
      if (post.text === 'hang') await new Promise(() => {});
      if (post.text === 'spam') refuse('muted', 'You are muted.');
      if (post.text === 'bug') throw new Error('a password');
      return post.text === 'darn' ? '****' : undefined;
    },
  });
  const ada = await enter('Ada');
  const answers = await until(Promise.all(['slow', 'darn', 'spam', 'bug', 'hang'].map((text) => ada.chat.say(text))));
  expect(answers.map(({ code }) => code)).toEqual([undefined, undefined, 'muted', 'error', 'error']);
  expect([texts(ada), JSON.stringify(answers).includes('password')]).toEqual([
    ['join Ada', 'Ada: slow', 'Ada: ****'],
    false,
  ]);
  expect(seen[0]).toEqual({
    game: 'tic-tac-toe',
    match: undefined,
    player: ada.client.player,
    name: 'Ada',
    text: 'slow',
  });
});

it('refuses a line that cannot be stored, and shows it to nobody', async () => {
  const { storage, enter } = await chatting();
  const ada = await enter('Ada');
  await ada.say('before');
  storage.addChatLines = () => Promise.reject(new Error('full'));
  expect((await ada.say('lost')).code).toBe('storage-failed');
  delete storage.addChatLines;
  await ada.say('after');
  expect(ada.chat.lines.map(({ number, text }) => [number, text])).toEqual([
    [1, ''],
    [2, 'before'],
    [3, 'after'],
  ]);
});

it("keeps a match's chat to its players, under their names there, and removes it with the match", async () => {
  const { simulation, storage, enter, until } = await chatting();
  const [ada, twin] = [await simulation.connect({ name: 'Ada' }), await simulation.connect({ name: 'Ada' })];
  const host = await until(ada.client.createMatch(ticTacToe));
  const guest = await until(twin.client.joinMatch(ticTacToe, host.id));
  const chats = await until(
    Promise.all([openChat(ada.client, ticTacToe, { match: host }), openChat(twin.client, ticTacToe, { match: guest })]),
  );
  await until(chats[1].say('hello'));
  await expect(enter('Eve', { match: { id: host.id } })).rejects.toMatchObject({ code: 'no-spectators' });
  await expect(enter('Eve', { match: host })).rejects.toMatchObject({ code: 'seat-lost' });
  await until(host.command({ type: 'kick', seat: 2 }));
  await until(chats[0].say('secret'));
  expect([chats[1].closed.code, texts({ chat: chats[1] }).at(-1)]).toEqual(['seat-lost', 'Ada 2: hello']);
  expect(texts({ chat: chats[0] }).slice(2)).toEqual(['Ada 2: hello', 'leave Ada 2', 'Ada: secret']);
  await until(host.leave());
  await simulation.advance(10_000);
  expect([await storage.chatLines(host.id), simulation.hub.stats()]).toMatchObject([[], { chats: 0, listed: 0 }]);
});

it('marks a spectator, who cannot pass for a player', async () => {
  const game = { ...ticTacToe, spectators: true };
  const { simulation, enter, until } = await chatting({ game });
  const { id } = await until((await simulation.connect({ name: 'Ada' })).client.createMatch(game));
  const eve = await enter('Ada', { match: { id } });
  await eve.say('I resign');
  expect(eve.chat.lines.at(-1)).toMatchObject({ name: 'Ada', text: 'I resign', seat: undefined });
});
