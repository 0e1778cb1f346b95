import type { Case } from '../../check/cases';
import { groupBy } from '../../support/group-by';
import { mainCause, scoreOf, type Grade } from '../grade';
import { labelOf } from '../lms/submission';
import { caseTitle } from './case-rates';
import { markup, type Html } from './html';

/** Students by cases. A row is one stop for the Tab key; its cells are shortcuts for a mouse. */
export function grid(cases: readonly Case[], grades: readonly Grade[]): Html {
  const rows = grades.map((grade, row) => {
    const { student, marks, late } = grade;
    const cells = marks?.map((miss, index) => {
      if (!miss) return markup`<td class="passed">✓</td>`;
      const [style, sign] = miss.isOnlyPresentation ? ['wording', '≈'] : ['failed', '✗'];
      return markup`<td class="${style}"><a tabindex="-1" href="#s${row}-${index}" title="${miss.cause}">${sign}</a></td>`;
    });
    const score = marks && scoreOf(cases, marks);
    return markup`<tr data-row="${row}" data-tags="${tagsOf(grade).join('|')}"><th scope="row"><a href="#s${row}">${labelOf(student)}</a>${late && markup` <small>late</small>`}</th><td data-sort="${score ?? -1}">${
      score ?? '–'
    }</td><td>${marks ? mainCause(cases, marks) : 'not graded'}</td>${cells}</tr>\n`;
  });
  const tags = [...groupBy(grades.flatMap(tagsOf), String)].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  const heads = cases.map(
    (testCase) => markup`<th scope="col"><button><span>${caseTitle(testCase)}</span></button></th>`,
  );
  return markup`<form id="filter"><label>Name <input type="search"></label><label>Show <select><option value="">everyone</option>${tags.map(
    ([tag, { length }]) => markup`<option value="${tag}">${tag} (${length})</option>`,
  )}</select></label><output></output></form>
<p><small>✓ passed, ≈ the right answer in other wording, ✗ failed. Click a heading to sort, or a mark to see that output.</small></p>
<div class="grid" role="region" aria-labelledby="grid"><table class="sortable"><thead><tr>${[
    'Student',
    'Score',
    'Main cause',
  ].map(
    (title) => markup`<th scope="col"><button>${title}</button></th>`,
  )}${heads}</tr></thead><tbody>${rows}</tbody></table></div>`;
}

/** What the filter can choose a student by. */
function tagsOf({ marks, late }: Grade): string[] {
  const misses = marks?.filter((miss) => miss !== null);
  const standing = !misses ? 'not graded' : misses.length === 0 ? 'full marks' : 'some case failed';
  const isWordingOnly =
    misses?.length && misses.every(({ isOnlyPresentation }) => isOnlyPresentation);
  return [
    standing,
    ...(isWordingOnly ? ['only wording'] : []),
    ...(late ? ['late'] : []),
    ...new Set(misses?.map(({ cause }) => cause)),
  ];
}
