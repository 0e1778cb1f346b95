import type { Case } from '../../check/cases';
import type { Cause } from '../../judge/failure';
import { shorten } from '../../report/explain';
import { placeOf } from '../../report/mistakes';
import { groupBy } from '../../support/group-by';
import { count } from '../../support/words';
import { flagFor, SWITCHES, type Switch } from '../../suite/settings';
import { labelOf, missesOf, type Grade, type Miss } from '../grade';
import { explanation } from './explanation';
import { markup, type Html } from './html';

const PHRASES: Record<Cause, string> = {
  'trailing-space': 'a trailing space',
  spacing: 'wrong spacing',
  'blank-line': 'a blank line too many or too few',
  'final-newline': 'the last newline',
  'line-ending': 'a wrong line ending',
  'prompt-newline': 'print and println mixed up',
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
  build: 'code that does not compile',
  crash: 'a crash',
  'exit-code': 'a wrong exit code',
  timeout: 'running out of time',
  'output-limit': 'endless output',
  'memory-limit': 'running out of memory',
};
const ALL_SWITCHES = Object.keys(SWITCHES) as Switch[];

type StudentMiss = Miss & { row: number };

/** Failures by cause and place, the most widespread first. */
export function classMistakes(cases: readonly Case[], grades: readonly Grade[]): Html {
  const misses = grades.flatMap(({ outcomes }, row) =>
    missesOf(cases, outcomes).map((miss) => ({ ...miss, row })),
  );
  if (misses.length === 0) return markup`<p>No case failed.</p>`;
  const groups = [...groupBy(misses, (miss) => `${miss.cause} ${placeOf(miss)}`).values()]
    .map((group) => ({ example: group[0], byStudent: groupBy(group, ({ row }) => row) }))
    .sort((a, b) => b.byStudent.size - a.byStudent.size);

  return markup`${groups.map(({ example, byStudent }) => {
    const place = shorten(placeOf(example), 70);
    const [best] = rescues([...byStudent.values()]);
    return markup`<details class="mistake"><summary><b>${count(byStudent.size, 'student')}:</b> ${PHRASES[example.cause]}${place && markup` at <q>${place}</q>`}${
      best &&
      markup` <span class="rescue">${best.students} would pass with <code>${flagFor(best.name)}</code></span>`
    }</summary>${explanation(example)}<p class="names">${[...byStudent.keys()].map(
      (row) => markup`<a href="#s${row}">${labelOf((grades[row] as Grade).student)}</a> `,
    )}</p></details>`;
  })}${toleranceTable(misses)}`;
}

/** For each tolerance, the students whose misses it would all forgive. The narrowest comes first among equals. */
function rescues(byStudent: readonly (readonly Miss[])[]): { name: Switch; students: number }[] {
  return ['stripTrailingCr' as const, ...ALL_SWITCHES]
    .map((name) => ({
      name,
      students: byStudent.filter((own) => own.every(({ forgivenBy }) => forgivenBy.includes(name)))
        .length,
    }))
    .filter(({ students }) => students > 0)
    .sort((a, b) => b.students - a.students);
}

function toleranceTable(misses: readonly StudentMiss[]): Html | false {
  const fullMarks = rescues([...groupBy(misses, ({ row }) => row).values()]);
  const rows = ALL_SWITCHES.flatMap((name) => {
    const forgiven = misses.filter(({ forgivenBy }) => forgivenBy.includes(name));
    const helped = new Set(forgiven.map(({ row }) => row)).size;
    const perfect = fullMarks.find((rescue) => rescue.name === name)?.students ?? 0;
    return helped === 0
      ? []
      : markup`<tr><th scope="row"><code>${flagFor(name)}</code></th><td>${forgiven.length}</td><td>${helped}</td><td>${perfect}</td></tr>`;
  });
  return (
    rows.length > 0 &&
    markup`<table class="tolerances"><caption>If you graded again with a tolerance</caption><thead><tr><th scope="col">Flag</th><th scope="col">Failures forgiven</th><th scope="col">Students helped</th><th scope="col">More with full marks</th></tr></thead><tbody>${rows}</tbody></table>`
  );
}
