// Words for whole lines, and for where lines end.
import type { BreakFinding, LinesFinding } from '../compare/finding';
import { hasText, type ScreenLine, type Spot } from '../compare/screen';
import type { Source } from '../source';
import { count } from '../../support/words';
import type { Diagnosis, Words } from './mistake';
import { quoted } from './quoted';
import { findInCode, lineThatPrints } from './source-line';
import { describeWhole } from './whole-answer';

const BREAKS: Record<BreakFinding['change'], Record<'end' | 'stay', string>> = {
  'prompt-newline': {
    stay: 'The answer is typed on the same line as this prompt, but you end the line.',
    end: 'The answer is typed on the line below this prompt, but you stay on the same line.',
  },
  'final-newline': {
    stay: 'The last line should not end with a newline.',
    end: 'Your last line has no newline at its end.',
  },
  broken: {
    stay: 'You start a new line here, in the middle of one.',
    end: 'The line should end here, but yours runs on.',
  },
};

export function describeBreak(finding: BreakFinding, source?: Source): Diagnosis {
  const { change, isExtra, got } = finding;
  const way = isExtra ? 'stay' : 'end';
  if (change === 'broken' && !isExtra && got.text[got.column] === ' ') {
    const hint =
      'The line should end here, but yours runs on, with a space in place of the newline.';
    return { cause: 'spacing', hint };
  }
  const line = source && lineThatPrints(finding, source)?.text;
  // The last string may stand in a loop, so it is not the place for a newline unless it was found.
  if (change === 'final-newline' && !isExtra && !line)
    return { cause: change, hint: `${BREAKS[change].end} Print one after everything else.` };
  const [advice, ...others] = (source?.traits.breakAdvice ?? []).filter(
    (each) =>
      each.way === way && (line ? each.code.test(line) : source && findInCode(each.code, source)),
  );
  // With two ways of printing in the code, either may be the one to mend.
  const hint = [BREAKS[change][way], others.length === 0 && advice?.says, spaceAt(finding)]
    .filter(Boolean)
    .join(' ');
  return { cause: change === 'broken' ? 'spacing' : change, hint };
}

/** The space at the end of a prompt comes and goes with its newline, and is no mistake of its own. */
function spaceAt({ change, want, got }: BreakFinding): string | undefined {
  if (change !== 'prompt-newline' || want.text.endsWith(' ') === got.text.endsWith(' '))
    return undefined;
  return want.text.endsWith(' ')
    ? 'End the prompt with a space.'
    : 'Leave out the space at its end.';
}

const DIAGNOSES: Record<
  LinesFinding['change'] | 'swapped-questions',
  (finding: LinesFinding) => Diagnosis
> = {
  blank: blankLines,
  extra: ({ printed, want, turn }) => {
    const instead = {
      input: 'Your program should wait for input here, but prints',
      end: 'The output should end here, but you print',
      newline: 'You print',
    };
    const lines = count(printed.length, 'extra line');
    const follows = hasText(want) && turn.got.some(({ text }) => text === want.text);
    const before = nextAt(want) === 'newline' && follows ? `, before ${quoted(want.text)}` : '';
    const hint = `${instead[nextAt(want)]} ${lines},${printed.length > 1 ? ' starting with' : ''} ${firstOf(printed)}${before}.`;
    return { cause: 'extra-output', hint };
  },
  missing: ({ wanted, got }) => {
    const instead = {
      input: 'Your program waits for input here, but it should first print',
      end: 'Your output ends here, but more is expected:',
      newline: 'Your output leaves out',
    };
    const lines = wanted.length > 1 ? `${wanted.length} lines, starting with ` : '';
    return { cause: 'missing-output', hint: `${instead[nextAt(got)]} ${lines}${firstOf(wanted)}.` };
  },
  reordered: () => ({ cause: 'other', hint: 'You print the right lines, but in another order.' }),
  block: ({ turn }) => ({ cause: 'other', hint: describeWhole(turn) }),
  'swapped-questions': ({ want, got }) => ({
    cause: 'other',
    reason: 'question order',
    hint: `Your program asks its questions in another order: it asks ${quoted(got.text)} first, where the sample asks ${quoted(want.text)}. So each gets an answer that is meant for another.`,
  }),
  'read-early': () => ({
    cause: 'read-before-prompt',
    hint: 'Your program waits for input before it prints this, so a user would not see it in time. Print it first, then read.',
  }),
  'read-extra': () => ({
    cause: 'wants-more-input',
    hint: 'Your program asks for input here, where the sample does not, so each later line answers the wrong question.',
  }),
  'read-skipped': ({ want }) => ({
    cause: 'unread-input',
    hint: `Your program should wait for input after ${quoted(want.text)}, but goes straight on.`,
  }),
};

export function describeLines(finding: LinesFinding): Words {
  return DIAGNOSES[finding.change](finding);
}

function blankLines({ wanted, printed, want, got }: LinesFinding): Diagnosis {
  const lines = wanted.length + printed.length;
  const some = lines === 1 ? 'a blank line' : `${lines} blank lines`;
  const where = nextAt(printed.length > 0 ? want : got) === 'end' ? 'at the very end' : 'here';
  const hint =
    printed.length > 0
      ? `You print ${some} ${where} that the sample does not have.`
      : `The sample has ${some} ${where} that you do not print.`;
  return { cause: 'blank-line', hint };
}

/** What a side does at a place where the other has lines: it waits, it ends, or it has more to say. */
function nextAt(spot: Spot): Spot['end'] {
  return spot.column === spot.text.length ? spot.end : 'newline';
}

function firstOf(lines: readonly ScreenLine[]): string {
  return quoted(lines.find(hasText)?.text ?? '');
}
