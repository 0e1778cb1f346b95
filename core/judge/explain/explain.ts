// The one place where a finding is put in words. Nothing reads them back.
import { isInText, type AtEnding, type Finding } from '../compare/finding';
import type { ScreenLine } from '../compare/screen';
import { endedWell, screensOf } from '../compare/verdict';
import { isCredited, type Assessment } from '../key/assessment';
import { atEnding } from './ending';
import type { Evidence, Reason } from './evidence';
import { inText } from './in-text';
import { lastTyped, locate, shownLine } from './locate';
import type { Diagnosis, Mistake } from './mistake';
import { GOLDEN_SLIPS, inAnswers, ofHabit } from './whole-case';
import { inFile } from './written-files';
import { dropClutter } from './crash';

type Words = Diagnosis & Partial<Mistake>;

/** `notes` are sentences that the hint ends with. */
export function explain(
  assessment: Assessment,
  evidence: Evidence,
  reason: Reason | undefined,
  notes: readonly (string | false | undefined)[],
): Mistake {
  const { finding, verdict, signature } = assessment;
  const words = wordsFor(finding, assessment, evidence);
  const mistake: Mistake = {
    signature,
    given: (assessment as Pick<Mistake, 'given'>).given,
    ...words,
    kind: verdict === 'run' ? 'run' : isCredited(assessment) ? 'presentation' : 'answer',
    doubtful: verdict.startsWith('probably') || undefined,
    hint: [words.hint, reason?.says, ...notes].filter(Boolean).join(' '),
    reason: reason?.name,
    source:
      words.cause === 'crash' ? (words.source ?? reason?.source) : (reason?.source ?? words.source),
  };
  const fields = Object.entries(mistake).filter(([, value]) => value !== undefined);
  return Object.fromEntries(fields) as unknown as Mistake;
}

function wordsFor(finding: Finding, assessment: Assessment, evidence: Evidence): Words {
  if (isInText(finding)) return inText(finding, assessment, evidence);
  const typed = lastTyped(evidence.expected.inputs);
  switch (finding.type) {
    case 'ending':
      return { ...placeOfEnding(finding, evidence), ...atEnding(finding, evidence) };
    case 'file':
      return { ...inFile(finding, evidence), ...typed, written: finding.written };
    case 'answers':
      return { ...inAnswers(finding), ...typed };
    case 'habit':
      return { ...ofHabit(finding), ...(finding.problem === 'same-answer' && typed) };
    case 'golden':
      return {
        ...wordsFor(finding.shownBy, assessment, evidence),
        ...{ hint: GOLDEN_SLIPS[finding.problem], signature: 'golden', suspectsGolden: true },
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
      (!endedWell(expected, run, rules) && dropClutter(run.stderr, evidence.code).trim()) ||
      undefined,
  };
}
