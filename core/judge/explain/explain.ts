// The one place where a finding is put in words. Nothing reads them back.
import { isInText, type AtEnding, type Finding } from '../compare/finding';
import type { ScreenLine } from '../compare/screen';
import { endedWell, screensOf } from '../compare/verdict';
import { isCredited, type Assessment } from '../key/assessment';
import { describeEnding } from './ending';
import type { Evidence, Reason } from './evidence';
import { describeInText } from './in-text';
import { lastTyped, locate, shownLine } from './locate';
import { dropUndefined, type Kind, type Mistake, type Words } from './mistake';
import { GOLDEN_SLIPS, describeAnswers, describeHabit } from './whole-case';
import { describeFile } from './written-files';
import { dropClutter } from './crash';

/** `notes` are sentences that the hint ends with. */
export function explain(
  assessment: Assessment,
  evidence: Evidence,
  reason: Reason | undefined,
  notes: readonly (string | false | undefined)[],
): Mistake {
  const { finding, verdict, signature, given } = assessment;
  const words = wordsFor(finding, assessment, evidence);
  // A trace is surer of its line than a reason is.
  const lines =
    words.cause === 'crash'
      ? [words.source, reason?.sourceLine]
      : [reason?.sourceLine, words.source];
  return dropUndefined<Mistake>({
    signature,
    given,
    ...words,
    kind: kindOf(assessment),
    doubtful: verdict.startsWith('probably') || undefined,
    hint: [words.hint, reason?.says, ...notes].filter(Boolean).join(' '),
    reason: reason?.name ?? words.reason,
    source: lines.find(Boolean),
  });
}

function kindOf(assessment: Assessment): Kind {
  if (assessment.verdict === 'run') return 'run';
  return isCredited(assessment) ? 'presentation' : 'answer';
}

function wordsFor(finding: Finding, assessment: Assessment, evidence: Evidence): Words {
  if (isInText(finding)) return describeInText(finding, assessment, evidence);
  const typed = lastTyped(evidence.expected.inputs);
  switch (finding.type) {
    case 'ending':
      return { ...placeOfEnding(finding, evidence), ...describeEnding(finding, evidence) };
    case 'file':
      return { ...describeFile(finding, evidence), ...typed, written: finding.written };
    case 'answers':
      return { ...describeAnswers(finding), ...typed };
    case 'habit':
      return { ...describeHabit(finding), ...(finding.problem === 'same-answer' && typed) };
    case 'golden':
      return {
        ...wordsFor(finding.shownBy, assessment, evidence),
        hint: GOLDEN_SLIPS[finding.problem],
        signature: 'golden',
        suspectsGolden: true,
      };
  }
}

function placeOfEnding({ problem, want, got }: AtEnding, evidence: Evidence): Partial<Mistake> {
  const { expected, run, rules } = evidence;
  const isAccident = problem === 'crash' || problem === 'limit';
  const lines = screensOf(expected, run, rules).want;
  const last = lines.at(-1) as ScreenLine;
  return {
    ...locate(expected, lines, want ?? { ...last, column: last.text.length }, run.inputs.length),
    // An accident is explained by all that was typed, even after an earlier difference.
    ...(isAccident && !(expected.readsUnknown && run.inputs.length === 0) && lastTyped(run.inputs)),
    ...(want && got && { expected: shownLine(want), got: shownLine(got) }),
    detail:
      (!endedWell(expected, run, rules) && dropClutter(run.stderr, evidence.source).trim()) ||
      undefined,
  };
}
