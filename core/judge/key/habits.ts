// What shows only in all of a program's runs together.
import { groupBy } from '../../support/group-by';
import { lazy } from '../../support/lazy';
import { isComplaintWord } from '../compare/english';
import { isResult } from './answer-key';
import type { CaseKey } from './case-key';
import type { Facts } from './facts';
import { mayBeSecondAnswer } from './messages';
import { findOwnMessages } from './own-messages';
import { addedText, signatureOfAddition } from './signature';
import { isRuleOfSymbols } from './signs';
import { isWord, isYesOrNo, termsOf } from './terms';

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
  private readonly ownMessages = lazy(() =>
    findOwnMessages(
      this.rewordings(),
      this.runs.flatMap(({ key }) => key().readAll()),
    ),
  );

  /** It adds this text, or some text in this place, in nearly every case, and it does not look like an answer. */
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
      !termsOf(text).some((term) => isYesOrNo(term) || isComplaintWord(term.text)) &&
      !key.suite.shapeOf(text, key.typed);
    return isBesideAnswer && said.every(isPlain) && !this.standsForAnswer(facts);
  }

  /** It has its own words for this message, and uses them for no other. */
  isOwnMessage(facts: Facts): boolean {
    return this.ownMessages().has(facts);
  }

  private standsForAnswer(facts: Facts): boolean {
    const isUsedAsOne = facts.printed.some(isWord) && this.textsOfAnswers().has(addedText(facts));
    return isUsedAsOne || mayBeSecondAnswer(facts);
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
