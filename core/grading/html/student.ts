import type { Case } from '../../judge/case';
import type { Row } from '../../judge/compare/side-by-side';
import { listMistakes } from '../../judge/report/list-mistakes';
import { finalScore, totalPoints, type Grade } from '../grade';
import type { GradedSolution } from '../grade-solution';
import { labelOf } from '../lms/submission';
import { digest } from '../cache/digest';
import { asInTerminal } from './explanation';
import { markup, type Html } from './html';
import { caseTitle } from './titles';

/** One student's mistakes, source and output. `written` holds the outputs that the page has already. */
export function studentSection(
  cases: readonly Case[],
  grade: Grade,
  row: number,
  graded: GradedSolution | undefined,
  written: Set<string>,
): Html {
  const { student, marks, problem, notes, override } = grade;
  const failed = cases.flatMap((testCase, index) => {
    const detail = marks && graded?.details[index];
    const { name, label: file } = testCase.golden;
    return detail ? { ...detail, name, file, title: caseTitle(testCase), index } : [];
  });
  // Many students print the same, and a page with every table laid out would be slow to open.
  const outputs = failed.map(({ index, title, difference, hint }) => {
    const id = `t${digest([JSON.stringify([difference, hint])]).slice(0, 12)}`;
    const template =
      !written.has(id) &&
      markup`<template id="${id}"><p>${hint}</p>${difference && sideBySideTable(difference)}</template>`;
    written.add(id);
    return markup`${template}<details id="s${row}-${index}" data-template="${id}"><summary>${title}<span class="whose">: the output of <b>${labelOf(student)}</b> <a href="#c${index}">Who else failed it</a></span></summary></details>`;
  });
  const sources = Object.entries(graded?.sources ?? {}).map(
    ([name, text]) =>
      markup`<details><summary>${name}</summary><pre class="source">${numbered(text)}</pre></details>`,
  );
  const points = finalScore(cases, grade);
  const score = points === undefined ? 'not graded' : `${points} of ${totalPoints(cases)}`;
  const mistakes =
    failed.length > 0 &&
    asInTerminal((paint) =>
      listMistakes(failed, paint, true)
        .flatMap((lines) => [...lines, ''])
        .slice(0, -1),
    );
  const remarks = [override && `From overrides.csv. ${override.comment}`, problem, ...notes];
  const folded = (title: string, all: readonly Html[]): Html | false =>
    all.length > 0 && markup`<div class="folded"><b>${title}</b>${all}</div>`;
  return markup`<section class="student" id="s${row}" tabindex="-1"><h3>${labelOf(student)} <small>${score}</small></h3>
${remarks.map((remark) => remark && markup`<p>${remark}</p>`)}${mistakes}
${folded('Source', sources)}${folded('Output beside the golden', outputs)}</section>\n`;
}

function sideBySideTable(rows: readonly Row[]): Html {
  const cell = (text: string | undefined, style: string): Html =>
    text === undefined
      ? markup`<td class="absent">`
      : markup`<td${style && markup` class="${style}"`}>${style ? text.replace(/ {1,80}$/, (spaces) => '·'.repeat(spaces.length)) : text}`;
  return markup`<table class="sides"><tr><th scope="col">Golden<th scope="col">This program${rows.map(
    ({ isSame, expected, got }) =>
      markup`<tr>${cell(expected, isSame ? '' : 'passed')}${cell(got, isSame ? '' : 'failed')}`,
  )}</table>`;
}

function numbered(source: string): string {
  return source
    .trimEnd()
    .split('\n')
    .map((line, index) => `${String(index + 1).padStart(4)}  ${line.replaceAll('\t', '    ')}`)
    .join('\n');
}
