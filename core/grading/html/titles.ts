// What the report calls a case, a mistake and a student.
import type { Case } from '../../judge/case';
import type { Mistake } from '../../judge/explain/mistake';
import { isVisible } from '../../judge/golden';
import { phraseOf } from '../../judge/report/phrases';
import { shortName } from '../../judge/report/report';
import { shorten } from '../../judge/report/show-mistake';
import type { Grade } from '../grade';
import { labelOf } from '../lms/submission';
import { markup, type Html } from './markup';

export function caseTitle(testCase: Case): string {
  return shortName(testCase.golden.name) + (isVisible(testCase) ? '' : ' (hidden)');
}

/** Such as: a wrong number, “49” for “14” at “Double: 14”. */
export function mistakeTitle(mistake: Mistake): string {
  const { cause, kind, parts, whole, got, place = '' } = mistake;
  const title = phraseOf(mistake);
  if (cause === 'forbidden') return title + quote(', ', mistake.signature.replace(cause, ''));
  if (kind === 'run') return title + quote(', ', errorIn(mistake));
  if (cause === 'extra-output') return title + quote(', ', parts?.got ?? got?.text);

  const printed = (parts?.got ?? whole?.got.join(' ') ?? '').trim();
  const wanted = (parts?.expected ?? whole?.expected.join(' ') ?? '').trim();
  const where = quote(' at ', place);
  if (printed === wanted) return title + where;
  return title + describeChange(printed, wanted) + (wanted === place.trim() ? '' : where);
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
