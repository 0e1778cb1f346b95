import { Command } from 'commander';
import { UsageError } from '../../core/support/usage-error';
import { version } from '../../package.json';
import { addAutograde } from './autograde';
import { addCheck } from './check';
import { addExport } from './export';
import { addFuzz } from './fuzz';
import { addGrade } from './grade';
import { addList } from './list';
import { RARE_FLAGS_LAST, refuseMissingPaths } from './options';
import { addPlay } from './play';
import { addRecord } from './record';
import { runMain } from './run-main';
import { addSuggest } from './suggest';
import { addUpdate } from './update';

async function main(argv: string[]): Promise<void> {
  // All after -- is the target's command, which commander would mix with our own arguments.
  const dashes = argv[0] === 'play' ? -1 : argv.indexOf('--');
  const command = dashes < 0 ? undefined : argv.slice(dashes + 1);
  if (command?.length === 0)
    throw new UsageError('Nothing follows --. Write the command to run there.');

  const cli = new Command('goldenrun')
    .description('Checks console programs against golden transcripts.')
    .version(version)
    .configureHelp(RARE_FLAGS_LAST)
    .enablePositionalOptions()
    .showHelpAfterError('Add --help to see the usage.')
    .exitOverride();
  for (const add of [
    addList,
    addPlay,
    addCheck,
    addRecord,
    addUpdate,
    addSuggest,
    addFuzz,
    addGrade,
    addExport,
    addAutograde,
  ])
    add(cli, command);
  refuseMissingPaths(cli);
  await cli.parseAsync(dashes < 0 ? argv : argv.slice(0, dashes), { from: 'user' });
}

runMain(main);
