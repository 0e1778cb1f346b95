// What came of checking a Python program.
import { judgeRun } from '../../../judge/outcome';
import { distinctMistakes, type Shared } from '../../../judge/report/mistakes';
import { failuresOf, type FailedCase, type Report } from '../../../judge/report/report';
import { differenceOf } from '../../../judge/results';
import { groupBy } from '../../../support/group-by';
import { visible } from '../../../support/visible';
import { count, someOf } from '../../../support/words';
import type { Assignment } from './assignment';
import { element, fold, type Child } from './dom';
import { mistakeCard, sideBySideTable, traceView } from './mistakes';
import type { Checked } from './python/check-python';

const NEEDS = {
  process: 'starts another program (a subprocess)',
  thread: 'starts a thread',
  network: 'uses the network',
  asyncio: 'runs an asyncio loop',
};

const NEED_A_WINDOW = ['turtle', 'tkinter', 'curses'];

/** The total, and a sentence on what to do next. */
export function verdictOf({ report, unchecked }: Checked): [total: string, next: string] {
  const { passed, failed } = report;
  if (passed + failed === 0)
    return [`${count(unchecked.length, 'case')} could not be run here`, 'That is no failure.'];
  const left = unchecked.length > 0 ? `, ${unchecked.length} could not be run here` : '';
  const mistakes = distinctMistakes(failuresOf(report)).length;
  return [`${passed} passed, ${failed} failed${left}`, nextStepAfter(mistakes)];
}

function nextStepAfter(mistakes: number): string {
  if (mistakes === 0)
    return 'Your program does what the sample runs show. Checking here does not hand it in.';
  if (mistakes === 1) return 'There is 1 thing to fix. Fix it, and check again.';
  return `There are ${mistakes} things to fix. Start with the first, and check again.`;
}

export function reportView(checked: Checked, assignment: Assignment): Child {
  const failures = failuresOf(checked.report);
  return [
    distinctMistakes(failures).map((shared) => sharedCard(shared, checked, assignment)),
    instructorHints(failures, assignment),
    uncheckedView(checked, assignment),
    caseList(checked.report, checked, assignment),
  ];
}

function sharedCard(
  { mistake, cases }: Shared<FailedCase>,
  checked: Checked,
  assignment: Assignment,
): Node {
  const [{ name }] = cases;
  const where = [
    ` in ${count(cases.length, 'case')}`,
    element('span', 'cases', `: ${namesOf(cases, assignment)}`),
  ];
  const title = visible(assignment.titleOf(name));
  return mistakeCard(
    mistake,
    where,
    mistake.cause === 'timeout' &&
      element(
        'p',
        'note',
        'Python is a few times slower in a browser. If your program ends quickly on a computer of your own, it may be fine.',
      ),
    checked.runs.has(name) &&
      fold(`Show your output beside the sample (${title})`, () =>
        wholeRun(name, checked, assignment),
      ),
  );
}

function instructorHints(failures: readonly FailedCase[], assignment: Assignment): Child {
  const hinted = failures.filter(({ instructorHint }) => instructorHint);
  return [...groupBy(hinted, ({ instructorHint }) => instructorHint ?? '')].map(([hint, cases]) =>
    element(
      'p',
      'notice',
      element('strong', {}, `Your instructor's hint for ${namesOf(cases, assignment)}: `),
      visible(hint),
    ),
  );
}

function uncheckedView({ unchecked }: Checked, assignment: Assignment): Child {
  return [...groupBy(unchecked, ({ why }) => reasonFor(why))].map(([reason, cases]) =>
    element(
      'article',
      'notice',
      element(
        'h4',
        {},
        `A browser cannot run ${count(cases.length, 'case')}`,
        element('span', 'cases', `: ${namesOf(cases, assignment)}`),
      ),
      element('p', {}, visible(reason)),
      element(
        'p',
        {},
        'Run your program on your own computer, and ',
        element('a', { href: '#compare' }, 'paste what it shows'),
        '.',
      ),
    ),
  );
}

function reasonFor(why: Checked['unchecked'][number]['why']): string {
  if (typeof why === 'string') return `That is because ${why}.`;
  if (why.need === 'stack')
    return 'Your program nests its calls more deeply than Python can in a browser. If a function calls itself without end, it will crash on your computer too.';
  if (why.need !== 'module')
    return `Your program ${NEEDS[why.need]}, which Python cannot do in a browser.`;
  if (NEED_A_WINDOW.includes(why.name))
    return `Your program imports ${why.name}, which needs a window of its own. If it does not use that module, take the import out.`;
  return `Your program imports ${why.name}, which the Python in this page does not have. If ${why.name}.py is a file of yours, choose it together with the others. A package cannot be installed here.`;
}

function caseList({ cases }: Report, checked: Checked, assignment: Assignment): Child {
  const ran = cases.filter(({ name }) => checked.runs.has(name));
  const rows = (): Child =>
    ran.map(({ name, status }) => {
      const label = element('span', `badge ${status}`, status);
      const title = visible(assignment.titleOf(name));
      return fold([label, ` ${title}`], () => wholeRun(name, checked, assignment));
    });
  return ran.length > 0 && fold('Show each case', rows);
}

function wholeRun(name: string, { runs }: Checked, assignment: Assignment): Child {
  const testCase = assignment.caseNamed(name);
  const run = runs.get(name);
  if (!run) return undefined;
  const shown = run.limit ? { ...run, output: run.output.slice(0, 50_000) } : run;
  return [
    sideBySideTable(differenceOf(testCase, judgeRun(testCase, shown))),
    run.stderr && [
      element('p', 'caption', 'On stderr, which is not compared'),
      traceView(run.stderr),
    ],
  ];
}

function namesOf(cases: readonly { name: string }[], assignment: Assignment): string {
  return visible(
    someOf(
      cases.map(({ name }) => assignment.titleOf(name)),
      3,
    ),
  );
}
