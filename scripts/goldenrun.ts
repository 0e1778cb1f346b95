import { Command, CommanderError } from 'commander';
import { UsageError } from '../core/support/usage-error';
import { visibleLines } from '../core/support/visible';
import { version } from '../package.json';
import { addAutograde } from './commands/autograde';
import { addCheck } from './commands/check';
import { addExport } from './commands/export';
import { addFuzz } from './commands/fuzz';
import { addGrade } from './commands/grade';
import { addList } from './commands/list';
import { addPlay } from './commands/play';
import { addRecord } from './commands/record';
import { addUpdate } from './commands/update';

async function main(argv: string[]): Promise<void> {
  // All after -- is the target's command, which commander would mix with our own arguments.
  const dashes = argv[0] === 'play' ? -1 : argv.indexOf('--');
  const command = dashes < 0 ? undefined : argv.slice(dashes + 1);
  if (command?.length === 0)
    throw new UsageError('Nothing follows --. Write the command to run there.');

  const cli = new Command('goldenrun')
    .description('Checks console programs against golden transcripts.')
    .version(version)
    .enablePositionalOptions()
    .showHelpAfterError('Add --help to see the usage.')
    .exitOverride();
  for (const add of [
    addList,
    addPlay,
    addCheck,
    addRecord,
    addUpdate,
    addFuzz,
    addGrade,
    addExport,
    addAutograde,
  ])
    add(cli, command);
  await cli.parseAsync(dashes < 0 ? argv : argv.slice(0, dashes), { from: 'user' });
}

main(process.argv.slice(2)).catch((error: unknown) => {
  // Exit 1 is kept for a program that fails its check.
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
  if (error instanceof CommanderError) return;
  const isExpected = error instanceof UsageError || (error instanceof Error && 'syscall' in error);
  const text = isExpected ? error.message : ((error as Error).stack ?? String(error));
  process.stderr.write(`goldenrun: ${visibleLines(text.trim()).join('\n')}\n`);
});
