import { Command } from 'commander';
import { Problem } from './problem.ts';

const program = new Command('game').description('Make, develop, check and ship a multiplayer game.');

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Problem ? error.message : error);
  process.exit(1);
}
