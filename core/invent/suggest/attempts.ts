// Which inputs to try on the model.
import { isVisible } from '../../judge/golden';
import { pick, seededRandom } from '../../runtime/random';
import type { Derive } from '../derive';
import type { Clues } from './clues';
import { departuresOf, RISK, riskOf } from './departures';
import { NO_NUMBER, NUMBER, numbersIn, textOf, type Line } from './lines';
import { mutate } from './mutate';
import { following, type Played, type Reply } from './play';
import type { Inventing } from './suggestion';

const TRIES_FOR_EACH_RUN = 20;
const SHARE_OF_FAR_INPUTS = 0.25;

/** A golden as the model plays it, from which new cases are made. */
export type Parent = Played & { derive: Derive };

export interface Attempt {
  parent: Parent;
  reply: Reply;
}

/** The goldens' lines after a few random changes. */
export function randomAttempts(
  parents: readonly Parent[],
  { constants, words }: Clues,
  { runs, seed }: Inventing,
): Attempt[] {
  const random = seededRandom(seed);
  const isWorthTrying = sieveFor(parents, runs * SHARE_OF_FAR_INPUTS);
  const attempts: Attempt[] = [];
  for (let left = runs * TRIES_FOR_EACH_RUN; left > 0 && attempts.length < runs; left--) {
    const parent = pick(random, parents);
    const goldens = lendersTo(parent, parents);
    const printed = numbersIn(parent.run.output);
    const lines = mutate(parent.lines, { constants, words, random, goldens, printed });
    if (!isWorthTrying(lines)) continue;
    const reply = following(lines, parent, goldens.flat(), seededRandom(`${seed} ${left}`));
    attempts.push({ parent, reply });
  }
  return attempts;
}

/** Each golden with one value changed. Every prompt gets every value before any is tried again in another golden. */
export function* singleChanges(
  parents: readonly Parent[],
  clues: Clues,
  seed: string,
): Generator<Attempt> {
  const visibleFirst = parents.toSorted(
    (a, b) => Number(isVisible(b.testCase)) - Number(isVisible(a.testCase)),
  );
  const timesTried = new Map<string, number>();
  const changes = visibleFirst.flatMap((parent) =>
    parent.lines.flatMap((line, at) =>
      otherTextsFor(line.text, clues).map((text, rank) => {
        const key = `${line.place}\n${text}`;
        const earlier = timesTried.get(key) ?? 0;
        timesTried.set(key, earlier + 1);
        return { parent, at, changed: { ...line, text }, earlier, rank };
      }),
    ),
  );
  changes.sort((a, b) => a.earlier - b.earlier || a.rank - b.rank);
  for (const { parent, at, changed } of changes) {
    const lines = parent.lines.with(at, changed);
    const pool = lendersTo(parent, parents).flat();
    yield { parent, reply: following(lines, parent, pool, seededRandom(seed)) };
  }
}

/** What a branch of the model may be waiting for, the likeliest first. */
function otherTextsFor(text: string, { constants, words }: Clues): string[] {
  const [number] = numbersIn(text);
  const edges = [0, 1, -1].flatMap((step) => constants.map((constant) => constant + step));
  const values = number === undefined ? [] : [0, -1, 99_999, number + 1, ...edges];
  const withValues = values.flatMap((value) =>
    [...text.matchAll(NUMBER)].slice(0, 5).map(({ 0: old, index }) => {
      const written = value.toFixed(old.split('.')[1]?.length);
      return text.slice(0, index) + written + text.slice(index + old.length);
    }),
  );
  // In `add milk`, the command changes and its argument stays.
  const withWords = words.flatMap((word) => [word, text.replace(/^\S+(?= )/, () => word)]);
  const odd = [NO_NUMBER, '', text.replace(/(?<= )\S+$/, NO_NUMBER)];
  const all = [...withValues.slice(0, 3), ...odd, ...withWords, ...withValues];
  return [...new Set(all)].filter((other) => other !== text);
}

/** The goldens whose lines may be borrowed. Nothing of a hidden one goes into a case that students will see. */
function lendersTo(parent: Parent, parents: readonly Parent[]): Line[][] {
  return parents
    .filter(({ testCase }) => isVisible(testCase) || !isVisible(parent.testCase))
    .map(({ lines }) => lines);
}

/** Lets each input through once, unless it is a golden's or breaks the goldens' layout. */
export function sieveFor(
  parents: readonly Played[],
  mostFar = Infinity,
): (lines: Line[]) => boolean {
  const goldens = parents.map(({ lines }) => lines);
  const seen = new Set(goldens.map(textOf));
  let far = 0;
  return (lines) => {
    const risk = riskOf(departuresOf(lines, goldens));
    if (risk === RISK.broken || seen.has(textOf(lines))) return false;
    seen.add(textOf(lines));
    if (risk < RISK.high) return true;
    if (far >= mostFar) return false;
    far++;
    return true;
  };
}
