import type { Assessment } from '../key/assessment';
import { answerIn } from '../key/case-key';
import { spelledOut } from '../key/terms';
import { quoted } from './quoted';

/** For a mistake in doubt: says that the answer is there, if it is. `all` are the mistakes of its case. */
export function answerNote(mistake: Assessment, all: readonly Assessment[]): string | undefined {
  const { facts, verdict, keepsAnswer } = mistake;
  if (!facts || !keepsAnswer || !verdict.startsWith('probably')) return undefined;
  const isBeside = facts.change === 'extra' || facts.change === 'missing';
  const isLost = (each: Assessment): boolean =>
    each.facts?.finding.turn === facts.finding.turn && !each.keepsAnswer;
  // The hint for a space, a format or an order already says that the rest agrees.
  if (all.some(isLost) || !(isBeside || /spelling|words|block/.test(facts.change)))
    return undefined;
  // An extra or a missing line holds no answer itself.
  const lines = isBeside ? facts.turn().filter((line) => !facts.want.includes(line)) : facts.want;
  const [first, ...more] = lines.filter(answerIn);
  if (!first) return undefined;
  if (more.length > 0) return 'The expected answers are there.';
  const answer = [isBeside ? spelledOut(first.terms) : '', answerIn(first)].find(
    (each) => each && facts.finding.turn.got.some(({ text }) => text.includes(each)),
  );
  return `The expected answer${answer ? `, ${quoted(answer)},` : ''} is there.`;
}
