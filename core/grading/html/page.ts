import { createHash } from 'node:crypto';
import { suiteOf } from '../../judge/report/report';
import { count } from '../../support/words';
import { scoresOf, totalPoints } from '../grade';
import type { Results } from '../results';
import SCRIPT from './browser.js?raw';
import { renderRanking } from './class-mistakes';
import { renderDecisions } from './decisions';
import { renderCases } from './each-case';
import { renderGrid } from './grid';
import { Html, markup } from './markup';
import STYLE from './report.css?raw';
import { meanOf, medianOf, renderSpread } from './scores';
import { renderStudent } from './student';
import { rankMistakes } from './tally';
import { studentLink } from './titles';
import { renderOtherTerms } from './what-if';

const SECTIONS = {
  scores: 'Scores',
  mistakes: 'What went wrong',
  decisions: 'Your decisions',
  cases: 'Each case',
  terms: 'On other terms',
  grid: 'Students by cases',
  students: 'Each student',
};

/** The class report, in pieces: one file, with nothing to fetch, and no script but ours. */
export function* reportPage(results: Results): Generator<string> {
  const { cases, grades, gradedOf, absent, advice } = results;
  const title = suiteOf(cases[0]?.golden.name ?? '');
  const scriptHash = createHash('sha256').update(SCRIPT).digest('base64');
  const links = Object.entries(SECTIONS).map(([id, name]) => markup`<a href="#${id}">${name}</a>`);
  const heading = (id: keyof typeof SECTIONS): Html =>
    markup`<h2 id="${id}" tabindex="-1">${SECTIONS[id]}</h2>`;
  const mistakes = rankMistakes(results);

  yield markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}: class report</title>
<style>${new Html(STYLE)}</style>
</head>
<body>
<nav aria-label="Sections">${links}</nav>
<main>
<h1>Class report: ${title}</h1>
<p>${summarise(results)}</p>
${advice.map((text) => markup`<p class="advice wording">${text}</p>`)}
${renderNotGraded(results)}
${renderRemarks(results)}
${absent.length > 0 && markup`<h2>In the gradebook, but handed in nothing</h2><p id="absent">${absent.join('; ')}</p>`}
${heading('scores')}${renderSpread(scoresOf(cases, grades), totalPoints(cases))}
${heading('mistakes')}${renderRanking(results, mistakes)}
${heading('decisions')}${renderDecisions(results)}
${heading('cases')}${renderCases(results, mistakes)}
${heading('terms')}${renderOtherTerms(results)}
${heading('grid')}${renderGrid(results, mistakes)}
${heading('students')}<p class="filtered"></p>
`.markup;
  const templateIds = new Set<string>();
  for (const [row, grade] of grades.entries())
    yield renderStudent(cases, grade, row, gradedOf(grade), templateIds).markup;
  yield `</main>\n<script>${SCRIPT}</script>\n</body>\n</html>\n`;
}

function summarise({ cases, grades, versions }: Results): string {
  const scores = scoresOf(cases, grades);
  const sentences = [
    `${count(scores.length, 'student')} graded on ${count(cases.length, 'case')}, out of ${totalPoints(cases)}.`,
    scores.length > 0 && `Mean ${meanOf(scores)}, median ${medianOf(scores)}.`,
    versions.length > 0 && `Run with ${versions.join(', ')}.`,
    'This page shows hidden cases too: it is not for students.',
  ];
  return sentences.filter(Boolean).join(' ');
}

function renderRemarks({ grades }: Results): Html | false {
  const items = grades.flatMap(({ remarks = [] }, row) =>
    remarks.map((remark) => markup`<li>${studentLink(grades, row)}– ${remark}</li>`),
  );
  return items.length > 0 && markup`<h2>Worth a look</h2><ul id="remarks">${items}</ul>`;
}

function renderNotGraded({ grades, ignored }: Results): Html | false {
  const students = grades.flatMap(({ problem, override }, row) =>
    problem && override?.score === undefined ? markup`${studentLink(grades, row)}– ${problem}` : [],
  );
  const items = [...students, ...ignored].map((item) => markup`<li>${item}</li>`);
  return items.length > 0 && markup`<h2>Not graded</h2><ul>${items}</ul>`;
}
