import { isRefusal, type Refused } from '@game/core';
import { refused, RULE_FAILED, SchemaError } from '@game/core/engine';
import { ProtocolError } from '@game/protocol';
import type { Logger } from './services.ts';
import { StorageError } from './storage/storage.ts';

/** What a client is told of an error. One that is not its own doing is logged, and its text goes no further. */
export function refusalFor(error: unknown, log: Logger, fields: object = {}): Refused {
  if (isRefusal(error)) return refused(error);
  if (error instanceof ProtocolError) return refused({ code: 'invalid', message: error.message });
  log.error({ ...fields, err: error }, `A request failed: ${(error as Error)?.message}`);
  if (!(error instanceof StorageError)) return RULE_FAILED;
  return refused({ code: error.code, message: 'The server cannot use its database. Try again in a moment.' });
}

/** Runs a check of what a client gave, so that a value outside its schema counts as the client's fault. */
export function fromClient<T>(check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw error instanceof SchemaError ? new ProtocolError(error.message) : error;
  }
}
