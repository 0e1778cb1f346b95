import { createHash } from 'node:crypto';
import { suiteOf } from '../../judge/report/report';
import { count } from '../../support/words';
import { scoresOf, totalPoints } from '../grade';
import type { Results } from '../results';
import SCRIPT from './browser.js?raw';
import { classMistakes } from './class-mistakes';
import { decided } from './decided';
import { eachCase } from './each-case';
import { grid } from './grid';
import { Html, markup } from './html';
import STYLE from './report.css?raw';
import { meanOf, spread } from './spread';
import { studentSection } from './student';
import { tallyOf } from './tally';
import { studentLink } from './titles';
import { whatIf } from './what-if';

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
  const { cases, grades, ignored, gradedOf, absent, versions } = results;
  const title = suiteOf(cases[0]?.golden.name ?? '');
  const maxScore = totalPoints(cases);
  const scores = scoresOf(cases, grades).sort((a, b) => a - b);
  const median = meanOf(scores.slice((scores.length - 1) >> 1, (scores.length >> 1) + 1));
  const problems = [
    ...grades.flatMap(({ problem, override }, row) =>
      problem && override?.score === undefined
        ? markup`<li>${studentLink(grades, row)}– ${problem}</li>`
        : [],
    ),
    ...ignored.map((note) => markup`<li>${note}</li>`),
  ];
  const heading = (id: keyof typeof SECTIONS): Html =>
    markup`<h2 id="${id}" tabindex="-1">${SECTIONS[id]}</h2>`;
  const mistakes = tallyOf(results);

  yield markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash('sha256').update(SCRIPT).digest('base64')}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}: class report</title>
<style>${new Html(STYLE)}</style>
</head>
<body>
<nav aria-label="Sections">${Object.entries(SECTIONS).map(([id, name]) => markup`<a href="#${id}">${name}</a>`)}</nav>
<main>
<h1>Class report: ${title}</h1>
<p>${count(scores.length, 'student')} graded on ${count(cases.length, 'case')}, out of ${maxScore}.${scores.length > 0 && ` Mean ${meanOf(scores)}, median ${median}.`}${versions.length > 0 && ` Run with ${versions.join(', ')}.`} This page shows hidden cases too: it is not for students.</p>
${problems.length > 0 && markup`<h2>Not graded</h2><ul>${problems}</ul>`}
${absent.length > 0 && markup`<h2>In the gradebook, but handed in nothing</h2><p id="absent">${absent.join('; ')}</p>`}
${heading('scores')}${spread(scores, maxScore)}
${heading('mistakes')}${classMistakes(mistakes, grades)}
${heading('decisions')}${decided(results)}
${heading('cases')}${eachCase(results, mistakes)}
${heading('terms')}${whatIf(results)}
${heading('grid')}${grid(results, mistakes)}
${heading('students')}
`.markup;
  const written = new Set<string>();
  for (const [row, grade] of grades.entries())
    yield studentSection(cases, grade, row, gradedOf(grade), written).markup;
  yield `</main>\n<script>${SCRIPT}</script>\n</body>\n</html>\n`;
}
