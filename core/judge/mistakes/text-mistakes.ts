import type { SourceCode } from '../../solution/built-program';
import { lineAt, withAnyTag, withoutNewline } from '../../transcript/transcript';
import { align, type Turn } from '../compare/align';
import { isBlank, type ScreenLine } from '../compare/screen';
import { withoutNumbers } from '../compare/tokens';
import type { Kind, Mistake, ShownLine } from '../failure';
import { AnswerKey } from '../kind/answer-key';
import { shapeOf, type SuiteWording } from '../kind/suite-wording';
import type { Expected, Screens } from '../verdict';
import type { Slip } from './line-mistakes';
import { sourceOfText } from './source-line';
import { slipsInTurn } from './turn-mistakes';

const MOST_SLIPS = 60;
const MOST_TYPED = 12;

/** Slips after which the dialogue is surely still on its way. */
const SMALL =
  /^(trailing-space|spacing|blank-line|final-newline|line-ending|prompt-newline|lookalike-character|letter-case|spelling|number|number-format)$/;

/** What is known beyond the two texts. */
export interface Evidence {
  wording: SuiteWording;
  code: SourceCode | undefined;
  /** From `ownTerms`, where there is code. */
  own: ReadonlySet<string> | undefined;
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
  const turns = align(screens.want, screens.got, screens.rules);
  const key = new AnswerKey(wording, expected, screens.want, own);
  const readsAt = new Set(expected.inputFile ? [] : expected.inputs.map(({ at }) => at));
  const isOtherLine = ({ lines }: Slip): boolean => {
    const [want = '', got = ''] = [lines?.want, lines?.got].map((side) =>
      side?.length === 1 ? side[0]?.text : '',
    );
    return (
      shapeOf(want) !== shapeOf(got) &&
      /\p{L}/u.test(want) &&
      /\p{L}/u.test(got) &&
      wording.hasLine(got)
    );
  };

  const slips: Slip[] = [];
  for (const [index, turn] of turns.entries()) {
    if (turn.want.length === 0 || turn.got.length === 0 || slips.length > MOST_SLIPS) break;
    if (turn.steps.every(({ isSame, want, got }) => isSame && want[0]?.end === got[0]?.end))
      continue;
    const found = slipsInTurn(turn, turns[index + 1], { rules: screens.rules, code, readsAt });
    slips.push(
      ...(isCutShort && turn.got.at(-1)?.end === 'end'
        ? found.filter((slip) => !isTruncation(slip, turn))
        : found),
    );
    // From here on, each typed line answers another question than in the golden.
    const derails = (slip: Slip): boolean =>
      slip.cause === 'read-before-prompt' ||
      (isCutShort &&
        !SMALL.test(slip.cause) &&
        turns.length > 1 &&
        turns.some(({ want, got }) => want.length === 0 || got.length === 0)) ||
      (slip.got.end === 'input' && isOtherLine(slip));
    if (found.some(derails)) break;
  }

  const hasAnswers =
    key.isMet(screens.want, screens.got) && screens.got.some(({ text }) => !isBlank(text));
  const kindOf = (slip: Slip): Kind => {
    const { cause, lines, want } = slip;
    if (cause === 'read-before-prompt') return 'run';
    if (isOtherLine(slip) || (cause === 'spacing' && wording.isDrawn(want.text))) return 'answer';
    if (cause === 'number' && want.end !== 'input' && !hasAnswers) return 'answer';
    if (!lines) return 'presentation';
    const isAsTyped = expected.inputs.some(
      ({ text }) => withoutNewline(text) === slip.got.text && cause !== 'trailing-space',
    );
    if (isAsTyped && lines.want.length > 0 && lines.got.length > 0) return 'answer';
    return hasAnswers || key.isMet(lines.want, lines.got) || key.isMet(lines.want, lines.alone)
      ? 'presentation'
      : 'answer';
  };
  const kinds = slips.map(kindOf);
  // Each line may look right by itself, while the answers as a whole are not there.
  if (!hasAnswers && !isCutShort && !kinds.some((kind) => kind !== 'presentation')) {
    const doubted = slips.findLastIndex(({ cause }) => !SMALL.test(cause));
    kinds[doubted < 0 ? slips.length - 1 : doubted] = 'answer';
  }

