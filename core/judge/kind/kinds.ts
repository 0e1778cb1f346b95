import { lazy } from '../../support/lazy';
import { withoutNewline, type Exchange } from '../../transcript/transcript';
import type { Turn } from '../../compare/align';
import { isBlank } from '../../compare/screen';
import type { Kind } from '../../explain/mistake';
import type { Slip } from '../mistakes/line-mistakes';
import type { AnswerKey } from './answer-key';
import type { SuiteWording } from './suite-wording';
import { shapeOf, termsOf } from './terms';

/** Slips after which the dialogue is surely still on its way. */
export function isSmall({ cause }: Slip): boolean {
  return !/^(extra-output|missing-output|other|read-before-prompt)$/.test(cause);
}

/** Whether the printed line is another of the suite's lines, as on a wrong branch. */
export function isOtherLine({ lines }: Slip, wording: SuiteWording): boolean {
  const [want = '', got = ''] = [lines?.want, lines?.got].map((side) =>
    side?.length === 1 ? side[0]?.text : '',
  );
  return (
    shapeOf(want) !== shapeOf(got) &&
    /\p{L}/u.test(want) &&
    /\p{L}/u.test(got) &&
    wording.hasLine(got)
  );
}

/** Whether one word has given way to another that the goldens have in such a place, as FAIL for PASS. */
function isOtherWord({ lines, parts }: Slip, wording: SuiteWording): boolean {
  if (!lines || !parts) return false;
  const [want = [], got = []] = [lines.want, lines.got].map((side) =>
    termsOf(side).filter(({ type }) => type === 'word'),
  );
  const changed = got.filter(({ key }, index) => key !== want[index]?.key);
  return (
    want.length === got.length &&
    changed.length === 1 &&
    changed.every((term) => wording.hasInPlace(term))
  );
}

interface Judging {
  turns: readonly Turn[];
  inputs: Exchange['inputs'];
  key: AnswerKey;
  wording: SuiteWording;
  /** Whether the run broke off, so that its answers cannot all be there. */
  isCutShort: boolean;
}

/** The kind of each slip of one text. */
export function kindsOf(
  slips: readonly Slip[],
  { turns, inputs, key, wording, isCutShort }: Judging,
): Kind[] {
  const hasAnswers =
    turns.some(({ got }) => got.some(({ text }) => !isBlank(text))) && key.isMetIn(turns);
  // A drawing with an empty row too many is the work of a loop that runs once too often.
  const isDrawing = lazy(() => {
    const rows = turns
      .flatMap(({ want }) => want)
      .filter(({ text, end }) => end !== 'input' && !isBlank(text));
    return rows.length > 0 && rows.every(({ text }) => wording.isDrawn(text));
  });
  const kinds = slips.map((slip): Kind => {
    const { cause, lines, want, got } = slip;
    if (cause === 'read-before-prompt') return 'run';
    if (!lines || cause === 'trailing-space' || cause === 'line-ending') return 'presentation';
    const isAsTyped =
      lines.want.length > 0 &&
      lines.got.length > 0 &&
      inputs.some(({ text }) => withoutNewline(text) === got.text);
    if (isAsTyped || isOtherLine(slip, wording) || isOtherWord(slip, wording)) return 'answer';
    if (cause === 'blank-line' && isDrawing()) return 'answer';
    if (hasAnswers) return 'presentation';
    if (cause === 'number' && want.end !== 'input') return 'answer';
    return key.isMet(lines.want, lines.got) || key.isMet(lines.want, lines.alone)
      ? 'presentation'
      : 'answer';
  });
  // Each line may look right by itself, while the answers as a whole are not there.
  if (
    hasAnswers ||
    isCutShort ||
    kinds.length === 0 ||
    kinds.some((kind) => kind !== 'presentation')
  )
    return kinds;
  const doubted = slips.findLastIndex((slip) => !isSmall(slip));
  return (kinds as Kind[]).with(
    doubted < 0
      ? Math.max(
          slips.findIndex(({ cause }) => cause === 'spacing'),
          0,
        )
      : doubted,
    'answer',
  );
}
