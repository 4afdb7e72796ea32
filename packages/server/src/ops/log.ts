import { type DestinationStream, pino } from 'pino';
import type { Logger } from '../services.ts';

const HIDDEN = '[hidden]';
/** A URL's password, a bearer token, a JWT and a guest's token. None reaches past the JSON string that it is in. */
const CREDENTIALS =
  /(?<=:\/\/[^\s/:@"\\]*:)[^\s/"\\]+(?=@)|(?<=\bBearer )[^\s"\\]+|\beyJ[\w-]+\.[\w-]+\.[\w-]+|(?<=[\w-]\.)[\w-]{43}(?![\w-])/g;
/** Hiding a shorter one would garble the log, and show where it is. */
const MIN_SECRET_LENGTH = 8;
const MAX_CAUSES = 4;

/** Drivers hang statements, rows and whole commands on their errors, so only these fields are kept. */
function described(error: unknown, depth = 0): unknown {
  if (!(error instanceof Error)) return error === undefined ? undefined : { message: String(error) };
  const { name, message, stack, cause, code } = error as NodeJS.ErrnoException;
  return { type: name, message, code, stack, cause: depth < MAX_CAUSES ? described(cause, depth + 1) : undefined };
}

/** One JSON object a line, with credentials and these `secrets` taken out. */
export function defaultLog(secrets: readonly (string | undefined)[], destination?: DestinationStream): Logger {
  const known = secrets.flatMap((secret = '') =>
    secret.length < MIN_SECRET_LENGTH ? [] : JSON.stringify(secret).slice(1, -1),
  );
  const streamWrite = (line: string): string =>
    known.reduce((text, secret) => text.replaceAll(secret, HIDDEN), line).replace(CREDENTIALS, HIDDEN);
  return pino({ serializers: { err: (error) => described(error) }, hooks: { streamWrite } }, destination);
}
