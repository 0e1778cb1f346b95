import type { Case } from '../../judge/case';
import type { Row } from '../../judge/compare/side-by-side';
import { listMistakes } from '../../judge/report/list-mistakes';
import { digest } from '../cache/digest';
import { finalScore, totalPoints, type Grade } from '../grade';
import type { GradedSolution } from '../grade-solution';
import { labelOf } from '../lms/submission';
import { markup, type Html } from './markup';
import { mistakesIn } from './tally';
import { renderAsTerminal, renderExplanation } from './terminal-text';
import { caseTitle } from './titles';

/** One student's mistakes, source and output. `templateIds` names the outputs that the page has already. */
export function renderStudent(
  cases: readonly Case[],
  grade: Grade,
  row: number,
  graded: GradedSolution | undefined,
  templateIds: Set<string>,
): Html {
  const { student, marks, problem, notes, remarks = [], override } = grade;
  const points = finalScore(cases, grade);
  const score = points === undefined ? 'not graded' : `${points} of ${totalPoints(cases)}`;
  const overridden = override && `From overrides.csv. ${override.comment}`;
  const paragraphs = [overridden, problem, ...notes, ...remarks].filter(Boolean);

  // Many students print the same, and a page with every table laid out would be slow to open.
  const outputs = cases.flatMap((testCase, index) => {
    if (!marks || !graded?.details[index]) return [];
    const output = renderOutput(graded, index);
    const id = `t${digest([output.markup]).slice(0, 12)}`;
    const template = !templateIds.has(id) && markup`<template id="${id}">${output}</template>`;
    templateIds.add(id);
    const whose = markup`: the output of <b>${labelOf(student)}</b> <a href="#c${index}">Who else failed it</a>`;
    return markup`${template}<details id="s${row}-${index}" data-template="${id}"><summary>${caseTitle(testCase)}<span class="whose">${whose}</span></summary></details>`;
  });

  return markup`<section class="student" id="s${row}" tabindex="-1">
<h3>${labelOf(student)} <small>${score}</small></h3>
${paragraphs.map((text) => markup`<p>${text}</p>`)}
${marks && graded && renderMistakes(cases, graded)}
${renderFolded('Source', Object.entries(graded?.sources ?? {}).map(renderSource))}
${renderFolded('Output beside the golden', outputs)}
</section>\n`;
}

function renderMistakes(cases: readonly Case[], { details }: GradedSolution): Html | false {
  const failed = cases.flatMap(({ golden }, index) => {
    const detail = details[index];
    return detail ? { ...detail, name: golden.name, file: golden.label } : [];
  });
  if (failed.length === 0) return false;
  return renderAsTerminal((paint) => {
    const paragraphs = listMistakes(failed, paint, true);
    return paragraphs.flatMap((lines) => [...lines, '']).slice(0, -1);
  });
}

/** What a mark leads to. A compiler's error or a crash's trace is no part of the output, so it comes first. */
function renderOutput(graded: GradedSolution, index: number): Html {
  const { hint, difference } = graded.details[index] ?? {};
  const ofRun = mistakesIn(graded, index).filter(({ kind }) => kind === 'run');
  const why = ofRun.length > 0 ? ofRun.map(renderExplanation) : markup`<p>${hint}</p>`;
  return markup`${why}${difference && renderSideBySide(difference)}`;
}

function renderSideBySide(rows: readonly Row[]): Html {
  const lines = rows.map(({ isSame, expected, got }) => {
    const cells = [renderCell(expected, !isSame && 'passed'), renderCell(got, !isSame && 'failed')];
    return markup`<tr>${cells}`;
  });
  return markup`<table class="sides"><tr><th scope="col">Golden<th scope="col">This program${lines}</table>`;
}

function renderCell(text: string | undefined, style: string | false): Html {
  if (text === undefined) return markup`<td class="absent">`;
  if (!style) return markup`<td>${text}`;
  const withSpacesShown = text.replace(/ {1,80}$/, (spaces) => '·'.repeat(spaces.length));
  return markup`<td class="${style}">${withSpacesShown}`;
}

function renderSource([name, text]: [string, string]): Html {
  const lines = text
    .trimEnd()
    .split('\n')
    .map((line, index) => `${String(index + 1).padStart(4)}  ${line.replaceAll('\t', '    ')}`);
  return markup`<details><summary>${name}</summary><pre class="source">${lines.join('\n')}</pre></details>`;
}

function renderFolded(title: string, parts: readonly Html[]): Html | false {
  return parts.length > 0 && markup`<div class="folded"><b>${title}</b>${parts}</div>`;
}
