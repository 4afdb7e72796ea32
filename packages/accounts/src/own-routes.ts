import { refuse, t } from '@game/core';
import { route, type Route } from '@game/server/engine';
import {
  asked,
  bearerOf,
  checkedPassword,
  type Desk,
  DONE,
  erase,
  OK,
  signedIn,
  text,
  TOKEN,
  tokenIn,
  trying,
} from './desk.ts';
import { isAddress } from './mail.ts';

/** An account with no password can be deleted for this long after a sign-in. */
const FRESH_MS = 10 * 60_000;

/** What someone who is signed in can do with their own account. */
export function ownRoutes(desk: Desk): Route[] {
  const { auth, host, options } = desk;
  const hasPassword = async (headers: Headers): Promise<boolean> =>
    (await auth.api.listUserAccounts({ headers })).some(({ providerId }) => providerId === 'credential');
  /** For an answer that ends the caller's session, and begins another. */
  const renewed = async (player: string, answer: Promise<{ headers: Headers }>): Promise<object> => {
    const token = tokenIn(await asked(answer));
    await host.recheck(player);
    return { token };
  };
  return [
    route({
      method: 'get',
      path: '/account',
      operation: 'read-account',
      summary: 'The ways to sign in that are set up, and your account if you are signed in',
      open: true,
      response: {
        tokenCounts: t.bool(),
        email: t.bool(),
        providers: t.list({ id: text, name: text }),
        account: t.optional({
          name: text,
          email: t.optional(text),
          emailVerified: t.bool(),
          twoFactor: t.bool(),
          hasPassword: t.bool(),
        }),
      },
      async run(call) {
        const headers = bearerOf(call.headers);
        const user = call.caller.id ? (await auth.api.getSession({ headers }))?.user : undefined;
        return {
          tokenCounts: !!call.caller.id,
          email: !!options.smtp,
          providers: (options.providers ?? []).map(({ id, name = id }) => ({ id, name })),
          account: user && {
            ...user,
            email: isAddress(user.email) ? user.email : undefined,
            twoFactor: !!user.twoFactorEnabled,
            hasPassword: await hasPassword(headers),
          },
        };
      },
    }),
    route({
      method: 'post',
      path: '/account/jwt',
      operation: 'make-jwt',
      summary: 'A JWT to play with for 15 minutes. It ends with the sign-in that made it',
      response: TOKEN,
      run: async (call) => auth.api.getToken({ headers: (await signedIn(desk, call)).headers }),
    }),
    route({
      method: 'post',
      path: '/account/sign-out',
      operation: 'sign-out',
      summary: 'Ends this token, or every token of the account, and closes their sockets',
      body: { everywhere: t.optional(t.bool()) },
      response: DONE,
      async run(call) {
        const { headers } = await signedIn(desk, call);
        await asked<unknown>(
          call.body.everywhere ? auth.api.revokeSessions({ headers }) : auth.api.signOut({ headers }),
        );
        await host.recheck(call.caller.id);
        return OK;
      },
    }),
    route({
      method: 'post',
      path: '/account/password',
      operation: 'change-password',
      summary: 'Changes the password, ends every token, and gives a new one',
      body: { password: text, newPassword: text },
      response: TOKEN,
      async run(call) {
        const { headers } = await trying(desk, call);
        const { password, newPassword } = call.body;
        const body = {
          currentPassword: password,
          newPassword: checkedPassword(newPassword),
          revokeOtherSessions: true,
        };
        return renewed(call.caller.id, auth.api.changePassword({ headers, body, returnHeaders: true }));
      },
    }),
    route({
      method: 'post',
      path: '/account/two-factor/begin',
      operation: 'begin-two-factor',
      summary: 'Gives the address for an authenticator app, and backup codes. Nothing changes until it is confirmed',
      body: { password: text },
      response: { uri: text, backupCodes: t.list(text) },
      async run(call) {
        const { headers, user } = await trying(desk, call);
        if (user.twoFactorEnabled) refuse('invalid', 'Two-factor sign-in is already on.');
        const made = await asked(auth.api.enableTwoFactor({ headers, body: { password: call.body.password } }));
        const { totpURI, backupCodes } = made as { totpURI: string; backupCodes: string[] };
        return { uri: totpURI.replace(/(?<=:)[^:/?]+(?=\?)/, encodeURIComponent(user.name)), backupCodes };
      },
    }),
    route({
      method: 'post',
      path: '/account/two-factor/confirm',
      operation: 'confirm-two-factor',
      summary: "Turns two-factor sign-in on with the authenticator's code, and replaces the token",
      body: { code: text },
      response: TOKEN,
      async run(call) {
        const { headers, user } = await trying(desk, call);
        if (user.twoFactorEnabled) refuse('invalid', 'Two-factor sign-in is already on.');
        const body = { code: call.body.code.replace(/\s/g, '') };
        return renewed(call.caller.id, auth.api.verifyTOTP({ headers, body, returnHeaders: true }));
      },
    }),
    route({
      method: 'post',
      path: '/account/two-factor/end',
      operation: 'end-two-factor',
      summary: 'Turns two-factor sign-in off, and replaces the token',
      body: { password: text },
      response: TOKEN,
      async run(call) {
        const { headers } = await trying(desk, call);
        return renewed(
          call.caller.id,
          auth.api.disableTwoFactor({ headers, body: { ...call.body }, returnHeaders: true }),
        );
      },
    }),
    route({
      method: 'post',
      path: '/account/delete',
      operation: 'delete-account',
      summary: 'Deletes the account with its ratings, progress and list of matches, and gives up its seats',
      body: { password: t.optional(text) },
      response: DONE,
      async run(call) {
        const { headers, user, since } = await trying(desk, call);
        if (await hasPassword(headers))
          await asked(auth.api.verifyPassword({ headers, body: { password: call.body.password ?? '' } }));
        else if (Date.now() - since.getTime() > FRESH_MS)
          refuse('expired', 'Sign out and in again, and then delete it.');
        await erase(desk, user.id, call.caller.id);
        return OK;
      },
    }),
  ];
}
