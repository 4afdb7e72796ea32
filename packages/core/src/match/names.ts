import { clip } from '../refusal.ts';
import type { Info } from './ledger.ts';

export const MAX_NAME_LENGTH = 32;

/** The same for names that differ only in case, width, spacing or characters that do not show. */
export function foldName(name: string): string {
  if (/^[ -~]*$/.test(name)) return name.replaceAll(' ', '').toUpperCase();
  return name
    .normalize('NFKC')
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
    .toUpperCase();
}

/** `wanted`, with a number after it if someone in the match has that name or had it. */
export function uniqueName(wanted: string, { seats, departed }: Info): string {
  const folded: string[] = [];
  seats.forEach(({ name }) => folded.push(foldName(name)));
  departed.forEach((name) => folded.push(foldName(name)));
  // Most names are free, and V8 looks up each string that a Set takes in a table of its own.
  if (!folded.includes(foldName(wanted))) return wanted;
  const taken = new Set(folded);
  let name = wanted;
  for (let count = 2; taken.has(foldName(name)); count++) {
    name = `${clip(wanted, MAX_NAME_LENGTH - 1 - String(count).length)} ${count}`;
  }
  return name;
}
