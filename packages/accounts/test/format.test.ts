import { it } from 'vitest';
import { expectFormat2, format2 } from './format-2.ts';

it('opens format 2 of the database whole: an account, its records, a match, a chat and a world', () =>
  expectFormat2(format2()));
