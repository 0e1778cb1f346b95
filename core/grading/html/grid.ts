import type { Case } from '../../judge/case';
import type { Cause } from '../../judge/explain/mistake';
import { PHRASES } from '../../judge/report/phrases';
import { finalScore, mainCause, type Grade, type Miss } from '../grade';
import type { Results } from '../results';
import { rowTitle } from './class-mistakes';
import { markup, type Html } from './markup';
import type { ClassMistake } from './tally';
import { caseTitle, studentLink } from './titles';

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
export function renderGrid(results: Results, mistakes: readonly ClassMistake[]): Html {
  return markup`${renderFilter(results, mistakes)}
<p class="filtered"></p>
<p><small>✓ passed, ≈ the right answer in other wording, ✗ failed, * overridden. <span class="on-screen">Click a mark to see that output, or a case to see its golden.</span></small></p>
<div class="grid" role="region" aria-labelledby="grid" tabindex="0"><table>
<thead><tr>
<th scope="col" data-column="student"><button>Student</button></th>
<th scope="col" data-column="score"><button>Score</button></th>
<th scope="col" data-column="cause" class="cause"><button>Main cause</button></th>
${results.cases.map(renderCaseHead)}
</tr></thead>
<tbody>${results.grades.map((grade, row) => renderRow(grade, row, results))}</tbody>
</table></div>`;
}

function renderFilter({ cases, grades }: Results, mistakes: readonly ClassMistake[]): Html {
  const option = (value: string, title: string, rows: readonly number[]): Html =>
    markup`<option value="${value}" data-rows="${rows.join()}">${title} (${rows.length})</option>`;
  const byStanding = Object.entries(STANDINGS).flatMap(([title, holds]) => {
    const rows = grades.flatMap((grade, row) => (holds(grade) ? row : []));
    return rows.length > 0 ? option(title, title, rows) : [];
  });
  const byMistake = mistakes.map((mistake) =>
    option(mistake.id, rowTitle(mistake, cases), [...mistake.students.keys()]),
  );
  return markup`<form id="filter" autocomplete="off">
<label>Name <input type="search" name="name"></label>
<label>Show <select name="group"><option value="">everyone</option>${byStanding}<optgroup label="Those who made a mistake">${byMistake}</optgroup></select></label>
<output></output>
</form>`;
}

function renderCaseHead(testCase: Case, index: number): Html {
  const title = caseTitle(testCase);
  const link = markup`<a tabindex="-1" href="#c${index}"><span>${title}</span></a>`;
  return markup`<th scope="col" data-column="${testCase.golden.name}">${link}<button aria-label="Sort by ${title}">↕</button></th>`;
}

function renderRow(grade: Grade, row: number, { cases, grades }: Results): Html {
  const { marks, late, override } = grade;
  const score = finalScore(cases, grade);
  const cause = marks ? PHRASES[mainCause(cases, marks) as Cause] : 'not graded';
  return markup`<tr data-row="${row}">
<th scope="row">${studentLink(grades, row)}${late && markup`<small>late</small>`}</th>
<td data-sort="${score ?? -1}">${score ?? '–'}${override?.score !== undefined && '*'}</td>
<td class="cause">${cause}</td>
${marks?.map((miss, index) => renderMark(miss, `#s${row}-${index}`))}
</tr>`;
}

function renderMark(miss: Miss | null, target: string): Html {
  if (!miss) return markup`<td class="passed">✓</td>`;
  const style = miss.isOnlyPresentation ? 'wording' : 'failed';
  const sign = miss.isOnlyPresentation ? '≈' : '✗';
  return markup`<td class="${style}"><a tabindex="-1" href="${target}" title="${PHRASES[miss.cause]}">${sign}</a></td>`;
}
