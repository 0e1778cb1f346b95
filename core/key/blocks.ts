import { linesAt } from '../compare/in-turn';
import { groupBy } from '../support/group-by';
import { isCredited, type Assessment } from './assessment';
import { absentFrom, factsOf, saidIn, type Facts } from './facts';
import { LINE_ENDS } from './rules';
import { signatureInText } from './signature';
import { isWord, termsOf } from './terms';

/**
 * Joins a turn's findings where its lines were paired by guess: when an answer that seems lost
 * stands in another line, or when a wrong answer has no wording to pair its lines by.
 */
export function inBlocks(own: Assessment[], judge: (facts: Facts) => Assessment): Assessment[] {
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
    // The instructor decides a doubt for all who share its signature, so that one says what differs.
    const signature = wrong[0]
      ? signatureInText({ ...facts, want: [] }, 'wrong')
      : `block ${[...new Set(parts.map((each) => each.signature))].join(', ')}`;
    return [{ ...worst, finding: facts.finding, facts, signature, keepsAnswer: false }, ...others];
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
  if (turn.want.length > 100) return false;
  const printed = saidIn(turn.got).flatMap(({ text }) => termsOf(text));
  const answers = readings().flatMap(({ terms }) => terms);
  return absentFrom(printed, answers, key).length === 0;
}

function isMuddled(parts: readonly Assessment[]): boolean {
  // `Digits: 9` for `Digits:` has gained a bare value from the line below.
  const isBare = ({ facts }: Assessment): boolean =>
    facts?.change === 'extra' ||
    (facts?.lost.length === 0 && !facts.gained.some(isWord)) ||
    Boolean(facts?.want.some(({ terms }) => !terms.some(isWord)));
  const costly = parts.filter((each) => !isCredited(each));
  const hasAnswer = costly.some(({ facts }) => facts?.change !== 'extra');
  // Numbers that are each wrong in their own line are one mistake as it is.
  const isMixed =
    parts.some(({ finding }) => finding.type !== 'text') ||
    new Set(costly.map(({ signature }) => signature)).size > 1;
  return parts.length > 1 && isMixed && hasAnswer && costly.every(isBare);
}

function blockAt({ finding: { turn, want, got, written }, key }: Facts): Facts {
  const [wanted, printed] = [saidIn(turn.want), saidIn(turn.got)];
  const place = { ...linesAt(turn, [0, 0]), want, got, written };
  return factsOf({ ...place, change: 'block', wanted, printed }, key);
}
