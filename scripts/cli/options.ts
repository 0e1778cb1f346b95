// The flags that several commands share.
import { availableParallelism } from 'node:os';
import { Help, InvalidArgumentError, Option, type Command } from 'commander';
import type { CaseOptions } from '../../core/check/cases';
import { REPORTERS } from '../../core/judge/report/reporters';
import { UsageError } from '../../core/support/usage-error';
import {
  DEFAULT_LIMITS,
  FEEDS,
  flagFor,
  REQUIREMENTS,
  settingsIn,
  SWITCHES,
  type Settings,
} from '../../core/judge/transcript/settings';

/** Adds a subcommand. `command` is what followed `--`. */
export type AddCommand = (cli: Command, command: string[] | undefined) => void;

const RARELY_NEEDED = 'Rarely needed:';

/** A flag that most people never need, which `--help` lists apart. */
export function rare(flags: string, description: string): Option {
  return new Option(flags, description).helpGroup(RARELY_NEEDED);
}

/** Commander would put the heading where its first flag was added. */
export const RARE_FLAGS_LAST: Partial<Help> = {
  groupItems: (...items) =>
    new Map(
      [...new Help().groupItems(...items)].sort(
        ([a], [b]) => Number(a === RARELY_NEEDED) - Number(b === RARELY_NEEDED),
      ),
    ),
};

/** What the help calls a value that is a path or a name, as in `--out <folder>`. */
const NAMES_A_PATH = /<(file|folder|path|sample|name)(\.\.\.)?>/;

/**
 * With `$RESULTS` unset, `--out "$RESULTS"` would mean this folder, and `--out $RESULTS --fresh` a
 * folder named `--fresh`. This refuses both, for every such flag of `cli` and of its subcommands.
 */
export function refuseMissingPaths(cli: Command): Command {
  return cli.hook('preAction', (_, command) => {
    for (const option of command.options.filter(({ flags }) => NAMES_A_PATH.test(flags))) {
      const values: unknown[] = [command.getOptionValue(option.attributeName())].flat();
      for (const value of values) if (typeof value === 'string') validatePath(option.flags, value);
    }
    command.registeredArguments.forEach((argument, at) => {
      // The flags that `play` hands on are the program's own business.
      if (argument.name() !== 'flags' && [command.processedArgs[at]].flat().includes(''))
        throw new UsageError(`The <${argument.name()}> is empty. Is a variable not set?`);
    });
  });
}

function validatePath(flag: string, value: string): void {
  if (value.trim() === '')
    throw new UsageError(`${flag} was given an empty value. Is a variable not set?`);
  if (/^-(-|[a-z]$)/i.test(value)) {
    throw new UsageError(
      `${flag} lacks its value: ${value} is a flag. For a path of that name, write ./${value}.`,
    );
  }
}

export function wholeNumber(text: string): number {
  if (/^[1-9]\d{0,6}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 1.');
}

export function numberFor(setting: keyof Settings): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    const requirement = REQUIREMENTS[setting](value);
    if (requirement) throw new InvalidArgumentError(`It must be ${requirement}.`);
    return value;
  };
}

export function addTarget(command: Command): Command {
  return addFresh(command)
    .optionsGroup('The program to run (or end the line with -- COMMAND...):')
    .option('--solution <path>', 'a file or folder in Java, C, C++, Python or JavaScript')
    .optionsGroup('Options:');
}

export function addFresh(command: Command): Command {
  return command.addOption(rare('--fresh', 'take no shortcut, such as a JVM that the cases share'));
}

export function addNoSandbox(command: Command): Command {
  return command.addOption(rare('--no-sandbox', 'run submissions with all your own rights'));
}

export function addStopEarly(command: Command): Command {
  command.addOption(new Option('--stop-early').hideHelp());
  return command.addOption(
    rare('--no-stop-early', 'give every case its full time, even after two have hung'),
  );
}

export function addReport(command: Command): Command {
  return command
    .addOption(
      new Option('--reporter <format>', 'how to print the results')
        .choices(Object.keys(REPORTERS))
        .default('pretty'),
    )
    .option('--verbose', "show each failed case's whole difference, and every mistake")
    .option('--watch', 'check again after each save');
}

export function addJobs(command: Command): Command {
  return command.addOption(
    rare('--jobs <n>', 'how many to run at once')
      .argParser(wholeNumber)
      .default(availableParallelism()),
  );
}

export function addIncludeReplica(command: Command): Command {
  return command.addOption(
    rare('--include-replica', 'also use the bundled goldens that go beyond their handouts'),
  );
}

function numeric(setting: keyof Settings, unit: string, description: string): Option {
  return new Option(`${flagFor(setting)} <${unit}>`, description).argParser(numberFor(setting));
}

export function addLimits(command: Command): Command {
  const limit = (setting: keyof typeof DEFAULT_LIMITS, unit: string, what: string): Option =>
    numeric(setting, unit, `${what} (default: ${DEFAULT_LIMITS[setting]})`);
  return command
    .addOption(limit('timeout', 'seconds', 'CPU time for each case'))
    .addOption(limit('outputLimit', 'MiB', "output beyond the golden's").helpGroup(RARELY_NEEDED))
    .addOption(limit('memoryLimit', 'MiB', 'memory for each case').helpGroup(RARELY_NEEDED));
}

/** The feed, the limits and the tolerances. */
export function addSettings(command: Command): Command {
  command.addOption(
    rare('--feed <feed>', 'when input is typed: by default turns, or pipe for .in files').choices(
      FEEDS,
    ),
  );
  addLimits(command).optionsGroup('Tolerances (--no-FLAG turns off one that goldenrun.json sets):');
  for (const [setting, meaning] of Object.entries(SWITCHES)) {
    command.option(flagFor(setting), meaning);
    command.addOption(new Option(flagFor(setting).replace('--', '--no-')).hideHelp());
  }
  const relative = 'forgive numbers that differ by at most the share E of the expected one';
  const credit = 'from 0 to 1: what a case earns if only its wording is wrong';
  return command
    .addOption(numeric('floatTolerance', 'E', 'forgive numbers that differ by at most E'))
    .addOption(numeric('relativeTolerance', 'E', relative))
    .addOption(numeric('presentationCredit', 'share', credit))
    .optionsGroup('Options:');
}

/** The flags and the target again, for a command that repeats a run. */
export function repeatFlags(options: CaseOptions & { inProcess?: boolean }): string[] {
  const { solution, command, fresh, stopEarly, includeReplica, inProcess } = options;
  const given = { solution, ...settingsIn(options), fresh, stopEarly, includeReplica, inProcess };
  const flags = Object.entries(given).flatMap(([key, value]) => {
    if (value === undefined) return [];
    if (typeof value !== 'boolean') return [flagFor(key), String(value)];
    return [value ? flagFor(key) : flagFor(key).replace('--', '--no-')];
  });
  return command ? [...flags, '--', ...command] : flags;
}

export function refuseCommand(command: string[] | undefined, subcommand: string): void {
  if (command)
    throw new UsageError(`${subcommand} takes no -- COMMAND: it builds each submission itself.`);
}
