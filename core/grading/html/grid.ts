import type { Cause } from '../../explain/mistake';
import { groupBy } from '../../support/group-by';
import { finalScore, mainCause, type Grade } from '../grade';
import type { Results } from '../results';
import { markup, type Html } from './html';
import type { ClassMistake } from './tally';
import { caseTitle, mistakeTitle, PHRASES, studentLink } from './titles';

/** Students by cases. A row is one stop for the Tab key; its cells are shortcuts for a mouse. */
export function grid({ cases, grades }: Results, mistakes: readonly ClassMistake[]): Html {
  const rows = grades.map((grade, row) => {
    const { marks, late, override } = grade;
    const cells = marks?.map((miss, index) => {
      if (!miss) return markup`<td class="passed">✓</td>`;
      const [style, sign] = miss.isOnlyPresentation ? ['wording', '≈'] : ['failed', '✗'];
      return markup`<td class="${style}"><a tabindex="-1" href="#s${row}-${index}" title="${PHRASES[miss.cause]}">${sign}</a></td>`;
    });
    const score = finalScore(cases, grade);
    const cause = marks ? PHRASES[mainCause(cases, marks) as Cause] : 'not graded';
    return markup`<tr data-row="${row}"><th scope="row">${studentLink(grades, row)}${late && markup`<small>late</small>`}</th><td data-sort="${score ?? -1}">${score ?? '–'}${override?.score !== undefined && '*'}</td><td class="cause">${cause}</td>${cells}</tr>\n`;
  });
  const option = (title: string, own: readonly number[]): Html =>
    markup`<option data-rows="${own.join()}">${title} (${own.length})</option>`;
  const standings = groupBy(
    grades.flatMap((grade, row) => standingsOf(grade).map((title) => ({ title, row }))),
    ({ title }) => title,
  );
  const heads = cases.map(
    (testCase, index) =>
      markup`<th scope="col"><a tabindex="-1" href="#c${index}"><span>${caseTitle(testCase)}</span></a><button aria-label="Sort by ${caseTitle(testCase)}">↕</button></th>`,
  );
  return markup`<form id="filter"><label>Name <input type="search"></label><label>Show <select><option>everyone</option>${[
    ...standings,
  ].map(([title, own]) =>
    option(
      title,
      own.map(({ row }) => row),
    ),
  )}<optgroup label="Those who made a mistake">${mistakes.map(({ examples, students }) =>
    option(mistakeTitle(examples[0]), [...students.keys()]),
  )}</optgroup></select></label><output></output></form>
<p><small>✓ passed, ≈ the right answer in other wording, ✗ failed, * overridden. Click a mark to see that output, or a case to see its golden.</small></p>
<div class="grid" role="region" aria-labelledby="grid"><table><thead><tr>${[
    'Student',
    'Score',
    'Main cause',
  ].map(
    (title) => markup`<th scope="col"><button>${title}</button></th>`,
  )}${heads}</tr></thead><tbody>${rows}</tbody></table></div>`;
}

function standingsOf({ marks, late, override }: Grade): string[] {
  const misses = marks?.filter((miss) => miss !== null);
  const standings = {
    'not graded': !misses,
    'every case passed': misses?.length === 0,
    'some case failed': misses?.length,
    'only wording': misses?.length && misses.every(({ isOnlyPresentation }) => isOnlyPresentation),
    overridden: override,
    late,
  };
  return Object.entries(standings).flatMap(([title, holds]) => (holds ? title : []));
}
