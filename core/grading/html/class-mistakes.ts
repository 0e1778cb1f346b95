import type { Cause } from '../../explain/mistake';
import { explain, shorten } from '../../report/explain';
import { flagFor, SWITCHES } from '../../suite/settings';
import { count } from '../../support/words';
import type { Grade } from '../grade';
import { labelOf } from '../lms/submission';
import { asInTerminal } from './explanation';
import { markup, type Html } from './html';
import type { ClassMistake } from './tally';

const MOST_SHOWN = 60;

const PHRASES: Record<Cause, string> = {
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

export function classMistakes(mistakes: readonly ClassMistake[], grades: readonly Grade[]): Html {
  if (mistakes.length === 0) return markup`<p>No case failed.</p>`;
  const shown = mistakes.slice(0, MOST_SHOWN).map((mistake) => {
    const { example, place, students } = mistake;
    const names = [...students.keys()].map(
      (row) => markup`<a href="#s${row}">${labelOf((grades[row] as Grade).student)}</a> `,
    );
    return markup`<details class="mistake"><summary><b>${count(students.size, 'student')}:</b> ${PHRASES[example.cause]}${
      place && markup` at <q>${shorten(place, 70)}</q>`
    }${example.kind === 'answer' && markup` <span class="failed tag">wrong answer</span>`}${rescue(mistake, grades)}</summary>${asInTerminal((paint) => explain(example, paint))}<p class="names">${names}</p></details>`;
  });
  const rest = mistakes.length - shown.length;
  return markup`${shown}${rest > 0 && markup`<p>${count(rest, 'rarer mistake')} stand only with each student.</p>`}`;
}

/** The tolerance that would let most of these students pass the cases that the mistake cost them. */
function rescue({ students }: ClassMistake, grades: readonly Grade[]): Html | false {
  const rescued = Object.keys(SWITCHES).map((name, bit) => ({
    name,
    size: [...students].filter(([row, cases]) =>
      [...cases].every((index) => grades[row]?.marks?.[index]?.forgivenBy.includes(1 << bit)),
    ).length,
  }));
  // Among equals, the narrowest comes first.
  const [best] = [...rescued.slice(-1), ...rescued].sort((a, b) => b.size - a.size);
  return (
    !!best?.size &&
    markup` <span class="passed tag">${best.size} would pass with <code>${flagFor(best.name)}</code></span>`
  );
}
