import { isInText, isMisplacedRead, type Finding } from '../compare/finding';
import { groupBy } from '../../support/group-by';
import { isCredited, type Assessment } from './assessment';
import { inBlocks } from './blocks';
import type { CaseKey } from './case-key';
import { factsOf, type Facts } from './facts';
import { ruleFor, type Habits, type Rule } from './rules';
import { extraText, signatureInText, signatureOf } from './signature';
import { isWord } from './terms';

/** One program's run of one case. It has no findings if it passes. */
interface CaseRun {
  findings: readonly Finding[];
  /** For the output, or for a file that the case writes. */
  key(written?: string): CaseKey;
  /** The expected text was worked out from the program's own draws. */
  hasDraws: boolean;
  /** What it printed, without what was typed. Equal for a program that gives one answer to all. */
  said(): string;
}

/**
 * The verdict on each finding of a program's runs. A mistake that `earlier` has, as from the visible
 * cases, keeps its verdict there.
 */
export function assess(
  runs: readonly CaseRun[],
  earlier: readonly Assessment[] = [],
): Assessment[][] {
  const facts = runs.map(({ findings, key }) =>
    findings.map((each) =>
      isInText(each) && !isMisplacedRead(each) ? factsOf(each, key(each.written)) : each,
    ),
  );
  const habits = habitsOf(runs, facts);
  const judge = (each: Facts | Finding): Assessment =>
    'finding' in each ? byRule(each, ruleFor(each, habits)) : byType(each);
  const all = runs.map((run, at) =>
    withoutSequels(inBlocks(facts[at]?.map(judge) ?? [], judge), run),
  );

  const verdicts = new Map<string, Assessment['verdict']>();
  for (const [signature, same] of groupBy(all.flat(), (each) => each.signature))
    verdicts.set(signature, common(same.map(({ verdict }) => verdict)));
  for (const { signature, verdict } of earlier) verdicts.set(signature, verdict);
  const agreed = all.map((own) =>
    own.map((each) => ({ ...each, verdict: verdicts.get(each.signature) ?? each.verdict })),
  );
  return withSameAnswer(agreed, runs);
}

function byRule(
  facts: Facts,
  { verdict, name, keepsAnswer = verdict === 'wording' }: Rule,
): Assessment {
  const signature = signatureInText(facts, verdict);
  return {
    finding: facts.finding,
    verdict,
    signature,
    facts,
    rule: name,
    keepsAnswer: keepsAnswer && facts.absent.length === 0,
  };
}

function byType(finding: Finding): Assessment {
  const isOpen = finding.type === 'habit' && !('outcomes' in finding);
  const verdict = finding.type === 'ending' || isMisplacedRead(finding) ? 'run' : 'wrong';
  return { finding, verdict: isOpen ? 'probably wrong' : verdict, signature: signatureOf(finding) };
}

/** Where the cases disagree about one mistake, it is in doubt. */
function common(verdicts: Assessment['verdict'][]): Assessment['verdict'] {
  if (new Set(verdicts).size === 1) return verdicts[0] as Assessment['verdict'];
  return verdicts.every((verdict) => isCredited({ verdict }))
    ? 'probably wording'
    : 'probably wrong';
}

function habitsOf(runs: readonly CaseRun[], facts: readonly (Facts | Finding)[][]): Habits {
  const textsOf = (own: (Facts | Finding)[], counts: (each: Facts) => boolean): string[] => [
    ...new Set(own.flatMap((each) => ('finding' in each && counts(each) ? extraText(each) : []))),
  ];
  const extras = groupBy(
    facts.flatMap((own) => textsOf(own, ({ change }) => change === 'extra')),
    (text) => text,
  );
  const answers = new Set(
    textsOf(facts.flat(), ({ change, want }) => change === 'words' && want[0]?.status === 'chosen'),
  );
  const whole = runs.filter(({ findings }) => !findings.some(({ type }) => type === 'ending'));
  return {
    isRoutine: (each) =>
      (extras.get(extraText(each))?.length ?? 0) >= 0.75 * whole.length &&
      !(each.printed.some(isWord) && answers.has(extraText(each))),
  };
}

/** Once a dialogue has gone another way, what differs after that is no mistake of its own. */
function withoutSequels(own: Assessment[], { hasDraws }: CaseRun): Assessment[] {
  const isReads = ({ finding }: Assessment): boolean =>
    finding.type === 'ending' && /^(unread|wants-more)-input$/.test(finding.problem);
  const readsOtherwise = own.some(isReads);
  const inText = own.filter(({ facts }) => facts && (readsOtherwise || hasDraws));
  // A reworded label in doubt, such as `Game 1` for `Duel 1`, turns no dialogue.
  const turns = (each: Assessment): boolean =>
    each.rule === 'another question' || (each.finding.type === 'lines' && !isCredited(each));
  const turning = inText.find(
    (each) => each.verdict === 'wrong' || (readsOtherwise && turns(each)),
  );
  if (!turning?.facts) return own;
  const last = turning.facts.finding.turn.index;
  // Under draws, what was typed next may not answer what the program asked, and crash it.
  const wasMisled = hasDraws && turning.facts.finding.turn.got.at(-1)?.end === 'input';
  const isSequel = (each: Assessment): boolean =>
    wasMisled || isReads(each) || each.finding.type === 'habit';
  return own.filter((each) => {
    if (!each.facts) return turning.verdict !== 'wrong' || !isSequel(each);
    return each.facts.finding.turn.index <= last || (!readsOtherwise && each.verdict === 'wording');
  });
}

/** A program that gives one answer whatever is typed is right by chance, and not merely badly worded. */
function withSameAnswer(all: Assessment[][], runs: readonly CaseRun[]): Assessment[][] {
  const earns = (own: Assessment[]): boolean => own.length > 0 && own.every(isCredited);
  const isWrong = (own: Assessment[]): boolean =>
    own.some((each) => each.facts && !each.facts.finding.written && !isCredited(each));
  const isConstant =
    all.some(earns) &&
    all.some(isWrong) &&
    runs.every((run) => !run.hasDraws && run.said() === runs[0]?.said());
  if (!isConstant) return all;
  const habit = byType({ type: 'habit', problem: 'same-answer' });
  return all.map((own) => (earns(own) ? [...own, habit] : own));
}
