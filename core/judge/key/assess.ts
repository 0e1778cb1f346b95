import { isInText, isMisplacedRead, type Finding } from '../compare/finding';
import { groupBy } from '../../support/group-by';
import { isCredited, type Assessment } from './assessment';
import { joinIntoBlocks } from './blocks';
import type { CaseKey } from './case-key';
import { factsOf, type Facts } from './facts';
import { dropFollowOnMistakes, nameSwappedQuestions } from './follow-ons';
import { Habits } from './habits';
import { ruleFor, type Rule } from './rules';
import { addedText, givenIn, LONGEST_SIGNATURE, signatureInText, signatureOf } from './signature';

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
  const habits = new Habits(
    runs.map(({ findings, key }, at) => ({
      facts: (facts[at] ?? []).filter((each) => 'finding' in each),
      isWhole: !findings.some(({ type }) => type === 'ending'),
      key,
    })),
  );
  const all = runs.map((run, at) => {
    const judge = (each: Facts | Finding): Assessment =>
      'finding' in each ? byRule(each, ruleFor(each, habits)) : byType(each, run);
    const own = joinIntoBlocks(facts[at]?.map(judge) ?? [], judge);
    return nameSwappedQuestions(dropFollowOnMistakes(own, run.hasDraws));
  });
  return doubtSameAnswer(agreeOnVerdicts(all, earlier), runs);
}

function byRule(facts: Facts, rule: Rule): Assessment {
  const { verdict, name, keepsAnswer = verdict === 'wording' } = rule;
  return {
    finding: facts.finding,
    verdict,
    signature: signatureInText(facts, verdict),
    given: verdict === 'wrong' ? givenIn(facts) : undefined,
    facts,
    rule: name,
    keepsAnswer: keepsAnswer && facts.absent.length === 0,
  };
}

function byType(finding: Finding, run: CaseRun): Assessment {
  const signature = signatureOf(finding);
  if (finding.type === 'ending' || isMisplacedRead(finding))
    return { finding, verdict: 'run', signature };
  if (finding.type === 'habit' && !('outcomes' in finding))
    return { finding, verdict: 'probably wrong', signature };
  const given = finding.type === 'answers' ? run.said().slice(0, LONGEST_SIGNATURE) : undefined;
  return { finding, verdict: 'wrong', signature, given };
}

/** Gives one mistake one verdict in all cases. */
function agreeOnVerdicts(all: Assessment[][], earlier: readonly Assessment[]): Assessment[][] {
  // A stray line in one case casts no doubt on the farewell that the others print in its place.
  const nameOf = ({ signature, facts }: Assessment): string =>
    facts?.change === 'extra' ? `${signature} ${addedText(facts)}` : signature;
  const verdicts = new Map<string, Assessment['verdict']>();
  for (const [name, same] of groupBy(all.flat(), nameOf)) verdicts.set(name, commonVerdict(same));
  for (const each of earlier) verdicts.set(nameOf(each), each.verdict);
  return all.map((own) => {
    const agreed = own.map((each) => ({
      ...each,
      verdict: verdicts.get(nameOf(each)) ?? each.verdict,
    }));
    // A case lists each signature once, so none may hide a worse verdict.
    const inCase = groupBy(agreed, ({ signature }) => signature);
    const common = new Map(
      [...inCase].map(([signature, same]) => [signature, commonVerdict(same)]),
    );
    return agreed.map((each) => ({ ...each, verdict: common.get(each.signature) ?? each.verdict }));
  });
}

/** Where they disagree about one mistake, it is in doubt. */
function commonVerdict(same: [Assessment, ...Assessment[]]): Assessment['verdict'] {
  const [{ verdict }] = same;
  if (same.every((each) => each.verdict === verdict)) return verdict;
  return same.every(isCredited) ? 'probably wording' : 'probably wrong';
}

/** A program that gives one answer whatever is typed is right by chance, and not merely badly worded. */
function doubtSameAnswer(all: Assessment[][], runs: readonly CaseRun[]): Assessment[][] {
  const earns = (own: Assessment[]): boolean => own.length > 0 && own.every(isCredited);
  const isWrong = (own: Assessment[]): boolean =>
    own.some((each) => each.facts && !each.facts.finding.written && !isCredited(each));
  const isConstant =
    all.some(earns) &&
    all.some(isWrong) &&
    runs.every((run) => !run.hasDraws && run.said() === runs[0]?.said()) &&
    // Where the answer is made of typed words, a right program says the same in every case too.
    new Set(runs.map(({ key }) => untypedText(key()))).size > 1;
  if (!isConstant) return all;
  const habit = byType({ type: 'habit', problem: 'same-answer' }, runs[0] as CaseRun);
  return all.map((own) => (earns(own) ? [...own, habit] : own));
}

/** What a case should print, without what it types. */
function untypedText(key: CaseKey): string {
  const terms = key.readAll().flatMap((line) => line.terms);
  const untyped = terms.filter((term) => !key.typed.has(term));
  return [...new Set(untyped.map((term) => term.key))].join(' ');
}
