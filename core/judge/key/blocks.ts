import { linesAt } from '../compare/in-turn';
import { MOST_READ } from '../compare/tokens';
import { groupBy } from '../../support/group-by';
import { isResult } from './answer-key';
import { isCredited, type Assessment } from './assessment';
import { factsOf, saidIn, type Facts } from './facts';
import { movesEcho, pairAnswers } from './partners';
import { LINE_ENDS } from './rules';
import { givenIn } from './signature';
import { isWord, termsOf } from './terms';

/**
 * Joins a turn's findings where its lines were paired by guess: when an answer that seems lost
 * stands in another line, or when a wrong answer has no wording to pair its lines by.
 */
export function joinIntoBlocks(
  own: Assessment[],
  judge: (facts: Facts) => Assessment,
): Assessment[] {
  const turns = groupBy(own, ({ facts, finding }) => facts?.finding.turn ?? finding);
  return [...turns.values()].flatMap((same) => {
    const parts = same.filter(restsOnPairing);
    const wrong = parts.filter(({ verdict }) => verdict === 'wrong');
    const worst = wrong[0] ?? parts.find((each) => !isCredited(each));
    const first = parts[0]?.facts;
    if (!first || !worst) return same;
    const others = same.filter((each) => !parts.includes(each));
    if (wrong.length > 0 && wrong.every(mayHaveMoved) && hasAllAnswers(first))
      return [judge(blockAt(first)), ...others];
    if (!isMuddled(parts)) return same;
    const facts = blockAt(first);
    // A doubt is decided for all who share its signature, so that one says what differs.
    const leading = wrong.find((each) => each.facts?.change !== 'extra') ?? wrong[0];
    const signature =
      leading?.signature ?? `block ${[...new Set(parts.map((each) => each.signature))].join(', ')}`;
    const given = leading && givenIn(facts);
    return [
      { ...worst, finding: facts.finding, facts, signature, given, keepsAnswer: false },
      ...others,
    ];
  });
}

/** A misspelt label or a blank line is one whatever the lines around it are. */
function restsOnPairing({ facts, verdict }: Assessment): boolean {
  if (!facts || LINE_ENDS.some((end) => end === facts.change)) return false;
  const isLabel = facts.finding.type === 'text' && facts.wanted.some(isWord);
  return !(verdict === 'wording' && (isLabel || facts.change === 'blank'));
}

/** A wrong number under its own label is wrong, whatever else is printed. */
function mayHaveMoved({ rule, facts }: Assessment): boolean {
  if (!facts || facts.absent.length === 0 || !rule?.startsWith('lost')) return false;
  if (facts.change === 'number') return !facts.wanted.some(isWord);
  return facts.change === 'words' || facts.change === 'missing';
}

function hasAllAnswers({ finding: { turn }, key, turn: readings }: Facts): boolean {
  if (turn.want.length > 100 || turn.want.some(({ text }) => text.length > MOST_READ)) return false;
  const lines = saidIn(turn.got);
  const printed = lines.flatMap(({ text }) => termsOf(text));
  const answers = readings().flatMap(({ terms }) => terms);
  const partners = pairAnswers(answers, printed, key);
  // Where a list is spread over lines, as in `2 divides 6`, each may repeat the echo.
  const isSpread = lines.length > readings().length;
  if (!isSpread && movesEcho(answers, printed, partners)) return false;
  const needed = answers.some(isResult) ? answers.filter(isResult) : answers;
  return needed.every((term) => term.role === 'wording' || partners.has(term));
}

function isMuddled(parts: readonly Assessment[]): boolean {
  const costly = parts.flatMap((each) => (isCredited(each) ? [] : (each.facts ?? [])));
  const areLines = ({ finding }: Pick<Assessment, 'finding'>): boolean => finding.type !== 'text';
  if (parts.length < 2 || costly.every(({ change }) => change === 'extra')) return false;
  // Another branch was taken, and one of its lines was paired with the expected one by chance.
  if (costly.some(areLines) && costly.some(isUnlike))
    return costly.every((each) => areLines(each) || isUnlike(each));
  // Numbers that are each wrong in their own line are one mistake as it is.
  const signatures = new Set(parts.flatMap((each) => (isCredited(each) ? [] : each.signature)));
  return (parts.some(areLines) || signatures.size > 1) && costly.every(isBare);
}

function isUnlike({ change, lost, wanted }: Facts): boolean {
  return change === 'words' && 2 * lost.filter(isWord).length > wanted.filter(isWord).length;
}

/** With no wording to be paired by. `Digits: 9` for `Digits:` has gained a bare value from the line below. */
function isBare({ change, lost, gained, want }: Facts): boolean {
  return (
    change === 'extra' ||
    (lost.length === 0 && !gained.some(isWord)) ||
    want.some(({ terms }) => !terms.some(isWord))
  );
}

function blockAt({ finding: { turn, want, got, written }, key }: Facts): Facts {
  const [wanted, printed] = [saidIn(turn.want), saidIn(turn.got)];
  const place = { ...linesAt(turn, [0, 0]), want, got, written };
  return factsOf({ ...place, change: 'block', wanted, printed }, key);
}
