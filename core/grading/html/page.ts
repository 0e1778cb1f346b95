import type { Case } from '../../check/cases';
import { suiteOf } from '../../report/report';
import { count } from '../../support/words';
import { labelOf, scoresOf, totalPoints, type Grade } from '../grade';
import { classMistakes } from './class-mistakes';
import { Html, markup } from './html';
import STYLE from './report.css?raw';
import { spread } from './spread';
import { details, grid } from './students';

/** The class report: one file, with no script and nothing to fetch. */
export function reportPage(
  cases: readonly Case[],
  grades: readonly Grade[],
  ignored: readonly string[],
): string {
  const title = suiteOf(cases[0]?.golden.name ?? '');
  const maxScore = totalPoints(cases);
  const scores = scoresOf(cases, grades).sort((a, b) => a - b);
  const round = (value: number): number => Number(value.toFixed(2));
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  const median = ((scores[(scores.length - 1) >> 1] ?? 0) + (scores[scores.length >> 1] ?? 0)) / 2;
  const problems = [
    ...grades.flatMap(({ student, problem }, row) =>
      problem ? markup`<li><a href="#s${row}">${labelOf(student)}</a>: ${problem}</li>` : [],
    ),
    ...ignored.map((note) => markup`<li>${note}</li>`),
  ];

  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}: class report</title>
<style>${new Html(STYLE)}</style>
</head>
<body>
<nav aria-label="Sections"><a href="#scores">Scores</a><a href="#mistakes">What went wrong</a><a href="#grid">Students by cases</a><a href="#students">Each student</a></nav>
<main>
<h1>Class report: ${title}</h1>
<p>${count(scores.length, 'student')} graded on ${count(cases.length, 'case')}, out of ${maxScore}.${scores.length > 0 && ` Mean ${round(mean)}, median ${round(median)}.`} This page shows hidden cases too: it is not for students.</p>
${problems.length > 0 && markup`<h2>Not graded</h2><ul>${problems}</ul>`}
<h2 id="scores" tabindex="-1">Scores</h2>
${spread(scores, maxScore)}
<h2 id="mistakes" tabindex="-1">What went wrong</h2>
${classMistakes(cases, grades)}
<h2 id="grid" tabindex="-1">Students by cases</h2>
${grid(cases, grades)}
<h2 id="students" tabindex="-1">Each student</h2>
${details(cases, grades)}
</main>
</body>
</html>
`.markup;
}
