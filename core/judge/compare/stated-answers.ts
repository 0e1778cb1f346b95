// The verdict under `match: answers`.
import type { Expected } from '../expected';
import type { Run } from '../run';
import type { Tolerances } from '../transcript/settings';
import type { Screens } from './difference';
import { isFormOf } from './english';
import { Phrases, type Occurrence } from './phrases';
import { linesIn, toScreen, type ScreenLine } from './screen';

/** A program that is typed more values than this does not repeat them all beside its answer. */
const MOST_ECHOED = 20;

export interface AnswerProblem {
  problem: 'missing' | 'out-of-order' | 'rival' | 'denied' | 'only-typed';
  answer: string;
  /** The line that shows it, unless the answer is missing or out of order. */
  got?: ScreenLine | undefined;
}

/** What the golden prints, what the program printed, and what was typed. */
interface Sides {
  golden: Phrases;
  printed: Phrases;
  typed: Phrases;
}

export function answerProblem(
  expected: Expected,
  run: Run,
  screens: Screens,
): AnswerProblem | undefined {
  const { answers = [], rivals = [] } = expected;
  const sides = sidesOf(expected, run, screens);
  return (
    firstUnmet(answers, sides.printed, screens.rules) ??
    firstDenied(answers, sides) ??
    firstOnlyTyped(answers, sides) ??
    firstRival(rivals, answers, sides)
  );
}

/** Whether a text has these answers, in order, as whole words and numbers. */
export function firstAbsent(answers: readonly string[], lines: ScreenLine[]): string | undefined {
  return firstUnmet(answers, new Phrases(lines, {}), {})?.answer;
}

function sidesOf(expected: Expected, run: Run, { want, rules }: Screens): Sides {
  // A read ends its line wherever it was seen, so that `Type a number` and `odd` stay two words.
  const got = toScreen(run, (input) => run.inputs[input]?.seen ?? false);
  // A menu that lists every answer before the first read has given none.
  const afterRead = new Phrases(afterFirstRead(want), rules);
  const skipsOpening =
    !expected.readsUnknown && afterRead.find(expected.answers?.[0] ?? '').length > 0;
  return {
    golden: skipsOpening ? afterRead : new Phrases(want, rules),
    printed: new Phrases(skipsOpening ? afterFirstRead(got) : got, rules),
    typed: new Phrases(linesIn(run.inputs.map(({ text }) => text).join('')), rules),
  };
}

function afterFirstRead(lines: readonly ScreenLine[]): ScreenLine[] {
  return lines.slice(lines.findIndex(({ end }) => end === 'input') + 1);
}

function firstUnmet(
  answers: readonly string[],
  printed: Phrases,
  { ignoreLineOrder }: Tolerances,
): AnswerProblem | undefined {
  const reached = new Map<string, number>();
  let from = 0;
  for (const answer of answers) {
    const places = printed.find(answer);
    let next = reached.get(answer) ?? 0;
    const isThere = next < places.length;
    while (!ignoreLineOrder && (places[next]?.at ?? Infinity) < from) next++;
    const place = places[next];
    if (!place) return { problem: isThere ? 'out-of-order' : 'missing', answer };
    reached.set(answer, next + 1);
    from = place.at + place.length;
  }
  return undefined;
}

function isSaid({ line }: Occurrence): boolean {
  return line.end !== 'input';
}

/** `7 is not prime`, where the answer is `prime`. */
function firstDenied(
  answers: readonly string[],
  { golden, printed }: Sides,
): AnswerProblem | undefined {
  for (const answer of new Set(answers)) {
    const [due = [], denied = []] = [golden, printed].map((side) =>
      side.find(answer).filter((place) => place.isDenied && isSaid(place)),
    );
    if (denied.length > due.length) return { problem: 'denied', answer, got: denied.at(-1)?.line };
  }
  return undefined;
}

/** `The larger of 9 and 4 is 4`, where the answer is `9`. */
function firstOnlyTyped(
  answers: readonly string[],
  { golden, printed, typed }: Sides,
): AnswerProblem | undefined {
  const values = typed.values();
  if (values.length > MOST_ECHOED) return undefined;
  const isAnswer = (value: string): boolean =>
    answers.some((answer) => answer.split(' ').includes(value));

  function echoIn(side: Phrases, answer: string): Occurrence | undefined {
    // How much more often a value is said than it was typed.
    const surplus = (value: string): number =>
      side.find(value).filter(isSaid).length - typed.find(value).length;
    const echo = side.find(answer).findLast(isSaid);
    if (!echo || surplus(answer) !== 0 || values.some((value) => surplus(value) < 0))
      return undefined;
    const repeated = values.filter((value) => surplus(value) > 0);
    if (repeated.length === 1 && !isAnswer(repeated[0] as string)) return echo;
    // `The factorial of 1 is 0` states its result after all that was typed.
    const result = side.resultAfter(echo);
    const isAfterAll = values.every((value) =>
      side.find(value).some(({ line, at }) => line === echo.line && at < (result?.at ?? 0)),
    );
    return result && isAfterAll && !isAnswer(result.text) ? echo : undefined;
  }

  for (const answer of new Set(answers)) {
    const echo = typed.find(answer).length > 0 && echoIn(printed, answer);
    if (echo && !echoIn(golden, answer)) return { problem: 'only-typed', answer, got: echo.line };
  }
  return undefined;
}

/** Another case's answer. `7 is prime, not composite` has none, and `You failed!` has `Fail`. */
function firstRival(
  rivals: readonly string[],
  answers: readonly string[],
  { golden, printed, typed }: Sides,
): AnswerProblem | undefined {
  function linesWith(side: Phrases, rival: string): ScreenLine[] {
    const exact = side.find(rival).filter((place) => isSaid(place) && !place.isDenied);
    // In `You need 50 to pass` the word is no verdict, so only a line that says nothing else counts.
    const isForm = (word: string): boolean =>
      word !== rival && isFormOf(word, rival) && !answers.some((answer) => isFormOf(word, answer));
    const forms = rival.length > 2 ? side.loneWords().filter(({ text }) => isForm(text)) : [];
    return [...exact, ...forms].map(({ line }) => line);
  }
  for (const rival of rivals) {
    const lines = linesWith(printed, rival);
    if (lines.length > linesWith(golden, rival).length && typed.find(rival).length === 0)
      return { problem: 'rival', answer: rival, got: lines.at(-1) };
  }
  return undefined;
}
