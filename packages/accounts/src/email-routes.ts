import { refuse, t } from '@game/core';
import { route, type Route } from '@game/server/engine';
import { asked, checkedPassword, type Desk, DONE, OK, text, trying } from './desk.ts';
import { isAddress } from './mail.ts';

export function emailRoutes(desk: Desk): Route[] {
  const { auth, attempts, host, members } = desk;
  const checkedToken = (token: string): string =>
    /^[\w.-]+$/.test(token) ? token : refuse('expired', 'That link is not whole. Copy all of it from the email.');
  return [
    route({
      method: 'post',
      path: '/account/email/send',
      operation: 'send-verification',
      summary: 'Sends the link that confirms your email address again',
      response: DONE,
      async run(call) {
        const { headers, user } = await trying(desk, call);
        if (!isAddress(user.email)) refuse('invalid', 'This account has no email address.');
        await attempts.countEmail(user.email);
        await asked(auth.api.sendVerificationEmail({ headers, body: { email: user.email } }));
        return OK;
      },
    }),
    route({
      method: 'post',
      path: '/account/email/verify',
      operation: 'verify-email',
      summary: 'Confirms an email address with the token from its link',
      open: true,
      body: { token: text },
      response: DONE,
      async run({ caller, body }) {
        await attempts.count(caller.address);
        await asked(auth.api.verifyEmail({ query: { token: checkedToken(body.token) } }));
        return OK;
      },
    }),
    route({
      method: 'post',
      path: '/account/reset/send',
      operation: 'send-reset',
      summary: 'Sends a link to reset the password. The answer is the same whether or not an account has the address',
      open: true,
      body: { email: t.string(254) },
      response: DONE,
      async run({ caller, body }) {
        const email = body.email.trim();
        await attempts.count(caller.address);
        await attempts.countEmail(email);
        await asked(auth.api.requestPasswordReset({ body: { email } }));
        return OK;
      },
    }),
    route({
      method: 'post',
      path: '/account/reset',
      operation: 'reset-password',
      summary: 'Sets the password with the token from a link, and ends every token of the account',
      open: true,
      body: { token: text, newPassword: text },
      response: DONE,
      async run({ caller, body }) {
        const [token, newPassword] = [checkedToken(body.token), checkedPassword(body.newPassword)];
        await attempts.count(caller.address);
        const link = await (await auth.$context).internalAdapter.findVerificationValue(`reset-password:${token}`);
        await asked(auth.api.resetPassword({ body: { token, newPassword } }));
        const player = await members.playerOf(link!.value);
        if (player) await host.recheck(player);
        return OK;
      },
    }),
  ];
}
