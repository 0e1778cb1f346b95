import { existsSync, statSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { isVisible } from '../../core/check/cases';
import { secretsOf } from '../../core/check/model';
import { showsHashCode } from '../../core/check/target';
import { labelOf } from '../../core/grading/lms/submission';
import { NO_ISOLATION } from '../../core/process/isolation';
import { openSandbox } from '../../core/process/linux/sandbox';
import { typedLines } from '../../core/report/explain';
import { freshSeed } from '../../core/runtime/random';
import { BuildTools } from '../../core/solution/build-tools';
import { chooseForVariety, chooseToExpose } from '../../core/suggest/choose';
import { RISK, riskOf } from '../../core/suggest/departures';
import { offersFor } from '../../core/suggest/offers';
import { saveSuggestion } from '../../core/suggest/save';
import type { Inventing, Offer, Suggestion } from '../../core/suggest/suggestion';
import { findGoldens } from '../../core/suite/find-goldens';
import type { Golden } from '../../core/suite/golden';
import { leadsOutside } from '../../core/support/files';
import { UsageError } from '../../core/support/usage-error';
import { visible } from '../../core/support/visible';
import { count, someOf } from '../../core/support/words';
import { withoutNewline } from '../../core/transcript/transcript';
import { isReferenceFile, loadProgram, nameFrom } from '../load-program';
import { BUNDLED_SUITES } from '../paths';
import { termsNear } from './fuzz';
import { addJobs, rare, refuseCommand, wholeNumber, type AddCommand } from './options';
import { tellWarnings } from './run-check';
import { print, withProgress } from './terminal';

type Flags = Inventing & { save: string; sandbox: boolean };

export const addSuggest: AddCommand = (cli, command) => {
  const suggest = cli
    .command('suggest')
    .description('find what a suite misses, and save a few new goldens for you to read')
    .argument('<suite>', 'a suite that has a model, or a reference')
    .argument('[submissions...]', "your LMS's zip, or a folder with a folder for each student")
    .requiredOption('--save <folder>', 'where the new goldens go, outside the suite')
    .option('--runs <n>', 'how many inputs to try', wholeNumber, 200)
    .option('--seed <text>', 'invent the same inputs again')
    .addOption(rare('--no-sandbox', 'run submissions with all your own rights'));
  addJobs(suggest).action((suite: string, sources: string[], flags: Flags) => {
    refuseCommand(command, 'suggest');
    return suggestFor(suite, sources, { ...flags, seed: flags.seed ?? freshSeed() });
  });
};

async function suggestFor(suite: string, sources: string[], flags: Flags): Promise<void> {
  const { save, seed } = flags;
  const isReference =
    isReferenceFile(suite) ||
    (!existsSync(suite) && sources.length === 0 && existsSync(join(BUNDLED_SUITES, suite)));
  const goldens = isReference
    ? [await blankFor(suite, save)]
    : findGoldens([suite], BUNDLED_SUITES);
  tellWarnings(goldens);
  if (statSync(save, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new UsageError(`--save names a folder, but ${save} is a file.`);
  if (!isReference && !leadsOutside(relative(suite, save)))
    throw new UsageError(
      `${save} is in the suite, where a case would count before you have read it. Give --save another folder.`,
    );

  const secrets = ['.', BUNDLED_SUITES, save, ...sources, ...secretsOf(goldens)];
  const tools = new BuildTools({
    isolation: flags.sandbox && sources.length > 0 ? openSandbox(secrets) : NO_ISOLATION,
    fresh: goldens.some(showsHashCode),
  });
  try {
    const offers = await withProgress('Tried', (onProgress) =>
      offersFor(goldens, tools, { ...flags, onProgress }, loadProgram),
    );
    const all = offers.flatMap(({ suggestions }) => suggestions);
    say(`Invented ${count(all.length, 'input')} on which the model ends well (seed ${seed}).`);
    const chosen =
      sources.length > 0
        ? await exposing(sources, offers, tools, flags)
        : new Map(chooseForVariety(all).map((each) => [each, []]));
    for (const [each, names] of chosen) {
      const { reference } = each.testCase;
      say(
        '',
        ...describe(
          saveSuggestion(each, save, reference && nameFrom(save, reference)),
          each,
          names,
        ),
      );
    }
    say(
      '',
      chosen.size === 0
        ? 'There is nothing to suggest.'
        : `Saved ${count(chosen.size, 'case')} in ${save}. Read each, and move into the suite those that your handout allows.`,
    );
  } finally {
    tools.close();
  }
}

/** A golden that says only which reference it is of. */
async function blankFor(name: string, save: string): Promise<Golden> {
  const reference = await loadProgram(name, '.');
  const meta = { program: reference.isBundled ? name : basename(name) };
  const dialogue = { output: '', inputs: [], firstLine: 1 };
  return { ...termsNear(reference, save), ...dialogue, meta, name: '', file: name, label: name };
}

/** The cases that expose the class, each with the names of those whom it fails. */
async function exposing(
  sources: string[],
  offers: Offer[],
  tools: BuildTools,
  { jobs, save }: Flags,
): Promise<Map<Suggestion, string[]>> {
  // Loaded only now: the libraries for archives would slow the start of every other command.
  const { takeIn } = await import('../../core/grading/lms/intake.js');
  const { tryOnClass } = await import('../../core/suggest/expose.js');
  const intakes = await Promise.all(
    sources.map((source) => takeIn(source, { out: resolve(save) })),
  );
  try {
    const all = intakes.flatMap(({ submissions }) => submissions);
    const first = await withProgress('Ran', (onProgress) =>
      tryOnClass(all, offers, { tools, jobs, onProgress, isFinal: false }),
    );
    const chosen = chooseToExpose(first.map((failed) => failed ?? []));
    const suspects = all.filter((_, index) => first[index]?.length);
    const few = offers.map(({ part, suggestions }) => ({
      part,
      suggestions: chosen.filter((each) => suggestions.includes(each)),
    }));
    const last = await withProgress('Confirmed', (onProgress) =>
      tryOnClass(suspects, few, { tools, jobs, onProgress, isFinal: true }),
    );
    say(
      `Of ${count(all.length, 'submission')}, the suite passes ${first.filter(Boolean).length} today. The new cases fail ${last.filter((failed) => failed?.length).length} of those.`,
    );
    const namesOf = (each: Suggestion): string[] =>
      suspects.flatMap(({ students }, index) =>
        last[index]?.includes(each) ? students.map(labelOf) : [],
      );
    return new Map(
      chosen.map((each) => [each, namesOf(each)] as const).filter(([, names]) => names.length > 0),
    );
  } finally {
    for (const { close } of intakes) close();
  }
}

function describe(
  file: string,
  { testCase, departures, features }: Suggestion,
  names: string[],
): string[] {
  const typed = testCase.golden.inputs.map(({ text }) => withoutNewline(text));
  const unlike = departures
    .slice(0, 3)
    .map(({ what }) => what)
    .join(', or ');
  const caution = riskOf(departures) >= RISK.some ? ' Does your handout allow that?' : '';
  const novelty = testCase.reference
    ? `The reference allows it. It adds ${count(features.length, 'kind')} of printed line to the suite.`
    : unlike
      ? `No golden types ${unlike}.${caution}`
      : 'It stays within what the goldens type.';
  return [
    `${file}${isVisible(testCase) ? '' : ' (hidden, like the golden that it was made from)'}`,
    `  Types ${typedLines(typed, 30) || 'nothing'}`,
    ...(names.length > 0 ? [`  Fails ${names.length}: ${someOf(names, 20)}`] : []),
    `  ${novelty}`,
  ];
}

function say(...lines: string[]): void {
  print(`${lines.map(visible).join('\n')}\n`);
}
