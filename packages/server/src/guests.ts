import { refuse } from '@game/core';
import { foldName, MAX_NAME_LENGTH } from '@game/core/engine';
import { MAX_LINE_LENGTH } from '@game/protocol';
import { createHmac, timingSafeEqual } from 'node:crypto';
import { secureBytes } from './secure-bytes.ts';
import type { Referral } from './cluster/elsewhere.ts';

export interface Guest {
  readonly id: string;
  readonly name: string;
  /** Where their socket or request comes from. */
  readonly address: string;
  /** Set if another node has sent their request on. */
  readonly referral?: Referral;
}

/** An id that cannot be guessed: a match's id is its invitation. */
export function randomId(): string {
  return secureBytes(12).toString('base64url');
}

/** What an application may give as a player's id. */
export const GUEST_ID = /^[\w-]{1,64}$/;

/** A token is a guest's id and its signature. It proves that the bearer is the same guest, and nothing else. */
export class GuestTokens {
  constructor(private readonly key: string) {}

  issue(id: string): string {
    return `${id}.${createHmac('sha256', this.key).update(`guest:${id}`).digest('base64url')}`;
  }

  /** The guest's id, if this key signed the token. */
  verify(token = ''): string | undefined {
    const [id] = token.split('.');
    const [given, expected] = [token, this.issue(id)].map((text) => Buffer.from(text));
    return given.length === expected.length && timingSafeEqual(given, expected) ? id : undefined;
  }
}

/** Control characters, line breaks, and the marks that reverse the text that follows a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;

export function cleanName(given: string): string {
  const name = given.trim().normalize();
  if (!foldName(name) || [...name].length > MAX_NAME_LENGTH || UNPRINTABLE.test(name)) {
    refuse('bad-name', `A name is 1 to ${MAX_NAME_LENGTH} characters, on one line.`);
  }
  return name;
}

/** A chat line. Pasted line breaks become spaces. */
export function cleanLine(given: string): string {
  const text = given
    .replace(/[\t-\r\u2028\u2029]+/g, ' ')
    .trim()
    .normalize();
  if (!foldName(text) || [...text].length > MAX_LINE_LENGTH)
    refuse('bad-line', `A line is 1 to ${MAX_LINE_LENGTH} characters.`);
  if (UNPRINTABLE.test(text)) refuse('bad-line', 'A line cannot have control characters.');
  return text;
}
