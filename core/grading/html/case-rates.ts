import { isVisible, type Case } from '../../check/cases';
import { shorten } from '../../report/explain';
import { shortName } from '../../report/report';
import type { Grade } from '../grade';
import { markup, type Html } from './html';
import type { Tally } from './tally';

/** A golden is in doubt where this share of the programs that run, and at least three, fail it alike. */
const NEARLY_ALL = 0.75;

export function caseTitle(testCase: Case): string {
  return shortName(testCase.golden.name) + (isVisible(testCase) ? '' : ' (hidden)');
}

/** Each case's pass rate. */
export function caseRates(
  cases: readonly Case[],
  grades: readonly Grade[],
  { commonest }: Tally,
): Html {
  const rows = cases.map((testCase, index) => {
    const marks = grades.flatMap((grade) => (grade.marks ? [grade.marks[index]] : []));
    const passed = marks.filter((miss) => miss === null).length;
    const ran = marks.filter((miss) => miss?.cause !== 'build').length;
    const percent = Math.round((100 * passed) / Math.max(marks.length, 1));
    const alike = commonest[index];
    const doubt =
      alike &&
      alike.students >= Math.max(3, NEARLY_ALL * ran) &&
      markup`<span class="failed tag">Check this golden</span> ${alike.students} of ${ran} programs fail it in the same way, with <q>${shorten(alike.got, 60)}</q>.`;
    return markup`<tr><th scope="row">${caseTitle(testCase)}</th><td data-sort="${percent}"><meter max="100" value="${percent}"></meter> ${percent}%</td><td data-sort="${passed}">${passed} of ${marks.length}</td><td>${doubt}</td></tr>`;
  });
  return markup`<table class="plain sortable" id="rates"><thead><tr><th scope="col"><button>Case</button></th><th scope="col"><button>Pass rate</button></th><th scope="col">Passed</th><th scope="col">Warning</th></tr></thead><tbody>${rows}</tbody></table>`;
}
