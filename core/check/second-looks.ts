// Further runs that a failure may call for, to be fair to the program or to explain it.
import { findInCode } from '../judge/causes/source-reasons';
import { align } from '../compare/align';
import { toScreen } from '../compare/screen';
import {
  failureOf,
  isOnlyPresentation,
  runMistake,
  type Failure,
  type Mistake,
} from '../explain/mistake';
import { evidenceFor } from '../judge/judge';
import { AnswerKey } from '../judge/kind/answer-key';
import { passes } from '../compare/verdict';
import type { Run } from '../run/run';
import type { Golden } from '../suite/golden';
import { ANY, type Exchange } from '../transcript/transcript';
import { isVisible, type Case } from './cases';
import { feedOf, type Runner } from './runner';

/** How many other cases are looked at for one on which the program says something else. */
const MOST_WITNESSES = 8;

const LOSES_PIPED_INPUT: [RegExp, string][] = [
  [
    /new\s+(java\.\w+\.)?(Scanner|InputStreamReader)\s*\(\s*System\.in/,
    'makes a reader on System.in. With two Scanners, the first swallows the input meant for the second. Make one and pass it around.',
  ],
  [
    /\.question\(/,
    "uses question(), which drops the lines that arrive before it is called. Read the lines with the 'line' event, or with for await.",
  ],
];

/** An .in file in CRLF or another encoding is typed as text. Its very bytes, as a shell gives them, count too. */
export async function passesAsSaved(testCase: Case, run: Run, runner: Runner): Promise<boolean> {
  const { golden, settings } = testCase;
  const textOf = ({ inputs }: Pick<Golden, 'inputs'>): string =>
    inputs.map(({ text }) => text).join('');
  if (!golden.asSaved || textOf(golden.asSaved) === textOf(golden) || run.limit === 'stopped-early')
    return false;
  const saved = { ...golden, inputs: golden.asSaved.inputs };
  return passes(saved, await runner.runAnew({ ...testCase, golden: saved }), settings);
}

/** If it fails only because all input comes at once, that is its one mistake. */
export async function withPipeReason(
  failure: Failure,
  testCase: Case,
  run: Run,
  runner: Runner,
): Promise<Failure> {
  if (feedOf(testCase) !== 'pipe' || run.limit || testCase.dialogue || isOnlyPresentation(failure))
    return failure;
  const { code } = runner.program;
  const [reason] = LOSES_PIPED_INPUT.flatMap(([pattern, says]) => {
    const source = code && findInCode(pattern, code);
    return source ? [{ source, says: ` Line ${source.line} of ${source.file} ${says}` }] : [];
  });
  if (!reason && !/NoSuchElementException|NullPointerException/.test(run.stderr)) return failure;
  if (!passes(testCase.golden, await runner.runAnew(testCase, 'turns'), testCase.settings))
    return failure;
  const hint = `Your program works at a keyboard, but not when all input arrives at once through a pipe.${reason?.says ?? ''}`;
  const first = failure.mistakes.find(({ cause }) => cause === failure.cause) as Mistake;
  return { ...failure, hint, mistakes: [runMistake({ ...first, hint, source: reason?.source })] };
}

/** A program that gives one answer whatever is typed is right by chance, and not merely badly worded. */
export async function withoutCreditIfConstant(
  failure: Failure,
  testCase: Case,
  runner: Runner,
): Promise<Failure> {
  const { golden, settings, dialogue, peers } = testCase;
  if (
    !isOnlyPresentation(failure) ||
    dialogue ||
    testCase.reference?.program.random ||
    golden.attached.writes.length > 0
  )
    return failure;
  const { wording, own } = evidenceFor(golden, {
    code: runner.program.code,
    wording: () => peers().wording(),
  });
  const screenOf = (text: Exchange): ReturnType<typeof toScreen> =>
    toScreen(text, () => feedOf(testCase) !== 'pipe');
  const want = screenOf(golden);
  const key = new AnswerKey(wording, golden, want, own);
  // The quick test knows nothing of what the comparison forgives.
  const forgivesAnswers =
    settings.floatTolerance !== undefined ||
    settings.ignoreCase ||
    settings.ignoreAllSpace ||
    golden.output.includes(ANY);
  const hasSameAnswers = (text: Exchange): boolean => {
    const got = screenOf(text);
    return (forgivesAnswers || key.mayBeMet(got)) && key.isMetIn(align(want, got, settings));
  };

  let looks = 0;
  for (const other of peers().goldens) {
    // What a student is told must not depend on a hidden case.
    if (
      (isVisible(golden) && !isVisible(other)) ||
      other.meta.scope ||
      other.output === golden.output
    )
      continue;
    if (hasSameAnswers(other)) continue;
    const run = await runner.run(peers().caseOf(other));
    if (!hasSameAnswers(run)) return failure;
    if (++looks === MOST_WITNESSES) break;
  }
  if (looks === 0) return failure;
  const last = failure.mistakes.at(-1) as Mistake;
  const hint = `${last.hint} The answer is right here, but your program also gives it in a case where it is wrong.`;
  const mistakes = failure.mistakes.with(-1, {
    ...last,
    kind: 'answer',
    hint,
    signature: `constant ${last.signature}`,
  });
  return { ...failure, ...failureOf(mistakes), typed: failure.typed };
}
