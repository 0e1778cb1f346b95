// What only the instructor is told of a program, since it rests on the hidden cases too.
import type { Case } from '../judge/case';
import { isVisible } from '../judge/golden';
import type { Outcome } from '../judge/outcome';

/** Nobody copies a longer sample into a program. */
const LONGEST_SAMPLE = 20_000;

const WIDE_DRAW =
  "It draws from more than 2^32 outcomes, which a seed's stream cannot give, so it can fail a seeded case and still be correct.";

/** The words of one case. */
interface CaseWords {
  testCase: Case;
  typed: Set<string>;
  expected: Set<string>;
  printed: Set<string>;
  hasWrongAnswer: boolean;
}

/** `outcomes` are those of one program. */
export function remarksOn(outcomes: ReadonlyMap<Case, Outcome>): string[] {
  const mistakes = [...outcomes.values()].flatMap(({ failure }) => failure?.mistakes ?? []);
  const remarks = mistakes.some(({ reason }) => reason === 'wide draw') ? [WIDE_DRAW] : [];
  const sample = findRepeatedSample(outcomes);
  if (sample) remarks.push(`Whatever was typed, it printed the answer of ${sample.golden.name}.`);
  return remarks;
}

/** The visible case whose answer the program gives in every case, though two or more have another. */
function findRepeatedSample(outcomes: ReadonlyMap<Case, Outcome>): Case | undefined {
  const all = [...outcomes.values()];
  if (all.filter(hasWrongAnswer).length < 2) return undefined;
  if (all.some(({ run }) => run.output.length > LONGEST_SAMPLE)) return undefined;
  const cases = [...outcomes].map(([testCase, outcome]) => wordsOf(testCase, outcome));
  return cases.find(
    (sample) =>
      isVisible(sample.testCase) &&
      cases.every((other) => addsOnlyEchoes(sample, other) && addsOnlyEchoes(other, sample)) &&
      cases.filter((other) => repeatsAnswer(sample, other)).length >= 2,
  )?.testCase;
}

function hasWrongAnswer({ failure }: Outcome): boolean {
  return failure?.mistakes.some(({ kind }) => kind !== 'presentation') ?? false;
}

function wordsOf(testCase: Case, outcome: Outcome): CaseWords {
  const wordsIn = (text: string): Set<string> =>
    new Set(text.toLowerCase().match(/-?\d+(?:\.\d+)?|\p{L}+/gu));
  return {
    testCase,
    typed: wordsIn(testCase.golden.inputs.map(({ text }) => text).join(' ')),
    expected: wordsIn(outcome.expected.output),
    printed: wordsIn(outcome.run.output),
    hasWrongAnswer: hasWrongAnswer(outcome),
  };
}

/** After 7 and 8, `7 + 8 = 3` adds only echoes to `1 + 2 = 3`. */
function addsOnlyEchoes(one: CaseWords, other: CaseWords): boolean {
  return [...other.printed].every((word) => one.printed.has(word) || other.typed.has(word));
}

/** Whether the other case is failed with the sample's answer, though something else was typed. */
function repeatsAnswer(sample: CaseWords, other: CaseWords): boolean {
  if (!other.hasWrongAnswer || String([...sample.typed]) === String([...other.typed])) return false;
  const own = [...sample.expected].filter((word) => !other.expected.has(word));
  const computed = own.filter((word) => !sample.typed.has(word));
  if (computed.length > 0) return computed.every((word) => other.printed.has(word));
  // The answer is a typed value, as a maximum is, or what it lacks, as in `prime` for `not prime`.
  const isStale = own.some((word) => other.printed.has(word) && !other.typed.has(word));
  const lacksWord = [...other.expected].some(
    (word) => !sample.expected.has(word) && !other.typed.has(word),
  );
  return !sample.hasWrongAnswer && (isStale || lacksWord);
}
