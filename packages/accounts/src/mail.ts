import type { Logger } from '@game/server';
import { randomUUID } from 'node:crypto';
import { createTransport } from 'nodemailer';
import type { AccountsOptions } from './settings.ts';

const NOWHERE = '@accounts.invalid';

/** better-auth wants an address for every account. One that has none is given this, and is never written to. */
export const noAddress = (): string => randomUUID() + NOWHERE;
export const isAddress = (email: string): boolean => !email.endsWith(NOWHERE);

const LETTERS = {
  verify: ['Confirm your email address', 'Open this link within an hour to confirm your email address'],
  reset: ['Reset your password', 'Open this link within an hour to choose a new password'],
};

export type Mailer = (
  kind: keyof typeof LETTERS,
  about: { user: { name: string; email: string }; token: string },
) => Promise<void>;

/** It does not wait for the mail server, or the time taken would show who has an account. */
export function mailer(smtp: AccountsOptions['smtp'], site: string, page: string, log: Logger): Mailer {
  const transport = smtp && createTransport(smtp.url);
  return async (kind, { user, token }) => {
    if (!transport || !isAddress(user.email)) return;
    const [subject, request] = LETTERS[kind];
    // A fragment is not sent to servers, so the token reaches no log.
    const text = `${request} for ${user.name} at ${site}:\n\n${page}#${kind}=${token}\n\nIf you did not ask for this, ignore it.\n`;
    transport
      .sendMail({ from: smtp.from, to: { name: '', address: user.email }, subject: `${subject} at ${site}`, text })
      .catch((err: Error) => log.error({ err }, `An email could not be sent: ${err.message}`));
  };
}
