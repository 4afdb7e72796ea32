import { join } from 'node:path';
import { expect, it } from 'vitest';
import { tokensOf } from '../../../../scripts/docs/pages.js';
import { edit, newGame, serve } from '../games.ts';
import { playFour, playRush } from '../playing.ts';
import { ROOT, run } from '../terminal.ts';

/** Each part of a diff block starts with `@@` and its file's name. */
function applyDiff(game, text) {
  for (const hunk of text.split(/^@@ /m).slice(1)) {
    const [file, ...lines] = hunk.trimEnd().split('\n');
    const without = (mark) => lines.flatMap((line) => (line[0] === mark ? [] : `\n${line.slice(1)}`)).join('');
    edit(game, file, without('+'), without('-'));
  }
}

/** Starts a match under `game dev`, and returns a check that it is still there once the rules have reloaded. */
async function watchMatch(url) {
  const call = async (name, argument = null) =>
    (await (await fetch(`${url}/__inspector/${name}`, { method: 'POST', body: JSON.stringify(argument) })).json())
      .value;
  const match = await call('newMatch', { people: 2, bots: 0, options: {} });
  return async (save) => {
    const { loads } = await call('health');
    save();
    await expect.poll(() => call('health')).toSatisfy((health) => health.loads > loads || health.problems.length);
    const report = await call('look', { match, whose: 'all', folds: {} });
    expect([(await call('health')).problems, report?.moment?.id]).toEqual([[], match]);
  };
}

/** Makes each of the page's edits and runs each of its commands, in order. Returns the server that it leaves running. */
async function follow(template) {
  let game, server, expectMatchOutlives;
  async function type(line) {
    if (line === `npx @game/cli new my-game --template ${template}`) game = await newGame(template);
    else if (line === 'npm run dev' || line === 'npm start') {
      await server?.stop();
      server = await serve(line, game);
      if (line === 'npm run dev') expectMatchOutlives = await watchMatch(server.url);
    } else if (line !== 'cd my-game') await run(line.replace('http://127.0.0.1:8010', server.url), game);
  }
  for (const { lang, text } of tokensOf(join(ROOT, `docs/tutorial-${template}.md`))) {
    if (lang === 'diff' && text.includes('@@ src/game.ts')) await expectMatchOutlives(() => applyDiff(game, text));
    else if (lang === 'diff') applyDiff(game, text);
    if (lang === 'sh') for (const line of text.split('\n')) await type(line);
  }
  return server;
}

it('leads through the turn-based tutorial to a game that can be played', async () => {
  const page = await playFour((await follow('turns')).url, 'tutorial-turns');
  const lift = page.getByLabel('Lift a disc');
  await lift.check();
  await page
    .getByRole('button', { name: /: empty/ })
    .first()
    .tap();
  await page.getByText('That column is empty.').waitFor();
  expect(await lift.isChecked()).toBe(false);
});

it('leads through the real-time tutorial to a game that can be played', async () => {
  const { url } = await follow('realtime');
  expect(await (await fetch(url)).text()).toContain('two minutes');
  await playRush(url, 'tutorial-realtime');
});
