import { expect } from 'vitest';
import { DESKTOP, PHONE, profile, shoot } from '../../../apps/arcade/browser/harness.ts';
import { play, press, screen } from '../../../apps/arcade/browser/shell.ts';

/** Pages log these while a development server restarts or a bundler warms up. */
export const DEV_NOISE = /Lit is in dev mode|WebSocket connection to|Outdated Optimize Dep/;

export async function openInspector(url, device = DESKTOP, expected = DEV_NOISE) {
  return (await profile(device, expected))(`${url}/__inspector/`);
}

export const seatPage = (inspector, seat) => inspector.frameLocator(`iframe[title="Seat ${seat}"]`);
export const stateOf = (inspector) => inspector.getByRole('region', { name: 'State' }).innerText();
export const column = (page, number) => page.getByRole('button', { name: `Column ${number}:` });

/** Against the search bot: its discs prove that a thread has loaded the built rules. */
export async function playFour(url, name, device = PHONE) {
  const page = await (await profile(device))(url);
  await screen(page, 'home');
  await shoot(page, `${name}-home`);
  await play(page, 'Play a bot');
  // In the tutorial's game, a turn may pass with no disc of the bot's.
  for (let number = 1; !(await page.locator('.disc.seat-2').count()); number++) {
    await press(column(page, number));
    await column(page, number).locator('.disc').first().waitFor();
    await page.locator('#status.seat-1').waitFor();
  }
  await shoot(page, name, { animations: 'disabled' });
  return page;
}

/** Two people meet in a quick match. One sweeps the floor until the other's page says that they have scored. */
export async function playRush(url, name) {
  const [runner, watcher] = [await (await profile(DESKTOP))(url), await (await profile(PHONE))(url)];
  await screen(runner, 'home');
  await shoot(runner, `${name}-home`);
  await Promise.all([play(runner, 'Play online', 'Ada'), play(watcher, 'Play online', 'Bo')]);
  await Promise.all([screen(runner, 'match'), screen(watcher, 'match')]);
  const hold = async (key, delay) => runner.keyboard.press(`Arrow${key}`, { delay });
  const scored = async () => /Ada: [1-9]/.test(await watcher.textContent('#scores'));
  const inward = (await runner.textContent('#scores')).startsWith('You') ? 'Down' : 'Up';
  for (let row = 0; row < 12 && !(await scored()); row++) {
    await hold(row % 2 === (inward === 'Down' ? 0 : 1) ? 'Right' : 'Left', 2400);
    await hold(inward, 250);
  }
  await expect.poll(scored).toBe(true);
  await Promise.all([shoot(runner, `${name}-desktop`), shoot(watcher, `${name}-phone`)]);
}
