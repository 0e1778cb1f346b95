// What shows only in all of a program's runs together.
import { groupBy } from '../../support/group-by';
import { lazy } from '../../support/lazy';
import { isResult } from './answer-key';
import type { CaseKey } from './case-key';
import type { Facts } from './facts';
import { choicesIn, goneAmong, hintsAtRival, isDenied, isRival } from './messages';
import { addedText, signatureOfAddition } from './signature';
import { isRuleOfSymbols } from './signs';
import { isContent, isNumber, isWord, isYesOrNo, termsOf } from './terms';

/** What a program does in this share of its cases, it does routinely. */
const ROUTINE = 0.75;

/** All that differs in the text of one run. */
interface RunFacts {
  facts: readonly Facts[];
  /** It did not break off. */
  isWhole: boolean;
  key(): CaseKey;
}

export class Habits {
  private readonly wholeRuns: number;

  constructor(private readonly runs: readonly RunFacts[]) {
    this.wholeRuns = runs.filter(({ isWhole }) => isWhole).length;
  }

  private readonly runsWithLine = lazy(() =>
    this.countRuns((facts) => facts.got.map((text) => lineName(text, facts))),
  );
  private readonly runsWithText = lazy(() => this.countRuns((facts) => [addedText(facts)]));
  private readonly runsWithPlace = lazy(() =>
    this.countRuns((facts) => (this.isConstant(facts) ? [] : [signatureOfAddition(facts)])),
  );
  /** Each time that it prints other words for a line that depends on the input. */
  private readonly rewordings = lazy(() =>
    this.runs.flatMap(({ facts }) =>
      facts.filter(
        ({ change, want }) => /words|spelling/.test(change) && want[0]?.status === 'chosen',
      ),
    ),
  );
  private readonly textsOfAnswers = lazy(() => new Set(this.rewordings().map(addedText)));
  private readonly ownMessages = lazy(() => findOwnMessages(this.rewordings(), this.runs));

  /** It adds this text, or some text in this place, in nearly every case, and nowhere in place of an answer. */
  isRoutine(facts: Facts): boolean {
    const runs = Math.max(
      this.runsWithText().get(addedText(facts)) ?? 0,
      this.runsWithPlace().get(signatureOfAddition(facts)) ?? 0,
    );
    return runs >= ROUTINE * this.wholeRuns && !this.standsForAnswer(facts);
  }

  /** It adds these very lines in every case, as a farewell or a rule of stars, so they answer nothing. */
  isConstant(facts: Facts): boolean {
    const { got, key, finding } = facts;
    const isInAll = (text: string): boolean =>
      (this.runsWithLine().get(lineName(text, facts)) ?? 0) >= Math.max(this.wholeRuns, 2);
    if (!got.every(isInAll)) return false;
    const said = got.filter((text) => !isRuleOfSymbols(text, key));
    if (said.length === 0) return true;
    // Where the goldens show no answer, this line may be one.
    const isBesideAnswer =
      finding.turn.want.at(-1)?.end === 'input' ||
      facts.turn().some(({ terms }) => terms.some(isResult));
    const isPlain = (text: string): boolean =>
      termsOf(text).some(isWord) &&
      !termsOf(text).some(isYesOrNo) &&
      !key.suite.shapeOf(text, key.typed);
    return (
      isBesideAnswer && said.every(isPlain) && !hintsAtRival(facts) && !this.standsForAnswer(facts)
    );
  }

  /** It has its own words for this message, and uses them for no other. */
  isOwnMessage(facts: Facts): boolean {
    return this.ownMessages().has(facts);
  }

  private standsForAnswer(facts: Facts): boolean {
    return facts.printed.some(isWord) && this.textsOfAnswers().has(addedText(facts));
  }

  /** For each name, in how many runs some added lines have it. */
  private countRuns(namesOf: (facts: Facts) => string[]): Map<string, number> {
    const names = this.runs.flatMap(({ facts }) => [
      ...new Set(facts.filter(({ change }) => change === 'extra').flatMap(namesOf)),
    ]);
    return new Map([...groupBy(names, (name) => name)].map(([name, { length }]) => [name, length]));
  }
}

/** Rules of any length are one line. */
function lineName(text: string, { key }: Facts): string {
  return isRuleOfSymbols(text, key) ? '' : text.trim();
}

/**
 * A program that prints `composite` for most lines that say `not prime`, and for few others, has
 * named that message itself. One that prints `You win` for `You lose`, and every other message
 * as the goldens have it, more likely has the wrong one.
 */
function findOwnMessages(rewordings: readonly Facts[], runs: readonly RunFacts[]): Set<Facts> {
  const due = groupBy(
    runs.flatMap(({ key }) => key().readAll()),
    ({ shape }) => shape,
  );
  const isMostOf = (some: readonly Facts[], shape: string): boolean =>
    2 * some.length > (due.get(shape)?.length ?? 0);
  const byShape = groupBy(rewordings, shapeOf);
  const mostly = (shape: string, counts: (facts: Facts) => boolean): boolean =>
    isMostOf(byShape.get(shape)?.filter(counts) ?? [], shape);

  function isOwn(same: [Facts, ...Facts[]], withTheseWords: readonly Facts[]): boolean {
    const [first] = same;
    if (!isMostOf(same, shapeOf(first)) || 2 * same.length <= withTheseWords.length) return false;
    const hasNewWords = first.gained.some(
      (term) => isContent(term) || (isYesOrNo(term) && !isDenied(first)),
    );
    const met = (first.want[0]?.rivals ?? []).filter(
      ({ id, terms }) => due.has(id) && terms.some(isNumber) === first.wanted.some(isNumber),
    );
    if (!hasNewWords || met.some(({ id }) => mostly(id, isRival))) return false;
    const keepsSome = choicesIn(first).every(
      (choices) => goneAmong(choices, first).length < choices.length,
    );
    const dropsNot = isDenied(first) && first.wanted.some(({ key }) => key === 'not');
    const saysMore = ({ gained }: Facts): boolean =>
      gained.some((term) => isContent(term) || isYesOrNo(term));
    return keepsSome || dropsNot || (met.length > 0 && met.every(({ id }) => mostly(id, saysMore)));
  }

  const own = new Set<Facts>();
  for (const withTheseWords of groupBy(rewordings, wordsOf).values())
    for (const same of groupBy(withTheseWords, shapeOf).values())
      if (isOwn(same, withTheseWords)) same.forEach((facts) => own.add(facts));
  return own;
}

function shapeOf({ want }: Facts): string {
  return want[0]?.shape ?? '';
}

function wordsOf({ got, key }: Facts): string {
  return got.map((text) => key.suite.shapeIdOf(text, key.typed)).join('\n');
}
