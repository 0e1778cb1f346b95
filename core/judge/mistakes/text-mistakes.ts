import type { SourceCode } from '../../solution/built-program';
import { count } from '../../support/words';
import { withAnyTag } from '../../transcript/transcript';
import { afterTrimming, align, type Turn } from '../compare/align';
import type { ScreenLine } from '../compare/screen';
import { withoutNumbers } from '../compare/tokens';
import type { Diagnosis, Kind, Mistake } from '../failure';
import { AnswerKey } from '../kind/answer-key';
import { isOtherLine, isSmall, kindsOf } from '../kind/kinds';
import type { SuiteWording } from '../kind/suite-wording';
import { termsOf } from '../kind/terms';
import type { Expected, Screens } from '../verdict';
import type { Slip } from './line-mistakes';
import { locate, placeOf, shown } from './locate';
import { sourceOfText } from './source-line';
import { MOST_SLIPS, slipsInTurn } from './turn-mistakes';

/** An answer up to this size is shown whole. */
const SHORT = { lines: 10, characters: 70 };

/** What is known beyond the two texts. */
export interface Evidence {
  wording: SuiteWording;
  code: SourceCode | undefined;
  /** From `ownTerms`, where there is code. */
  own: ReadonlySet<string> | undefined;
  /** Advice on how to print does not fit a file. */
  isFile: boolean;
}

/**
 * Each distinct mistake in a text, in order. `isCutShort` says that the run broke off or read the
 * wrong amount, so that what is missing at its end is no mistake of its own.
 */
export function textMistakes(
  expected: Expected,
  screens: Screens,
  evidence: Evidence,
  isCutShort = false,
): Mistake[] {
  const { wording, code, own } = evidence;
  const key = new AnswerKey(wording, expected, screens.want, own);
  const turns = align(screens.want, screens.got, screens.rules);
  const slips = slipsIn(expected, turns, screens.rules, evidence, isCutShort);
  const kinds = kindsOf(slips, { turns, inputs: expected.inputs, key, wording, isCutShort });

  const mistakes = new Map<string, Mistake>();
  for (const [index, slip] of slips.entries()) {
    const kind = kinds[index] as Kind;
    const { parts, turn } = slip;
    const hint = withAnyTag(slip.hint);
    // A computed value is not misspelt, however near it is.
    const cause =
      slip.cause === 'spelling' && kind === 'answer' && wording.varies ? 'other' : slip.cause;
    // The string beside a missing answer is not where the mistake is.
    const isMissing = kind === 'answer' && slip.printed?.[0] === slip.printed?.[1];
    const source = code && !isMissing ? sourceOfText(slip, code) : undefined;
    const place = placeOf(screens.want, slip.want);
    const label = maskAnswers(place, key);
    const isUnlabelled = !/\p{L}/u.test(label);
    // Where a wrong answer has no wording, which of its lines stands for which is a guess.
    const isMuddled =
      isUnlabelled && slips.some((other, at) => other.turn === turn && kinds[at] === 'answer');
    if (
      kind === 'presentation' &&
      isMuddled &&
      /^(spacing|blank-line|spelling|missing-output)$/.test(cause)
    )
      continue;

    const change = withoutNumbers(
      `${parts?.expected ?? ''} ${parts?.got ?? (cause === 'extra-output' ? slip.got.text : '')}`,
    ).slice(0, 200);
    const signature =
      kind === 'presentation'
        ? `${cause} ${source ? `${source.file}:${source.line}` : label} ${change}`
        : `${kind} ${isUnlabelled ? '' : `${parts ? 'differs' : cause} ${label}`}`;
    if (mistakes.has(signature)) continue;
    const whole = kind === 'answer' && isUnlabelled && !isClearAlone(slip) && wholeOf(turn);
    mistakes.set(signature, {
      ...{ cause, kind, hint, signature, ...locate(expected, screens.want, slip.want) },
      ...{ place: withAnyTag(place), expected: shown(slip.want), got: shown(slip.got) },
      ...(parts && {
        parts: { expected: withAnyTag(parts.expected.slice(0, 200)), got: parts.got.slice(0, 200) },
      }),
      ...(whole && { whole, ...otherShape(whole, slip) }),
      ...(source && { source }),
      ...(evidence.isFile && {
        line: screens.got.findLastIndex(({ offset }) => offset <= slip.got.offset) + 1,
      }),
    });
  }
  return [...mistakes.values()];
}

