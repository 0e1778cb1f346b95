import { isCredited, type Assessment } from '../key/assessment';
import type { CompilerWarning } from '../source';
import { groupBy } from '../../support/group-by';
import { withoutNewline } from '../transcript/transcript';
import { answerNote } from './answer-note';
import type { Evidence, Reason } from './evidence';
import { explain } from './explain';
import { failureOf, type Failure, type Mistake } from './mistake';
import { numberReasons } from './number-reasons';
import { lastNewlineReason, seedReason, warningReason } from './run-reasons';
import { sourceReason } from './source-reasons';

/** Enough for any report. */
const MOST_MISTAKES = 60;

interface AssessedCase {
  assessed: readonly Assessment[];
  evidence: Evidence;
}

/** Why each of one program's cases fails, if it does. */
export function failuresIn(
  cases: readonly AssessedCase[],
  warnings: readonly CompilerWarning[] = [],
): (Failure | undefined)[] {
  const listed = cases.map(({ assessed }) => distinct(assessed));
  const numbers = numberReasons(listed.flat(), cases[0]?.evidence.code);
  return cases.map(({ assessed, evidence }, index) => {
    const own = listed[index] ?? [];
    const costly = own.find((each) => !isCredited(each));
    const reasonFor = (each: Assessment): Reason | undefined =>
      each === costly
        ? (lastNewlineReason(evidence) ??
          sourceReason(each, evidence) ??
          seedReason(evidence) ??
          warningReason(warnings, each, evidence) ??
          numbers.get(each))
        : (sourceReason(each, evidence) ?? numbers.get(each));
    const mistakes = own.map((each) =>
      explain(each, evidence, each.finding.type === 'golden' ? undefined : reasonFor(each), [
        answerNote(each, assessed),
        each === costly && evidence.isAloneWithoutInput && 'Nothing is typed in this case.',
      ]),
    );
    return own.length > 0 ? composed(own, mistakes, evidence) : undefined;
  });
}

/** Each mistake once. Past the limit, only those that decide the credit. */
function distinct(assessed: readonly Assessment[]): Assessment[] {
  const all = [...groupBy(assessed, ({ signature }) => signature).values()].map(([first]) => first);
  const deciding = [...groupBy(all, ({ verdict }) => verdict).values()].map(([first]) => first);
  return all.filter((each, at) => at < MOST_MISTAKES || deciding.includes(each));
}

function composed(own: Assessment[], mistakes: Mistake[], { expected, run }: Evidence): Failure {
  const at = own.findIndex(({ finding }) => finding.type === 'ending');
  const ending = own[at]?.finding;
  const isEndingFirst = ending?.type === 'ending' && ending.isFirst;
  const first = mistakes[isEndingFirst ? at : 0] as Mistake;
  const failure = failureOf(mistakes, first);
  if (!first.typed) return failure;
  const inputs = isEndingFirst && run.inputs.length > 0 ? run.inputs : expected.inputs;
  const typed = inputs.slice(0, first.typed.length + (first.typedEarlier ?? 0));
  return { ...failure, typed: typed.map(({ text }) => withoutNewline(text)) };
}
