import type { Case } from '../../check/cases';
import { groupByMistake } from '../../report/mistakes';
import { count } from '../../support/words';
import { isVisible, labelOf, missesOf, scoreOf, totalPoints, type Grade } from '../grade';
import { explanation } from './explanation';
import { markup, type Html } from './html';

function shortName(testCase: Case): string {
  const { name } = testCase.golden;
  return name.slice(name.indexOf('/') + 1) + (isVisible(testCase) ? '' : ' (hidden)');
}

/** Students by cases. A row is one stop for the Tab key; its cells are shortcuts for a mouse. */
export function grid(cases: readonly Case[], grades: readonly Grade[]): Html {
  const rows = grades.map(({ student, outcomes, late }, row) => {
    const cells = outcomes?.map((miss, index) =>
      miss
        ? markup`<td class="failed"><a tabindex="-1" href="#s${row}-${miss.cause === 'build' ? 0 : index}" title="${miss.cause}">✗</a></td>`
        : markup`<td class="passed">✓</td>`,
    );
    return markup`<tr><th scope="row"><a href="#s${row}">${labelOf(student)}</a>${late && markup` <small>late</small>`}</th><td>${
      outcomes ? scoreOf(cases, outcomes) : '–'
    }</td>${cells ?? markup`<td colspan="${cases.length}">not graded</td>`}</tr>\n`;
  });
  const heads = cases.map(
    (testCase) => markup`<th scope="col"><span>${shortName(testCase)}</span></th>`,
  );
  return markup`<div class="grid" role="region" aria-labelledby="grid" tabindex="0"><table><thead><tr><th scope="col">Student</th><th scope="col">Score</th>${heads}</tr></thead><tbody>${rows}</tbody></table></div>`;
}

/** Each student's failures: the first of each mistake in full, and its repeats folded away. */
export function details(cases: readonly Case[], grades: readonly Grade[]): Html {
  return markup`${grades.map(({ student, outcomes, problem, notes }, row) => {
    const misses = missesOf(cases, outcomes);
    const show = (miss: (typeof misses)[0]): Html =>
      markup`<div id="s${row}-${miss.index}"><h4>${miss.cause === 'build' ? 'The build' : shortName(miss.testCase)}${miss.line && markup` <small>line ${miss.line}</small>`}</h4>${explanation(miss)}</div>`;
    const mistakes = groupByMistake(misses).map(([first, ...rest]) => [
      show(first),
      rest.length > 0 &&
        first.cause !== 'build' &&
        markup`<details><summary>The same mistake in ${count(rest.length, 'more case')}</summary>${rest.map(show)}</details>`,
    ]);
    const score = outcomes ? `${scoreOf(cases, outcomes)} of ${totalPoints(cases)}` : 'not graded';
    return markup`<section class="student" id="s${row}" tabindex="-1"><h3>${labelOf(student)} <small>${score}</small></h3>${[
      problem,
      ...notes,
    ].map((note) => note && markup`<p>${note}</p>`)}${mistakes}</section>\n`;
  })}`;
}
