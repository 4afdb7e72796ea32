import { Command, Option } from 'commander';
import { serverAddress, wholeNumber } from './arguments.ts';
import { copyDatabaseCommand } from './copy-database.ts';
import { newGame, TEMPLATE_LIST } from './new/new.ts';
import { TEMPLATES } from './new/scaffold.ts';
import { ownManifest } from './own-package.ts';
import { Problem } from './problem.ts';

// Run from a tarball or a git URL, `game new` has commander alone. So every other command imports its code as it runs.
const program = new Command('game')
  .description('Make, develop, check and ship a multiplayer game.')
  .version(ownManifest().version)
  .showHelpAfterError('Add --help for the usage.');

program
  .command('new')
  .description('write a small game that is already playable, and install it')
  .argument('<dir>', 'its folder, which also names it')
  .addOption(new Option('-t, --template <name>', 'the kind of game').choices(Object.keys(TEMPLATES)))
  .option('--no-install', 'only write the files')
  .addHelpText('after', `\nTemplates:\n${TEMPLATE_LIST}`)
  .action(newGame);

program
  .command('dev')
  .description('run the game with its inspector, and reload it on save')
  .addOption(
    new Option('-p, --port <number>', 'the port, on loopback')
      .env('PORT')
      .default(8010)
      .argParser(wholeNumber(0, 65535)),
  )
  .option('--game <name>', 'which game to inspect, if the server has several')
  .action(async (options) => (await import('./dev/dev.ts')).dev(options));

program
  .command('check')
  .description('play the game at random, and report the faults in its rules')
  .argument('[file]', 'the file that exports the game (default: src/check.ts, or else src/game.ts)')
  .option('--game <name>', 'only this game, if the file exports several')
  .option('--seed <number>', 'that of the first match (default: 1)', wholeNumber(0, 2 ** 48))
  .option('--matches <number>', 'how many (default: 10 to 300, by their length)', wholeNumber(1, 1_000_000))
  .option('--steps <number>', 'the most moves or ticks in each (default: 2000)', wholeNumber(1, 10_000_000))
  .option('--players <number>', 'how many in each (default: it varies)', wholeNumber(1, 4096))
  .option('--json', 'print the reports as JSON')
  .action(async (file, options) => (await import('./check.ts')).check(file, options));

program
  .command('build')
  .description('write the production server and the static page to dist/')
  .action(async () => (await import('./build.ts')).buildGame());

program
  .command('load')
  .description('send bots at a server of yours, and report how it did')
  .argument('<url>', "the server's address", serverAddress)
  .option('-n, --players <number>', 'how many bots', wholeNumber(1, 20_000), 20)
  .option('-s, --seconds <number>', 'for how long', wholeNumber(1, 86_400), 30)
  .option('--rate <number>', 'how many bots arrive each second', wholeNumber(1, 10_000), 50)
  .option('--think-ms <number>', 'the time between two moves of a turn-based bot', wholeNumber(20, 5000), 500)
  .option('--rules <file>', 'the file that exports the game (default: src/game.ts)')
  .option('--game <name>', 'which game, if the file exports several')
  .option('--json', 'print the report as JSON')
  .action(async (url, options) => (await import('./load/load.ts')).load(url, options));

program
  .command('replay')
  .description('open a replay file in the inspector')
  .argument('<file>', 'a file that a page saved, or that exportReplay() made')
  .option('-p, --port <number>', 'the port, on loopback (default: a free one)', wholeNumber(0, 65535))
  .option('--json', 'print its last moment as JSON instead')
  .addOption(
    new Option('--at-ms <number>', 'print the moment at this time')
      .argParser(wholeNumber(0, 2 ** 50))
      .implies({ json: true }),
  )
  .action(async (file, options) => (await import('./replay.ts')).replay(file, options));

program.addCommand(copyDatabaseCommand.copyInheritedSettings(program));

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Problem ? error.message : error);
  process.exit(1);
}
