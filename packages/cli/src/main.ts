import { Command, Option } from 'commander';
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
  .command('build')
  .description('write the production server and the static page to dist/')
  .action(async () => (await import('./build.ts')).buildGame());

program.addCommand(copyDatabaseCommand.copyInheritedSettings(program));

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Problem ? error.message : error);
  process.exit(1);
}
