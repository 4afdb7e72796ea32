import { refuse, t } from '@game/core';
import { route, type Route } from '@game/server/engine';
import {
  asked,
  BAD_EMAIL,
  checkedPassword,
  type Desk,
  NAME_TAKEN,
  text,
  TOKEN,
  tokenIn,
  welcome,
  WRONG_SIGN_IN,
} from './desk.ts';
import { noAddress } from './mail.ts';
import { checkedUsername, keysOf } from './names.ts';

export function signInRoutes(desk: Desk): Route[] {
  const { auth, attempts, members, options } = desk;
  return [
    route({
      method: 'post',
      path: '/account/sign-up',
      operation: 'sign-up',
      summary: "Makes an account. With a guest's token, it takes over all that is the guest's, and ends that token",
      open: true,
      body: { username: text, password: text, email: t.optional(t.string(254)) },
      response: TOKEN,
      async run({ caller, body }) {
        const [name, password] = [checkedUsername(body.username), checkedPassword(body.password)];
        const email = (options.smtp && body.email?.trim()) || undefined;
        if (email?.includes('\0')) refuse(...BAD_EMAIL);
        await attempts.count(caller.address);
        const user = { name, username: keysOf(name).username, password, email: (email ?? noAddress()).toLowerCase() };
        await members.dropUnfinished('username', user.username);
        if (email) await members.dropUnfinished('email', user.email);
        if (await members.isTaken(name)) refuse(...NAME_TAKEN);
        if (email) await attempts.countEmail(email);
        const made = await asked(auth.api.signUpEmail({ body: user, returnHeaders: true })).catch(
          async (error: unknown) => {
            await members.dropUnfinished('email', user.email);
            // Of two who ask for a name at once, the database refuses the second.
            if (await members.isTaken(name)) refuse(...NAME_TAKEN);
            throw error;
          },
        );
        return welcome(desk, made.response.user.id, tokenIn(made), caller.id);
      },
    }),
    route({
      method: 'post',
      path: '/account/sign-in',
      operation: 'sign-in',
      summary: 'Gives a token, or with two-factor sign-in, a challenge',
      open: true,
      body: { username: text, password: text },
      response: { token: t.optional(TOKEN.token), challenge: t.optional(text) },
      async run({ caller, body: { username: name, password } }) {
        const { username } = keysOf(name);
        await attempts.count(caller.address, username);
        if (!username || /\p{Cc}/u.test(username)) refuse(...WRONG_SIGN_IN);
        const answer = await asked(auth.api.signInUsername({ body: { username, password }, returnHeaders: true }));
        if (!('twoFactorRedirect' in answer.response)) return welcome(desk, answer.response.user.id, tokenIn(answer));
        // better-auth keeps the first step in a signed cookie. The client carries that as it would a token.
        const cookies = answer.headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
        return { challenge: cookies.find((cookie) => cookie.includes('two_factor=')) };
      },
    }),
    route({
      method: 'post',
      path: '/account/second-factor',
      operation: 'second-factor',
      summary: "Answers a challenge with an authenticator's code, or a backup code",
      open: true,
      body: { challenge: text, code: text },
      response: TOKEN,
      async run({ caller, body }) {
        await attempts.count(caller.address);
        if (!/^[\w.-]*two_factor=[\w%.-]+$/.test(body.challenge)) refuse('invalid', 'That is not a challenge.');
        const code = body.code.replace(/\s/g, '');
        const request = {
          body: { code },
          headers: new Headers({ cookie: body.challenge }),
          returnHeaders: true,
        } as const;
        const answer = /^\d{6}$/.test(code)
          ? await asked(auth.api.verifyTOTP(request))
          : await asked(auth.api.verifyBackupCode(request));
        return welcome(desk, answer.response.user.id, tokenIn(answer));
      },
    }),
  ];
}
