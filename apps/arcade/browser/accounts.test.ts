import { expect, it } from 'vitest';
import { mailbox, openIdProvider, totp } from '../../../packages/accounts/test/services.ts';
import { scratchFolder } from '../../../packages/server/test/harness.ts';
import { DESKTOP, eventually, PHONE, profile, shoot, startArcade } from './harness.ts';
import { button, MARKUP, play, press, screen, text } from './shell.ts';

const account = { Username: 'Ada_Lovelace', Password: 'correct horse' };

async function fill(page, opener, fields, action) {
  if (opener) await press(button(page, opener));
  for (const [label, value] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(value);
  await press(button(page, action));
}

const told = (page, words) => eventually(() => text(page, 'game-account .notice')).toContain(words);
const heading = (page) => eventually(() => text(page, 'game-account h2'));
const figures = (page) => page.locator('game-profile dl div').allTextContents();

/** Two guests who do not steer run into each other, which is a rated draw. */
async function playSnake({ url }, open) {
  const [own, rival] = [await open(`${url}/snake/`), await (await profile(PHONE))(`${url}/snake/`)];
  await play(rival, 'Play online', MARKUP);
  await eventually(() => text(rival, 'game-waited span')).toMatch(/^Waited 0:0[1-9]$/);
  await shoot(rival, 'account-waiting-phone');
  await play(own, 'Play online', 'Ada');
  await screen(own, 'result');
  await own.goto(`${url}/account/`);
  await eventually(async () => (await figures(own)).map((figure) => figure.trim().split(/\s/)[0])).toEqual([
    'Rating',
    'Rank',
    'Longest',
  ]);
  return own;
}

it('takes a guest through sign-up, email and two-factor, to the same record in another browser', async () => {
  const { smtp, link } = await mailbox();
  const arcade = await startArcade({ DATA_DIR: scratchFolder(), SMTP_URL: smtp.url, SMTP_FROM: smtp.from });
  const page = await playSnake(arcade, await profile(DESKTOP));
  const earned = await figures(page);
  await shoot(page, 'account-guest-desktop');
  await fill(page, 'Create an account', { ...account, Email: 'ada@example.test' }, 'Sign up');
  await told(page, 'emailed you a link');
  await page.goto(await link());
  await told(page, 'Your email address is confirmed.');
  await fill(page, 'Turn on two-factor', { Password: account.Password }, 'Continue');
  const secret = await text(page, 'game-account .key');
  await shoot(page, 'account-two-factor-desktop');
  await fill(page, undefined, { Code: totp(secret) }, 'Turn it on');
  await told(page, 'Two-factor sign-in is on.');

  const phone = await (await profile(PHONE, /401/))(`${arcade.url}/`);
  await press(phone.getByRole('link', { name: 'Your page' }));
  await fill(phone, 'Sign in', { ...account, Password: 'not the one' }, 'Sign in');
  await eventually(() => text(phone, 'game-account .error')).toBe('The username or the password is wrong.');
  await shoot(phone, 'account-sign-in-phone');
  await fill(phone, undefined, account, 'Sign in');
  await fill(phone, undefined, { Code: totp(secret) }, 'Sign in');
  await heading(phone).toBe('Ada_Lovelace');
  await eventually(() => figures(phone)).toEqual(earned);
  await eventually(async () => (await phone.locator('game-leaderboard bdi').allTextContents()).sort()).toEqual([
    MARKUP,
    'Ada_Lovelace',
  ]);
  await shoot(phone, 'account-phone', { fullPage: true });
  await shoot(page, 'account-desktop');
  await press(phone.getByRole('link', { name: 'Replay' }));
  await screen(phone, 'replay');

  await phone.goto(`${arcade.url}/snake/`);
  await eventually(() => phone.getByLabel('Your name').inputValue()).toBe('Ada_Lovelace');
  await press(button(page, 'Sign out everywhere'));
  await heading(page).toBe('You are a guest');
  await press(button(phone, 'Try again'));
  await eventually(() => phone.getByLabel('Your name').inputValue()).toMatch(/^Guest/);
});

it("signs a guest in through an OpenID Connect provider, and keeps the guest's record", async () => {
  const { issuer, allow } = await openIdProvider();
  const provider = { OAUTH_LOCAL_ISSUER: issuer, OAUTH_LOCAL_CLIENT_ID: 'arcade', OAUTH_LOCAL_CLIENT_SECRET: 'shared' };
  const arcade = await startArcade({ DATA_DIR: scratchFolder(), ...provider });
  allow(arcade.url);
  const first = await playSnake(arcade, await profile(DESKTOP));
  const earned = await figures(first);
  expect(await button(first, 'Forgot your password?').count()).toBe(0);
  for (const page of [first, await (await profile(PHONE))(`${arcade.url}/account/`)]) {
    await press(page.getByRole('link', { name: 'Continue with Local' }));
    await page.fill('[name=login]', 'grace.hopper');
    await page.keyboard.press('Enter');
    await heading(page).toBe('grace.hopper');
    await eventually(() => figures(page)).toEqual(earned);
  }
  await fill(first, 'Delete account', {}, 'Delete it for good');
  await told(first, 'Your account is deleted.');
});
