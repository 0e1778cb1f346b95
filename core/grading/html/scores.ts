import { count } from '../../support/words';
import { sum } from '../grade';
import { markup, type Html } from './markup';

const BANDS = 10;
const TALLEST_BAR_REM = 6;

export function meanOf(scores: readonly number[]): number {
  return Number((sum(scores) / Math.max(scores.length, 1)).toFixed(2));
}

export function medianOf(scores: readonly number[]): number {
  const middle = (scores.length - 1) / 2;
  const sorted = scores.toSorted((a, b) => a - b);
  return meanOf(sorted.slice(Math.floor(middle), Math.ceil(middle) + 1));
}

/** How many students scored in each tenth, full marks apart. */
export function renderSpread(scores: readonly number[], maxScore: number): Html {
  const bandOf = (score: number): number =>
    score >= maxScore ? BANDS : Math.floor((BANDS * score) / maxScore + 1e-9);
  const counts = Array.from(
    { length: BANDS + 1 },
    (_, band) => scores.filter((score) => bandOf(score) === band).length,
  );
  const most = Math.max(1, ...counts);
  const bars = counts.map((students, band) => {
    const label = band === BANDS ? '100%' : `${10 * band}–${10 * band + 9}%`;
    const height = ((TALLEST_BAR_REM * students) / most).toFixed(2);
    const bar = markup`<span style="border-top-width:${height}rem"></span>`;
    return markup`<li aria-label="${label}: ${count(students, 'student')}"><b>${students}</b>${bar}<small>${label}</small></li>`;
  });
  return markup`<ol class="spread">${bars}</ol>`;
}
