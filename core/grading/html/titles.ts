import type { Case } from '../../judge/case';
import { isVisible } from '../../judge/golden';
import type { Cause, Mistake } from '../../judge/explain/mistake';
import { shorten } from '../../judge/report/show-mistake';
import { shortName } from '../../judge/report/report';
import type { Grade } from '../grade';
import { labelOf } from '../lms/submission';
import { markup, type Html } from './html';
import { errorIn } from './tally';

export const PHRASES: Record<Cause, string> = {
  'trailing-space': 'a trailing space',
  spacing: 'wrong spacing',
  'blank-line': 'a blank line too many or too few',
  'final-newline': 'the last newline',
  'line-ending': 'a wrong line ending',
  'prompt-newline': 'a line break at a prompt',
  'lookalike-character': 'a look-alike character',
  'letter-case': 'wrong letter case',
  spelling: 'a misspelling',
  number: 'a wrong number',
  'number-format': 'a number in the wrong format',
  'extra-output': 'extra output',
  'missing-output': 'missing output',
  other: 'different text',
  'read-before-prompt': 'a read before its prompt',
  'wants-more-input': 'waiting for more input',
  'unread-input': 'ending with input unread',
  'not-random': 'choices that are not random',
  build: 'code that is missing or does not compile',
  crash: 'a crash',
  'exit-code': 'a wrong exit code',
  timeout: 'running out of time',
  'output-limit': 'endless output',
  'memory-limit': 'running out of memory',
};

export function caseTitle(testCase: Case): string {
  return shortName(testCase.golden.name) + (isVisible(testCase) ? '' : ' (hidden)');
}

/** Such as: a wrong number, “49” for “14”, at “Double: 14”. */
export function mistakeTitle(mistake: Mistake): string {
  const { cause, kind, parts, got, place = '' } = mistake;
  const quoted = (lead: string, text = ''): string =>
    text.trim() && `${lead}“${shorten(text.trim(), 50)}”`;
  if (kind === 'run') return PHRASES[cause] + quoted(', ', errorIn(mistake));
  if (cause === 'extra-output') return PHRASES[cause] + quoted(', ', parts?.got ?? got?.text);
  const [printed, wanted] = [parts?.got.trim(), parts?.expected.trim()];
  const [has, lacks] = [quoted(', with ', printed), quoted(', without ', wanted)];
  const swap = has && lacks ? quoted(', ', printed) + quoted(' for ', wanted) : has + lacks;
  if (printed === wanted) return PHRASES[cause] + quoted(' at ', place);
  return PHRASES[cause] + swap + (wanted === place.trim() ? '' : quoted(' at ', place));
}

/** A link to a student, or to their output in one case. */
export function studentLink(grades: readonly Grade[], row: number, index?: number): Html {
  return markup`<a href="#s${row}${index !== undefined && `-${index}`}">${labelOf((grades[row] as Grade).student)}</a> `;
}