  const mistakes = new Map<string, Mistake>();
  for (const [index, slip] of slips.entries()) {
    const kind = kinds[index] ?? 'answer';
    // A computed value is not misspelt, however near it is.
    const cause =
      slip.cause === 'spelling' && kind === 'answer' && wording.varies ? 'other' : slip.cause;
    const source = code && slip.printed && sourceOfText(slip.got.text, slip.printed, code);
    const place = placeAbove(screens.want, slip.want);
    const masked = maskAnswers(place, key);
    const signature =
      kind !== 'presentation'
        ? [kind, cause, masked]
        : [
            cause,
            source ? `${source.file}:${source.line}` : masked,
            withoutNumbers(
              `${slip.parts?.expected ?? ''} ${slip.parts?.got ?? (cause === 'extra-output' ? slip.got.text : '')}`,
            ).slice(0, 200),
          ];
    if (mistakes.has(signature.join(' '))) continue;
    mistakes.set(signature.join(' '), {
      ...{
        cause,
        kind,
        hint: slip.hint,
        ...locate(expected, screens.want, slip.want),
        place: withAnyTag(place),
      },
      ...{ expected: shown(slip.want), got: shown(slip.got), signature: signature.join(' ') },
      ...(slip.parts && {
        parts: {
          expected: withAnyTag(slip.parts.expected.slice(0, 200)),
          got: slip.parts.got.slice(0, 200),
        },
      }),
      ...(source && { source }),
    });
  }
  return [...mistakes.values()];
}

/** Whether the program's text is right as far as it goes, and just stops. */
function isTruncation({ cause, got, parts }: Slip, turn: Turn): boolean {
  const isLast = got.offset === turn.got.at(-1)?.offset;
  return isLast && (got.column >= got.text.length || parts?.got === '') && cause !== 'extra-output';
}

function placeAbove(lines: readonly ScreenLine[], at: ScreenLine): string {
  return isBlank(at.text)
    ? (lines.findLast(({ text, offset }) => offset <= at.offset && !isBlank(text))?.text ?? '')
    : at.text;
}

/** A line without what varies from case to case. A list of any length is one place. */
function maskAnswers(text: string, key: AnswerKey): string {
  const line = text.slice(0, 200);
  const masked = key
    .varyingIn([{ text: line, end: 'newline' }])
    .reduceRight(
      (rest, term) => `${rest.slice(0, term.at)}#${rest.slice(term.at + term.text.length)}`,
      line,
    );
  return withoutNumbers(masked)
    .replace(/#(?:[^\w#]*#)+/g, '#')
    .trim();
}

/** The golden's line at a place, and what has been typed by then. */
export function locate(
  expected: Expected,
  want: readonly ScreenLine[],
  at: ScreenLine & { column: number },
): Pick<Mistake, 'line' | 'typed' | 'typedEarlier'> {
  const { inputFile, inputs, output } = expected;
  const offset = Math.min(at.offset + at.column, output.length);
  // Inputs at this very offset count, except those that the screen shows as still to come.
  const toCome = want.filter(
    (line) =>
      line.end === 'input' &&
      line.offset + line.text.length === offset &&
      line.offset >= at.offset &&
      (at.end === 'input' || line.offset > at.offset),
  ).length;
  const before = inputFile ? 0 : inputs.filter((input) => input.at <= offset).length - toCome;
  // The end of the output is no line of its own.
  const lastLine = lineAt(
    expected,
    output.length - Number(output.endsWith('\n')),
    inputFile ? 0 : inputs.length,
  );
  const endsOnInput = !inputFile && inputs.at(-1)?.at === output.length && !output.endsWith('\n');
  return {
    line: Math.min(lineAt(expected, offset, before), lastLine - Number(endsOnInput)),
    ...lastTyped(inputFile ? inputs : inputs.slice(0, before)),
  };
}

export function lastTyped(
  inputs: readonly { text: string }[],
): Pick<Mistake, 'typed' | 'typedEarlier'> {
  const typed = inputs.slice(-MOST_TYPED).map(({ text }) => withoutNewline(text).slice(0, 1000));
  return { typed, ...(inputs.length > MOST_TYPED && { typedEarlier: inputs.length - MOST_TYPED }) };
}

export function shown({ text, end, column }: ShownLine): ShownLine {
  return { text: withAnyTag(text), end, column: withAnyTag(text.slice(0, column)).length };
}
