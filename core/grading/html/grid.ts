import type { Cause } from '../../judge/explain/mistake';
import { finalScore, mainCause, type Grade } from '../grade';
import type { Results } from '../results';
import { markup, type Html } from './html';
import type { ClassMistake } from './tally';
import { caseTitle, mistakeTitle, PHRASES, studentLink } from './titles';

const STANDINGS: Record<string, (grade: Grade) => unknown> = {
  'every case passed': ({ marks }) => marks?.every((miss) => !miss),
  'some case failed': ({ marks }) => marks?.some(Boolean),
  'only wording': ({ marks }) =>
    marks?.some(Boolean) && marks.every((miss) => !miss || miss.isOnlyPresentation),
  'not graded': ({ marks }) => !marks,
  overridden: ({ override }) => override,
  late: ({ late }) => late,
};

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
  const standings = Object.entries(STANDINGS).flatMap(([title, holds]) => {
    const own = grades.flatMap((grade, row) => (holds(grade) ? row : []));
    return own.length > 0 ? option(title, own) : [];
  });
  const made = mistakes.map(({ examples, students }) =>
    option(mistakeTitle(examples[0]), [...students.keys()]),
  );
  const sortable = ['Student', 'Score', 'Main cause'].map(
    (title) => markup`<th scope="col"><button>${title}</button></th>`,
  );
  const heads = cases.map(
    (testCase, index) =>
      markup`<th scope="col"><a tabindex="-1" href="#c${index}"><span>${caseTitle(testCase)}</span></a><button aria-label="Sort by ${caseTitle(testCase)}">↕</button></th>`,
  );
  return markup`<form id="filter"><label>Name <input type="search"></label><label>Show <select><option>everyone</option>${standings}<optgroup label="Those who made a mistake">${made}</optgroup></select></label><output></output></form>
<p><small>✓ passed, ≈ the right answer in other wording, ✗ failed, * overridden. Click a mark to see that output, or a case to see its golden.</small></p>
<div class="grid" role="region" aria-labelledby="grid"><table><thead><tr>${sortable}${heads}</tr></thead><tbody>${rows}</tbody></table></div>`;
}