/** Up to where the typed lines stop answering the questions that they answer in the golden. */
function slipsIn(
  expected: Expected,
  turns: readonly Turn[],
  rules: Screens['rules'],
  { code, wording, isFile }: Evidence,
  isCutShort: boolean,
): (Slip & { turn: Turn })[] {
  const readsAt = new Set(expected.inputFile ? [] : expected.inputs.map(({ at }) => at));
  const setting = { rules: afterTrimming(rules), code: isFile ? undefined : code, readsAt };
  const readsOtherwise = turns.some((turn) => turn.want.length === 0 || turn.got.length === 0);
  const derails = (slip: Slip): boolean =>
    slip.cause === 'read-before-prompt' ||
    (isCutShort && readsOtherwise && !isSmall(slip)) ||
    (slip.got.end === 'input' && isOtherLine(slip, wording));

  const slips = [];
  for (const [index, turn] of turns.entries()) {
    if (turn.want.length === 0 || turn.got.length === 0 || slips.length > MOST_SLIPS) break;
    if (turn.steps.every((step) => step.isSame && step.want[0]?.end === step.got[0]?.end)) continue;
    const found = slipsInTurn(turn, turns.slice(index + 1, index + 200), setting);
    const breaksOffHere = isCutShort && turn.got.at(-1)?.end === 'end';
    slips.push(
      ...found
        .filter((slip) => !breaksOffHere || !isTruncation(slip, turn))
        .map((slip) => ({ ...slip, turn })),
    );
    if (found.some(derails)) break;
  }
  return slips;
}

/** Whether the program's text is right as far as it goes, and just stops. */
function isTruncation({ cause, got, parts }: Slip, turn: Turn): boolean {
  const isLast = got.offset === turn.got.at(-1)?.offset;
  return isLast && (got.column >= got.text.length || parts?.got === '') && cause !== 'extra-output';
}

/** A line without what varies from case to case. A list of any length is one place. */
function maskAnswers(text: string, key: AnswerKey): string {
  const line = text.slice(0, 200);
  const masked = key
    .varyingIn(termsOf([{ text: line, end: 'newline' }]))
    .reduceRight(
      (rest, term) => `${rest.slice(0, term.at)}#${rest.slice(term.at + term.text.length)}`,
      line,
    );
  return withoutNumbers(masked)
    .replace(/#(?:[^\w#]*#)+/g, '#')
    .trim();
}

/** Whether it is the one line that differs, and has words to know it by. */
function isClearAlone({ parts, want, turn }: Slip & { turn: Turn }): boolean {
  const differing = turn.steps.filter(({ isSame }) => !isSame);
  return parts !== undefined && /\p{L}{2}/u.test(want.text) && differing.length === 1;
}

/** With another number of lines, to compare any two of them would be a guess. */
function otherShape(
  { expected, got }: NonNullable<Mistake['whole']>,
  { parts }: Slip,
): Partial<Diagnosis> {
  if (!parts || expected.length === got.length) return {};
  const hint = `You print ${count(got.length, 'line')} where the sample has ${expected.length}.`;
  return { cause: 'other', hint };
}

function wholeOf({ want, got }: Turn): Mistake['whole'] {
  const textsOf = (lines: ScreenLine[]): string[] =>
    (lines.at(-1)?.text === '' ? lines.slice(0, -1) : lines).map(({ text }) => withAnyTag(text));
  const sides = [textsOf(want), textsOf(got)] as const;
  const fits = sides.every(
    (lines) =>
      lines.length > 0 &&
      lines.length <= SHORT.lines &&
      lines.every(({ length }) => length <= SHORT.characters),
  );
  return fits && sides.some(({ length }) => length > 1)
    ? { expected: sides[0], got: sides[1] }
    : undefined;
}
