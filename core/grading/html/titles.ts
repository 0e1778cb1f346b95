// What the report calls a case, a mistake and a student.
import type { Case } from '../../judge/case';
import type { Mistake } from '../../judge/explain/mistake';
import { isVisible } from '../../judge/golden';
import { shortName } from '../../judge/report/report';
import { shorten } from '../../judge/report/show-mistake';
import type { Grade } from '../grade';
import { labelOf } from '../lms/submission';
import { markup, type Html } from './markup';

const PHRASES: Record<string, string> = {
  'trailing-space': "spacing at a line's end",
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
  other: 'different text',
  'read-before-prompt': 'a read before its prompt',
  'wants-more-input': 'waiting for more input',
  'unread-input': 'ending with input unread',
  'not-random': 'choices that are not random',
  build: 'code that is missing or does not compile',
  forbidden: 'a forbidden name',
  crash: 'a crash',
  'exit-code': 'a wrong exit code',
  timeout: 'running out of time',
  'output-limit': 'endless output',
  'memory-limit': 'running out of memory',
};

/** A cause such as `extra-output` needs no phrase of its own. */
export function causeTitle(cause: string): string {
  return PHRASES[cause] ?? cause.replaceAll('-', ' ');
}

export function caseTitle(testCase: Case): string {
  return shortName(testCase.golden.name) + (isVisible(testCase) ? '' : ' (hidden)');
}

/** Such as: a wrong number, “49” for “14” at “Double: 14”. */
export function mistakeTitle(mistake: Mistake): string {
  const { cause, kind, parts, whole, got, place = '' } = mistake;
  const title = cause === 'trailing-space' ? endingSpaceTitle(mistake) : causeTitle(cause);
  if (kind === 'run') return title + quote(', ', errorIn(mistake));
  if (cause === 'extra-output') return title + quote(', ', parts?.got ?? got?.text);

  const printed = (parts?.got ?? whole?.got.join(' ') ?? '').trim();
  const wanted = (parts?.expected ?? whole?.expected.join(' ') ?? '').trim();
  const where = quote(' at ', place);
  if (printed === wanted) return title + where;
  return title + describeChange(printed, wanted) + (wanted === place.trim() ? '' : where);
}

function endingSpaceTitle({ expected, got }: Mistake): string {
  const spacesAtEnd = (text = ''): number => text.length - text.trimEnd().length;
  return spacesAtEnd(got?.text) < spacesAtEnd(expected?.text)
    ? "a missing space at a line's end"
    : 'a trailing space';
}

function describeChange(printed: string, wanted: string): string {
  if (printed && wanted) return quote(', ', printed) + quote(' for ', wanted);
  return quote(', with ', printed) + quote(', without ', wanted);
}

/** With no text, the lead is left out too. */
function quote(lead: string, text = ''): string {
  return text.trim() && `${lead}“${shorten(text.trim(), 50)}”`;
}

/** The compiler's or the runtime's own words for what went wrong. */
export function errorIn({ detail }: Mistake): string | undefined {
  return /\b(error|\w*(Error|Exception))(: | in thread ).*/.exec(detail ?? '')?.[0];
}

/** A link to the student in `row`, or to their output in the case at `index`. */
export function studentLink(grades: readonly Grade[], row: number, index?: number): Html {
  const target = index === undefined ? `#s${row}` : `#s${row}-${index}`;
  return markup`<a href="${target}">${labelOf((grades[row] as Grade).student)}</a> `;
}
