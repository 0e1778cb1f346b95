// Compares a run in any language: shows what to type, and judges what the student pastes.
import type { Case } from '../../../judge/case';
import { distinctMistakes } from '../../../judge/report/mistakes';
import { messageOf } from '../../../support/usage-error';
import { visible } from '../../../support/visible';
import { count } from '../../../support/words';
import { comparePaste, MOST_PASTED_LINES, type PasteOutcome } from '../paste/compare-paste';
import type { Compared } from '../paste/judge-reading';
import type { Assignment } from './assignment';
import { byId, element, fill, fold, type Child } from './dom';
import { typedLines } from './exact-text';
import { mistakeCard, sideBySideTable } from './mistakes';
import { endOfInputNote, inputOf, preparationFor, terminal } from './samples';
import { showStatus, whenEdited, type Mood } from './status';

/** More lines to type than this stand one below the other. */
const FEW_LINES = 40;
const PAINT_MS = 30;

interface Option {
  label: string;
  testCase: Case;
  isOwnInput: boolean;
  hasSamplesWithArguments?: boolean;
}

export function openComparePanel(assignment: Assignment): void {
  const options = optionsOf(assignment);
  const select = byId<HTMLSelectElement>('sample');
  const paste = byId<HTMLTextAreaElement>('paste');
  const chosen = (): Option => options[select.selectedIndex] as Option;

  let timer: ReturnType<typeof setTimeout> | undefined;

  function compare(): void {
    const { testCase, isOwnInput } = chosen();
    try {
      showComparison(comparePaste(paste.value, testCase, isOwnInput));
    } catch (error) {
      show('plain', 'The page could not compare that', visible(messageOf(error)));
    }
    byId('compare-status').scrollIntoView({ block: 'nearest' });
  }
  function compareSoon(): void {
    const isEmpty = paste.value.trim() === '';
    byId('compare-result').hidden = isEmpty;
    clearTimeout(timer);
    if (isEmpty) return;
    // Working out a long game's draws may take seconds, so these words are painted first.
    show('busy', 'Comparing…', '');
    timer = setTimeout(compare, PAINT_MS);
  }
  function showOption(): void {
    fill(byId('to-type'), instructionsFor(chosen()));
    compareSoon();
  }

  fill(
    select,
    options.map(({ label }) => element('option', {}, visible(label))),
  );
  select.onchange = showOption;
  whenEdited(paste, compareSoon);
  showOption();
}

/** Each case, and for each reference a dialogue of the student's own. */
function optionsOf(assignment: Assignment): Option[] {
  const { cases, references } = assignment;
  const own = references.flatMap((program) => {
    const its = cases.filter(({ reference }) => reference?.program === program);
    const plain = its.find(({ golden }) => !golden.meta.args?.length) ?? its[0];
    const label = `My own input${references.length > 1 ? ` (${program.name})` : ''}`;
    const hasSamplesWithArguments = its.some(({ golden }) => golden.meta.args?.length);
    return plain ? { label, testCase: plain, isOwnInput: true, hasSamplesWithArguments } : [];
  });
  const samples = cases.map((testCase) => ({
    label: assignment.titleOf(testCase.golden.name),
    testCase,
    isOwnInput: false,
  }));
  return [...own, ...samples];
}

function instructionsFor({ testCase, isOwnInput, hasSamplesWithArguments }: Option): Child {
  const lines = inputOf(testCase);
  const say = (text: string): Node => element('p', {}, text);
  if (isOwnInput)
    return [
      say('Run your program, and type whatever you like.'),
      hasSamplesWithArguments &&
        element('p', 'note', 'If you start it with arguments, pick the sample that has them.'),
      preparationFor(testCase),
    ];
  if (lines.length === 0)
    return [say('Run your program. There is nothing to type.'), preparationFor(testCase)];
  const typed = lines.map((line) => line.typed ?? '');
  return [
    say('Run your program, and type these lines, with Enter after each:'),
    lines.length > FEW_LINES ? terminal(lines) : element('p', 'to-type', typedLines(typed)),
    endOfInputNote(testCase),
    testCase.dialogue?.draws &&
      element('p', 'note', 'Your run is random too. Where it asks something else, answer that.'),
    preparationFor(testCase),
  ];
}

function showComparison(comparison: PasteOutcome): void {
  switch (comparison.kind) {
    case 'compared':
      return showCompared(comparison);
    case 'empty':
      return show(
        'plain',
        'Your program’s output is missing',
        'These lines are all from your terminal or IDE. Copy what your program printed too.',
      );
    case 'too-long':
      return show(
        'plain',
        'That is too long to compare',
        `Paste one run, of at most ${MOST_PASTED_LINES} lines. If your program does not stop printing, look for a loop that never ends.`,
      );
    case 'too-random':
      return show(
        'plain',
        'The page could not follow this run',
        'Its first lines differ from the assignment, and too many random draws could explain them. Compare them with a sample run by eye.',
      );
    case 'not-started':
      return show(
        'plain',
        'Your program did not start',
        'The paste shows an error from before the run. Fix the first one that it names, and run your program again.',
      );
    case 'other-order':
      return show(
        'bad',
        'Your program asks in another order',
        `"${visible(comparison.line)}" stands elsewhere in the sample. Ask the questions in the sample’s order.`,
      );
    case 'not-typed':
      return show(
        'plain',
        'This looks like a run with other input',
        `Line ${comparison.number} to type is "${visible(comparison.line)}", and the paste does not show it. Pick the sample that you typed, or run your program again with these lines. If it never waited for that line, look at how it reads there.`,
      );
  }
}

function showCompared(compared: Compared): void {
  const { rows, typed, passedOver, unseen, isUnfinished } = compared;
  const [first] = compared.mistakes;
  const failures = first ? [{ name: '', ...first, mistakes: compared.mistakes }] : [];
  const mistakes = distinctMistakes(failures).map(({ mistake }) => mistake);
  const body = [
    mistakes.map((mistake) => mistakeCard(mistake, '')),
    fold('Show your output beside the sample', () => sideBySideTable(rows), compared.isOnlyWording),
    typed.length > 0 &&
      fold(`Show the ${count(typed.length, 'line')} taken as typed`, () =>
        element('p', 'to-type', typedLines(typed)),
      ),
    [
      passedOver > 0 &&
        `The page passed over ${count(passedOver, 'line')} of your terminal or IDE.`,
      isUnfinished &&
        first &&
        'The comparison ends where your run no longer follows the assignment, or where your paste stops.',
      ...unseen,
    ].map((note) => note && element('p', 'note', visible(note))),
  ];
  if (first) {
    const next = 'Fix your program, run it again, and paste the new run.';
    show('bad', count(mistakes.length, 'difference'), next, body);
  } else if (compared.isOnlyWording) {
    const next =
      'This sample has random numbers that your own run cannot repeat. The page can only tell slips such as a wrong capital from chance, and found none. Compare the rest by eye.';
    show('plain', 'Chance makes the runs differ', next, body);
  } else if (isUnfinished) {
    const next =
      'The page could compare no further. Either your paste stops there, or what follows differs: look at that part beside a sample run.';
    show('plain', 'Your run matches as far as it goes', next, body);
  } else {
    show('good', 'Your run matches', 'It has no difference that a paste can show.', body);
  }
}

function show(mood: Mood, title: string, next: string, body?: Child): void {
  showStatus(byId('compare-status'), mood, title, next);
  fill(byId('compare-report'), body);
}
