import { count } from '../../support/words';
import { sum } from '../grade';
import { markup, type Html } from './html';

const BANDS = 10;

export function meanOf(scores: readonly number[]): number {
  return Number((sum(scores) / Math.max(scores.length, 1)).toFixed(2));
}

/** How many students scored in each tenth, full marks apart. */
export function spread(scores: readonly number[], maxScore: number): Html {
  const bandOf = (score: number): number =>
    score >= maxScore ? BANDS : Math.floor((BANDS * score) / maxScore + 1e-9);
  const counts = Array.from(
    { length: BANDS + 1 },
    (_, band) => scores.filter((score) => bandOf(score) === band).length,
  );
  const most = Math.max(1, ...counts);
  return markup`<ol class="spread">${counts.map((students, band) => {
    const label = band === BANDS ? '100%' : `${10 * band}–${10 * band + 9}%`;
    return markup`<li aria-label="${label}: ${count(students, 'student')}"><b>${students}</b><span style="border-top-width:${((6 * students) / most).toFixed(2)}rem"></span>${label}</li>`;
  })}</ol>`;
}
