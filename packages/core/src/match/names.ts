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
  if (!seats.size && !departed.size) return wanted;
  const taken = new Set<string>();
  seats.forEach(({ name }) => taken.add(foldName(name)));
  departed.forEach((name) => taken.add(foldName(name)));
  let name = wanted;
  for (let count = 2; taken.has(foldName(name)); count++) {
    name = `${clip(wanted, MAX_NAME_LENGTH - 1 - String(count).length)} ${count}`;
  }
  return name;
}
