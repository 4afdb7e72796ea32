/** Why a move or a request was turned down. Both texts are sent to the player. */
export class Refusal extends Error {
  override name = 'Refusal';

  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** Turns the move down and undoes all that the rule has done. `code` is for programs and `message` for people. */
export function refuse(code: string, message: string): never {
  throw new Refusal(code, message);
}

/** Goes by the name, since a program may load two copies of this package. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === 'Refusal';
}

export interface Refused {
  readonly ok: false;
  readonly code: string;
  readonly message: string;
}

/** What a move resolves to. */
export type Answer = { readonly ok: true } | Refused;

export const MAX_CODE_LENGTH = 64;
export const MAX_MESSAGE_LENGTH = 500;

/** `text` as well-formed text of at most `maxLength` code points. */
export function clip(text: string, maxLength: number): string {
  return [...String(text).slice(0, 2 * maxLength)]
    .slice(0, maxLength)
    .join('')
    .replace(/\p{Surrogate}/gu, '\ufffd');
}

export function refused({ code, message }: { code: string; message: string }): Refused {
  return { ok: false, code: clip(code, MAX_CODE_LENGTH), message: clip(message, MAX_MESSAGE_LENGTH) };
}
