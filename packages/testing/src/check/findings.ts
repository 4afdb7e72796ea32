import { type Problem, SchemaError, StrayWrite } from '@game/core/engine';
import { fileURLToPath } from 'node:url';

export type FaultKind = 'throw' | 'schema' | 'write' | 'impure' | 'prediction' | 'secret' | 'endless' | 'saving';

export interface Fault {
  readonly kind: FaultKind;
  /** What went wrong, and where. */
  readonly message: string;
  /** With this `seed` and `matches: 1`, the check finds it again. */
  readonly seed: number;
  /** The last things that the players did before it, oldest first. */
  readonly after: readonly string[];
}

/** Takes a fault of the match that is being played or examined. */
export type Report = (kind: FaultKind, message: string) => void;

const NOT_THE_GAME = /^node:|^evalmachine|node_modules|packages[\\/](?:core|testing|cli)[\\/](?:src|dist)[\\/]/;

/** The innermost line of an error's stack that is the game's own, to end a message with. */
export function lineOf(error: unknown): string {
  const frames = error instanceof Error ? (error.stack?.matchAll(/^\s+at (?:.*? \()?(.+:\d+):\d+\)?$/gm) ?? []) : [];
  const place = [...frames].find(([, file]) => !NOT_THE_GAME.test(file))?.[1];
  return place ? ` (${place.startsWith('file:') ? fileURLToPath(place) : place})` : '';
}

export const textOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function reportProblem({ message, cause }: Problem, report: Report): void {
  if (cause instanceof SchemaError) report(cause instanceof StrayWrite ? 'write' : 'schema', message + lineOf(cause));
  else report('throw', message + lineOf(cause));
}

/** What a check has found. Messages that differ only in their numbers and quotations count as one. */
export class Findings {
  readonly faults = new Map<string, Fault>();
  readonly warnings = new Map<string, string>();

  add(fault: Fault): void {
    this.faults.getOrInsert(gistOf(fault.message), fault);
  }

  warn(message: string): void {
    this.warnings.getOrInsert(gistOf(message), message);
  }
}

const gistOf = (message: string): string => message.replace(/"[^"]*"|(?<![:\w])-?\d[\d.e+-]*/g, '');
