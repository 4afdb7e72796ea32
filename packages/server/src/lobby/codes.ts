import { CODE_LENGTH } from '@game/protocol';
import { randomInt } from 'node:crypto';
import { randomId } from '../guests.ts';

/** No two of these look alike. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';

/** A match's id: its code, and then enough that the whole cannot be guessed. */
export function newMatchId(): string {
  let code = '';
  while (code.length < CODE_LENGTH) code += ALPHABET[randomInt(ALPHABET.length)];
  return code + randomId().slice(CODE_LENGTH);
}

/**
 * A quick match has no use for a code, so its id starts with the time. Those that are made together then share pages
 * in the database's indexes, and a write touches a few where it would touch some for each match.
 */
export function newQuickMatchId(): string {
  const seconds = Math.floor(Date.now() / 1000).toString(36);
  return seconds.slice(-CODE_LENGTH) + randomId().slice(CODE_LENGTH);
}

/** Whether this is made of an id's characters, and so is safe to look up or log. */
export function couldBeId(text: string): boolean {
  return /^[\w-]+$/.test(text);
}

export function codeOf(id: string): string {
  return id.slice(0, CODE_LENGTH);
}

/** The code that someone has typed, in any case and with any spaces or dashes, if it is one and not an id. */
export function typedCode(text: string): string | undefined {
  const code = text.replace(/[\s-]/g, '').toUpperCase();
  return code.length === CODE_LENGTH && /^[A-Z\d]+$/.test(code) ? code : undefined;
}
