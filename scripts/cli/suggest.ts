import { existsSync, statSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { isVisible, type Golden } from '../../core/judge/golden';
import { secretsOf } from '../../core/check/model';
import { showsHashCode } from '../../core/check/target';
import type { Intake } from '../../core/grading/lms/intake';
import { NO_ISOLATION } from '../../core/execute/process/isolation';
import { openSandbox } from '../../core/execute/process/linux/sandbox';
import { typedLines } from '../../core/judge/report/show-mistake';
import { freshSeed } from '../../core/runtime/random';
import { BuildTools } from '../../core/languages/build-tools';
import { chooseForVariety } from '../../core/invent/suggest/choose';
import { RISK, riskOf } from '../../core/invent/suggest/departures';
import { findOffers } from '../../core/invent/suggest/offers';
import { saveSuggestion } from '../../core/invent/suggest/save';
import type { Inventing, Suggestion } from '../../core/invent/suggest/suggestion';
import { findGoldens } from '../../core/suite/find-goldens';
import { leadsOutside } from '../../core/support/files';
import { UsageError } from '../../core/support/usage-error';
import { visible } from '../../core/support/visible';
import { count, someOf } from '../../core/support/words';
import { withoutNewline } from '../../core/judge/transcript/transcript';
import { isReferenceFile, loadProgram, nameFrom } from '../load-program';
import { BUNDLED_SUITES } from '../paths';
import { addJobs, addNoSandbox, refuseCommand, wholeNumber, type AddCommand } from './options';
import { tellWarnings } from './run-check';
import { print, withProgress } from './terminal';
import { termsNear } from './terms-near';

type Flags = Inventing & { save: string; sandbox: boolean };

export const addSuggest: AddCommand = (cli, command) => {
  const suggest = cli
    .command('suggest')
    .description('find what a suite misses, and save a few new goldens for you to read')
    .argument('<suite>', 'a suite that has a model, or a reference')
    .argument(
      '[submissions...]',
      "your LMS's zip, or a folder with a folder or file for each student",
    )
    .requiredOption('--save <folder>', 'where the new goldens go, outside the suite')
    .option('--runs <n>', 'how many inputs to try', wholeNumber, 200)
    .option('--seed <text>', 'invent the same inputs again');
  addJobs(addNoSandbox(suggest)).action((suite: string, sources: string[], flags: Flags) => {
    refuseCommand(command, 'suggest');
    return suggestFor(suite, sources, { ...flags, seed: flags.seed ?? freshSeed() });
  });
};

async function suggestFor(suite: string, sources: string[], flags: Flags): Promise<void> {
  const { save, seed, jobs } = flags;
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
  const intakes: Intake[] = [];
  try {
    // Loaded only now: the libraries for archives would slow the start of every other command.
    const { takeIn } = await import('../../core/grading/lms/intake.js');
    const { expose } = await import('../../core/invent/suggest/expose.js');
    for (const source of sources) intakes.push(await takeIn(source, { out: resolve(save) }));
    const offers = await withProgress('Tried', (onProgress) =>
      findOffers(goldens, tools, { ...flags, onProgress }, loadProgram),
    );
    const all = offers.flatMap(({ suggestions }) => suggestions);
    const source = goldens.every(({ meta }) => meta.program) ? 'reference' : 'model';
    say(`Invented ${count(all.length, 'input')} on which the ${source} ends well (seed ${seed}).`);
    if (!isReference && goldens.every(({ inputs }) => inputs.length === 0))
      say('No golden types anything, and suggest changes only typed lines.');
    else if (goldens.some(({ settings, inputFile }) => settings.match === 'answers' && !inputFile))
      say('An input counts only if its answers stand in lines like those of the stated ones.');
    if (sources.length === 0)
      return saveAll(new Map(chooseForVariety(all).map((each) => [each, []])), save);

    const submissions = intakes.flatMap((intake) => intake.submissions);
    const found = await expose(submissions, offers, { tools, jobs, withProgress });
    say(
      `Of ${count(submissions.length, 'submission')}, the suite passes ${found.passing} today. The new cases fail ${found.exposed} of those.`,
    );
    saveAll(found.chosen, save);
  } finally {
    for (const each of [tools, ...intakes]) each.close();
  }
}

function saveAll(chosen: Map<Suggestion, string[]>, folder: string): void {
  for (const [each, names] of chosen) {
    const { reference } = each.testCase;
    const file = saveSuggestion(each, folder, reference && nameFrom(folder, reference));
    say('', ...suggestionLines(file, each, names));
  }
  const saved = `Saved ${count(chosen.size, 'case')} in ${folder}. Read each, and move into the suite those that your handout allows.`;
  say('', chosen.size > 0 ? saved : 'There is nothing to suggest.');
}

/** A golden that says only which reference it is of. */
async function blankFor(name: string, save: string): Promise<Golden> {
  const reference = await loadProgram(name, '.');
  const meta = { program: reference.isBundled ? name : basename(name) };
  const dialogue = { output: '', inputs: [], firstLine: 1 };
  const terms = termsNear(reference, save);
  if (terms.settings.match === 'answers')
    throw new UsageError(
      `With "match: answers", suggest needs goldens to learn the answers from. Record a few with --program ${name}, state theirs, and name their folder here.`,
    );
  return { ...terms, ...dialogue, meta, name: '', id: name, file: name, label: name };
}

function suggestionLines(
  file: string,
  { testCase, departures, features }: Suggestion,
  names: string[],
): string[] {
  const typed = testCase.golden.inputs.map(({ text }) => withoutNewline(text));
  const { answers } = testCase.golden.meta;
  const unlike = departures.slice(0, 3).map(({ what }) => what);
  const caution = riskOf(departures) >= RISK.some ? ' Does your handout allow that?' : '';
  const adds = ` It adds ${count(features.length, 'kind')} of printed line to the suite.`;
  const novelty = testCase.reference
    ? `The reference allows it.${features.length > 0 ? adds : ''}`
    : unlike.length > 0
      ? `No golden types ${unlike.join(', or ')}.${caution}`
      : 'It stays within what the goldens type.';
  return [
    `${file}${isVisible(testCase) ? '' : ' (hidden, like the golden that it was made from)'}`,
    `  Types ${typedLines(typed, 30) || 'nothing'}`,
    ...(answers
      ? [
          `  Answers ${someOf(
            answers.map((each) => JSON.stringify(each)),
            10,
          )}`,
        ]
      : []),
    ...(names.length > 0 ? [`  Fails ${names.length}: ${someOf(names, 20)}`] : []),
    `  ${novelty}`,
  ];
}

function say(...lines: string[]): void {
  print(`${lines.map(visible).join('\n')}\n`);
}
