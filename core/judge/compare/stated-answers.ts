// The verdict under `match: answers`.
import type { Run } from '../run';
import type { Tolerances } from '../transcript/settings';
import { groupBy } from '../../support/group-by';
import type { Exchange } from '../transcript/transcript';
import { areClose, comparesNumbers } from './close-numbers';
import type { Screens } from './difference';
import type { Expected } from '../expected';
import { withoutColours } from './normalisers';
import type { ScreenLine } from './screen';
import { tokensOf, type Token } from './tokens';

type Printed = Token & { line: ScreenLine };

export interface AnswerProblem {
  problem: 'missing' | 'out-of-order' | 'rival';
  answer: string;
  /** The line in which a rival stands. */
  got?: ScreenLine;
}

export function answerProblem(
  expected: Expected,
  run: Run,
  { want, got, rules }: Screens,
): AnswerProblem | undefined {
  const { answers = [], rivals = [] } = expected;
  // A menu that lists every answer before the first read has given none.
  const isOpening = placesIn(afterFirstRead(want), rules)(answers[0] ?? '').length === 0;
  const [inGolden, inRun] = [want, got].map((lines) =>
    placesIn(isOpening ? lines : afterFirstRead(lines), rules),
  ) as [Finder, Finder];
  const inTyped = placesIn(inputLines(run), rules);

  const isRival = ({ first }: Place): boolean => first.line.end !== 'input';
  const rival = rivals.find(
    (each) =>
      inRun(each).filter(isRival).length > inGolden(each).filter(isRival).length &&
      inTyped(each).length === 0,
  );
  const line = rival && inRun(rival).findLast(isRival)?.first.line;
  const beside =
    rival && line ? ({ problem: 'rival', answer: rival, got: line } as const) : undefined;
  return firstUnmet(answers, inRun, rules) ?? beside;
}

function firstUnmet(
  answers: readonly string[],
  inRun: Finder,
  { ignoreLineOrder }: Tolerances,
): AnswerProblem | undefined {
  const reached = new Map<string, number>();
  let from = 0;
  for (const answer of answers) {
    const places = inRun(answer);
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

/** Whether a text has these answers, in order, as whole words and numbers. */
export function firstAbsent(answers: readonly string[], lines: ScreenLine[]): string | undefined {
  return firstUnmet(answers, placesIn(lines, {}), {})?.answer;
}

interface Place {
  at: number;
  length: number;
  first: Printed;
}
type Finder = (phrase: string) => Place[];

function placesIn(lines: readonly ScreenLine[], tolerances: Tolerances): Finder {
  const tokensIn = (text: string): Token[] =>
    tokensOf(withoutColours(tolerances.ignoreCase ? text.toLowerCase() : text));
  const printed = lines.flatMap((line) => tokensIn(line.text).map((token) => ({ ...token, line })));
  const isLoose = ({ type }: Token): boolean => type === 'number' && comparesNumbers(tolerances);
  const keyOf = (token: Token): string => (isLoose(token) ? '0' : token.text);
  const starts = groupBy(printed.keys(), (at) => keyOf(printed[at] as Token));
  const isSame = (want: Token, got?: Token): boolean =>
    want.text === got?.text ||
    (got?.type === 'number' && isLoose(want) && areClose(want.text, got.text, tolerances));

  const found = new Map<string, Place[]>();
  return (phrase) => {
    if (found.has(phrase)) return found.get(phrase) as Place[];
    const tokens = tokensIn(phrase);
    const places = (starts.get(tokens[0] ? keyOf(tokens[0]) : '') ?? [])
      .filter((at) => tokens.every((token, step) => isSame(token, printed[at + step])))
      .map((at) => ({ at, length: tokens.length, first: printed[at] as Printed }));
    found.set(phrase, places);
    return places;
  };
}

function afterFirstRead(lines: readonly ScreenLine[]): ScreenLine[] {
  return lines.slice(lines.findIndex(({ end }) => end === 'input') + 1);
}

function inputLines({ inputs }: Exchange): ScreenLine[] {
  return inputs.map(({ text }) => ({ text, end: 'newline', offset: 0 }));
}
