import { shorten } from '../../judge/report/show-mistake';
import { count } from '../../support/words';
import { formatDialogue } from '../../judge/transcript/format';
import { passRate, pointsOf } from '../grade';
import type { Results } from '../results';
import { markup, type Html } from './html';
import type { ClassMistake } from './tally';
import { caseTitle, mistakeTitle, studentLink } from './titles';

const MOST_GOLDEN_CHARACTERS = 10_000;

/** The hardest first. Each unfolds to who failed it and why, and to its golden. */
export function eachCase({ cases, grades }: Results, mistakes: readonly ClassMistake[]): Html {
  const graded = grades.filter(({ marks }) => marks).length;
  const rows = cases.map((testCase, index) => {
    const { golden } = testCase;
    const { passed, isSuspect } = passRate(grades, index);
    const reasons = mistakes
      .map(({ examples, students }, rank) => ({
        title: markup`<a href="#m${rank}">${mistakeTitle(examples[0])}</a>`,
        rows: [...students].flatMap(([row, indexes]) => (indexes.includes(index) ? row : [])),
      }))
      .filter(({ rows }) => rows.length > 0)
      .sort((a, b) => b.rows.length - a.rows.length)
      .map(
        ({ title, rows }) =>
          markup`<li>${count(rows.length, 'student')}: ${title}<p class="names">${rows.map((row) => studentLink(grades, row, index))}</p></li>`,
      );
    const doubt =
      isSuspect && markup` <span class="failed tag">Almost nobody passes: check this golden</span>`;
    const dialogue = formatDialogue({
      ...golden,
      output: shorten(golden.output, MOST_GOLDEN_CHARACTERS),
      inputs: golden.inputs.filter(({ at }) => at < MOST_GOLDEN_CHARACTERS),
    });
    const html = markup`<details class="case" id="c${index}"><summary><meter max="${graded || 1}" value="${passed}"></meter> <small>${passed} of ${graded} pass</small> <span>${caseTitle(testCase)}${doubt}</span></summary><p><small>${golden.label}, worth ${count(pointsOf(testCase), 'point')}</small></p><pre>${shorten(dialogue.join('\n'), MOST_GOLDEN_CHARACTERS)}</pre><ul>${reasons}</ul></details>`;
    return { passed, html };
  });
  return markup`${rows.sort((a, b) => a.passed - b.passed).map(({ html }) => html)}`;
}
