import { groupBy } from '../../support/group-by';
import { forbiddenFinder } from '../forbid';
import { isCredited, type Assessment } from '../key/assessment';
import type { CompilerWarning } from '../source';
import { withoutNewline } from '../transcript/transcript';
import { answerNote } from './answer-note';
import type { Evidence, Reason } from './evidence';
import { explain } from './explain';
import { addForbidden } from './forbidden';
import { failureOf, type Failure, type Mistake } from './mistake';
import { numberReasons } from './number-reasons';
import { lastNewlineReason, warningReason } from './run-reasons';
import { blameSeed } from './seed-reasons';
import { encodingReason, hiddenModuleReason, localeReason } from './setup-reasons';
import { sourceReason } from './source-reasons';

/** Enough for any report. */
const MOST_MISTAKES = 60;

interface AssessedCase {
  assessed: readonly Assessment[];
  evidence: Evidence;
}

/** What is known of the program beyond one case. */
interface AcrossCases {
  warnings: readonly CompilerWarning[];
  numbers: ReadonlyMap<Assessment, Reason | undefined>;
}

/** Why each of one program's cases fails, if it does. */
export function failuresIn(
  cases: readonly AssessedCase[],
  warnings: readonly CompilerWarning[] = [],
): (Failure | undefined)[] {
  const source = cases[0]?.evidence.source;
  const listed = cases.map(({ assessed }) => dropRepeats(assessed));
  const numbers = numberReasons(listed.flat(), source);
  const findForbidden = source && forbiddenFinder(source);
  return cases.map((each, index) => {
    const failure = explainCase(each, listed[index] ?? [], { warnings, numbers });
    const names = source && each.evidence.rules.forbid?.[source.traits.key];
    return names && findForbidden ? addForbidden(failure, findForbidden(names), source) : failure;
  });
}

function explainCase(
  { assessed, evidence }: AssessedCase,
  listed: Assessment[],
  { warnings, numbers }: AcrossCases,
): Failure | undefined {
  if (listed.length === 0) return undefined;
  const costly = listed.find((each) => !isCredited(each));
  const seed = blameSeed(listed, evidence);

  /** The surest comes first. What holds for the whole run is said once, at the mistake that costs the case. */
  function reasonFor(each: Assessment): Reason | undefined {
    if (each.finding.type === 'golden') return undefined;
    const isCostly = each === costly;
    const shown =
      (isCostly ? lastNewlineReason(evidence) : undefined) ??
      hiddenModuleReason(each, evidence) ??
      encodingReason(each, evidence) ??
      localeReason(each, evidence) ??
      sourceReason(each, evidence);
    if (each === seed?.mistake)
      return shown ? { ...shown, says: `${shown.says} ${seed.reason.says}` } : seed.reason;
    return (
      shown ?? (isCostly ? warningReason(warnings, each, evidence) : undefined) ?? numbers.get(each)
    );
  }

  const mistakes = listed.map((each) =>
    explain(each, evidence, reasonFor(each), [
      answerNote(each, assessed),
      each === costly && evidence.isAloneWithoutInput && 'Nothing is typed in this case.',
    ]),
  );
  return composeFailure(listed, mistakes, evidence);
}

/** Each mistake once. Past the limit, only those that decide the credit. */
function dropRepeats(assessed: readonly Assessment[]): Assessment[] {
  const all = [...groupBy(assessed, ({ signature }) => signature).values()].map(([first]) => first);
  const deciding = [...groupBy(all, ({ verdict }) => verdict).values()].map(([first]) => first);
  return all.filter((each, at) => at < MOST_MISTAKES || deciding.includes(each));
}

function composeFailure(
  own: Assessment[],
  mistakes: Mistake[],
  { expected, run }: Evidence,
): Failure {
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
