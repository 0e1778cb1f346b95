import type { Run } from '../run/run';
import type { SourceCode } from '../solution/built-program';
import { asTyped } from '../suite/golden';
import type { CaseSettings } from '../suite/settings';
import { withoutNewline, type Exchange } from '../transcript/transcript';
import { goldenSlip } from './causes/golden-slips';
import { withSourceReason } from './causes/source-reasons';
import { emptyFile, unwritten, wrongBytes } from '../explain/written-files';
import { failureOf, type Diagnosis, type Failure, type Mistake } from '../explain/mistake';
import { ownTerms } from './kind/own-terms';
import { SuiteWording } from './kind/suite-wording';
import { mistakeOfRun } from './mistakes/run-mistake';
import { lastTyped } from './mistakes/locate';
import { textMistakes, type Evidence } from './mistakes/text-mistakes';
import {
  agree,
  fileScreensOf,
  isBinary,
  isIdentical,
  isWrittenRight,
  passes,
  screensOf,
  type Expected,
} from '../compare/verdict';

/** What is known beyond one case. */
export interface Context {
  code?: SourceCode | undefined;
  goldens?(): readonly Exchange[];
  /** The wording of the suite's output, or of a file that its cases write. */
  wording?(written?: string): SuiteWording;
}

const ownTermsOf = new WeakMap<SourceCode, Set<string>>();

/** Why the run fails, or undefined if it passes. */
export function judge(
  expected: Expected,
  whole: Run,
  rules: CaseSettings,
  context: Context = {},
): Failure | undefined {
  if (passes(expected, whole, rules)) return undefined;
  const run = whole.limit ? startOf(whole, 2 * expected.output.length + 5000) : whole;
  const { code } = context;
  const screens = screensOf(expected, run, rules);
  const ofRun = mistakeOfRun(expected, run, screens, code);
  const isTextRight = isIdentical(expected, run) || agree(screens);
  // What follows the closing of its input is a symptom.
  const heard =
    ofRun?.mistake.cause === 'wants-more-input'
      ? screensOf(expected, { ...run, output: run.output.slice(0, run.starvedAt) }, rules)
      : screens;
  const inText = isTextRight
    ? []
    : textMistakes(expected, heard, evidenceFor(expected, context), ofRun?.breaksOff);
  const inFiles = ofRun?.breaksOff ? [] : fileMistakes(expected, run, rules, context);

  const found = [...inText, ...(ofRun ? [ofRun.mistake] : []), ...inFiles];
  const first = ofRun?.isFirst ? inText.length : 0;
  const slip = goldenSlip(expected, run, screens, context);
  const mistakes = (found.length > 0 ? found : [UNEXPLAINED]).map((mistake) =>
    withSourceReason(withEmptyInput(mistake, expected, context), run, code),
  );
  if (slip) return failureOf([{ ...(mistakes[first] as Mistake), kind: 'answer', ...slip }]);

  const failure = failureOf(mistakes, mistakes[first]);
  const { typed, typedEarlier } = mistakes[first] as Mistake;
  const inputs = ofRun?.isFirst && run.inputs.length > 0 ? run.inputs : expected.inputs;
  // The first difference belongs to a mistake in the text, and would mislead beside a later accident.
  const ofRunListed = ofRun && mistakes[inText.length];
  if (ofRunListed && inText.length > 0) {
    for (const field of ['expected', 'got', 'line', 'place'] as const)
      ofRunListed[field] = undefined;
  }
  if (typed)
    failure.typed = inputs
      .slice(0, typed.length + (typedEarlier ?? 0))
      .map(({ text }) => withoutNewline(text));
  return failure;
}

/** The rest of a flood shows nothing more. */
function startOf(run: Run, length: number): Run {
  const inputs = run.inputs.filter(({ at }) => at <= length);
  return { ...run, output: run.output.slice(0, length), inputs };
}

/** With nothing typed, a report would not show what is special about the case. */
function withEmptyInput(mistake: Mistake, { inputs }: Expected, { goldens }: Context): Mistake {
  const isSpecial = inputs.length === 0 && goldens?.().some((other) => other.inputs.length > 0);
  return isSpecial && mistake.kind !== 'presentation'
    ? { ...mistake, hint: `${mistake.hint} Nothing is typed in this case.` }
    : mistake;
}

const UNEXPLAINED: Mistake = {
  cause: 'other',
  kind: 'answer',
  hint: 'Your output differs from the sample. Add --verbose to see both.',
  signature: 'other',
};

export function evidenceFor(
  golden: Expected,
  { code, wording }: Context,
  written?: string,
): Evidence {
  if (code && !ownTermsOf.has(code)) ownTermsOf.set(code, ownTerms(code.literals));
  return {
    code,
    own: code && ownTermsOf.get(code),
    isFile: written !== undefined,
    wording: wording?.(written) ?? new SuiteWording([golden]),
  };
}

function fileMistakes(
  expected: Expected,
  run: Run,
  rules: CaseSettings,
  context: Context,
): Mistake[] {
  return (expected.attached?.writes ?? []).flatMap((file): Mistake[] => {
    const { name: written, bytes } = file;
    const whole = (diagnosis: Diagnosis, signature: string): Mistake[] => [
      { ...diagnosis, kind: 'answer', ...lastTyped(expected.inputs), written, signature },
    ];
    const found = run.written?.[written];
    if (!found || !('text' in found)) return whole(unwritten(written, found), `no ${written}`);
    if (isWrittenRight(file, found.text, rules)) return [];
    if (isBinary(bytes)) return whole(wrongBytes(file, found.text), `bytes of ${written}`);
    if (found.text === '') return whole(emptyFile(written), `empty ${written}`);
    const screens = fileScreensOf(file, found.text, rules);
    const text = {
      output: asTyped(bytes),
      inputs: expected.inputs,
      firstLine: 1,
      inputFile: written,
    };
    return textMistakes(text, screens, evidenceFor(text, context, written)).map(
      ({ line, hint, signature, ...mistake }) => ({
        ...mistake,
        hint: `In line ${line} of ${written}: ${hint}`,
        written,
        signature: `${written} ${signature}`,
      }),
    );
  });
}
