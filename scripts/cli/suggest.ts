import { existsSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { prepareForStudents } from '../../core/check/cases';
import type { Case } from '../../core/judge/case';
import { isVisible, type Golden } from '../../core/judge/golden';
import { secretsOf } from '../../core/check/model';
import { needsFreshStart } from '../../core/check/target';
import { NO_ISOLATION } from '../../core/execute/process/isolation';
import { openSandbox } from '../../core/execute/process/linux/sandbox';
import { typedLines } from '../../core/judge/report/show-mistake';
import { freshSeed } from '../../core/runtime/random';
import { BuildTools } from '../../core/languages/build-tools';
import { chooseForVariety } from '../../core/invent/suggest/choose';
import { RISK, riskOf } from '../../core/invent/suggest/departures';
import { expose } from '../../core/invent/suggest/expose';
import { findOffers, keepTrue } from '../../core/invent/suggest/offers';
import { saveInvented } from '../../core/invent/save';
import type { Inventing, Offer, Suggestion } from '../../core/invent/suggest/suggestion';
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
import { blankCaseOf } from './blank-case';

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
  const cases = isReference
    ? [await blankFor(suite, save)]
    : await prepareForStudents(findGoldens([suite], BUNDLED_SUITES), {}, loadProgram);
  const goldens = cases.map(({ golden }) => golden);
  tellWarnings(goldens);
  requireFolderOutside(save, isReference ? undefined : suite);

  const secrets = ['.', BUNDLED_SUITES, save, ...sources, ...secretsOf(goldens)];
  const tools = new BuildTools({
    isolation: flags.sandbox && sources.length > 0 ? openSandbox(secrets) : NO_ISOLATION,
    fresh: goldens.some(needsFreshStart),
  });
  let closeClass: (() => void) | undefined;
  const offers: Offer[] = [];
  try {
    // Loaded only now: the libraries for archives would slow the start of every other command.
    const { takeInClass } = await import('../../core/invent/suggest/entrants.js');
    const { entrants, close } = await takeInClass(sources, resolve(save), tools);
    closeClass = close;
    await withProgress('Tried', async (onProgress) => {
      for await (const offer of findOffers(cases, tools, { ...flags, onProgress }))
        offers.push(offer);
    });
    const all = offers.flatMap(({ suggestions }) => suggestions);
    say(...inventionLines(all, goldens, seed));
    if (sources.length === 0) {
      const chosen = await keepTrue(chooseForVariety(all), offers, jobs);
      return saveAll(new Map(chosen.map((each) => [each, []])), save);
    }

    const found = await expose(entrants, offers, { jobs, withProgress });
    const passes = cases.some(({ settings }) => settings.presentationCredit)
      ? 'passes or credits'
      : 'passes';
    say(
      `Of ${count(entrants.length, 'submission')}, the suite ${passes} ${found.passing} today. The new cases fail ${found.exposed} of those.`,
    );
    saveAll(found.chosen, save);
  } finally {
    for (const { model } of offers) model?.program.close?.();
    tools.close();
    closeClass?.();
  }
}

function requireFolderOutside(save: string, suite: string | undefined): void {
  if (statSync(save, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new UsageError(`--save names a folder, but ${save} is a file.`);
  if (suite !== undefined && !leadsOutside(relative(suite, save)))
    throw new UsageError(
      `${save} is in the suite, where a case would count before you have read it. Give --save another folder.`,
    );
}

function inventionLines(
  all: readonly Suggestion[],
  goldens: readonly Golden[],
  seed: string,
): string[] {
  const source = goldens.every(({ meta }) => meta.program) ? 'reference' : 'model';
  const lines = [
    `Invented ${count(all.length, 'input')} on which the ${source} ends well (seed ${seed}).`,
  ];
  if (source === 'model' && goldens.every(({ inputs }) => inputs.length === 0))
    lines.push('No golden types anything, and suggest changes only typed lines.');
  else if (goldens.some(({ settings, inputFile }) => settings.match === 'answers' && !inputFile))
    lines.push('An input counts only if its answers stand in lines like those of the stated ones.');
  return lines;
}

function saveAll(chosen: Map<Suggestion, string[]>, folder: string): void {
  for (const [each, names] of chosen) {
    const { golden, reference } = each.testCase;
    const file = saveInvented(golden, {
      folder,
      nameFor: (attempt) => `suggested-${attempt}`,
      program: reference && nameFrom(folder, reference),
    });
    say('', ...suggestionLines(file, each, names));
  }
  const saved = `Saved ${count(chosen.size, 'case')} in ${folder}. Read each, and move into the suite those that your handout allows.`;
  say('', chosen.size > 0 ? saved : 'There is nothing to suggest.');
}

async function blankFor(name: string, save: string): Promise<Case> {
  const blank = blankCaseOf(await loadProgram(name, '.'), save);
  if (blank.settings.match === 'answers')
    throw new UsageError(
      `With "match: answers", suggest needs goldens to learn the answers from. Record a few with --program ${name}, state theirs, and name their folder here.`,
    );
  return blank;
}

function suggestionLines(file: string, suggestion: Suggestion, names: string[]): string[] {
  const { golden } = suggestion.testCase;
  const typed = golden.inputs.map(({ text }) => withoutNewline(text));
  const lines = [
    `${file}${isVisible(golden) ? '' : ' (hidden, like the golden that it was made from)'}`,
    `  Types ${typedLines(typed, 30) || 'nothing'}`,
  ];
  if (golden.meta.answers) lines.push(`  Answers ${someOf(golden.meta.answers.map(quote), 10)}`);
  if (names.length > 0) lines.push(`  Fails ${names.length}: ${someOf(names, 20)}`);
  return [...lines, ...noveltyOf(suggestion).map((line) => `  ${line}`)];
}

function noveltyOf({ testCase, departures, newMessages }: Suggestion): string[] {
  if (testCase.reference) {
    const adds = ` It adds ${count(newMessages.length, 'kind')} of printed line to the suite.`;
    return [`The reference allows it.${newMessages.length > 0 ? adds : ''}`];
  }
  const unlike = departures.slice(0, 3).map(({ what }) => what);
  const caution = riskOf(departures) >= RISK.some ? ' Does your handout allow that?' : '';
  return [
    ...(newMessages.length > 0 ? [`No golden prints ${someOf(newMessages.map(quote), 3)}.`] : []),
    unlike.length > 0
      ? `No golden types ${unlike.join(', or ')}.${caution}`
      : 'It stays within what the goldens type.',
  ];
}

function quote(text: string): string {
  return JSON.stringify(text);
}

function say(...lines: string[]): void {
  print(`${lines.map(visible).join('\n')}\n`);
}
