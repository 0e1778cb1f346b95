import type { Reading } from '../key/answer-key';
import type { Assessment } from '../key/assessment';
import { answerIn } from '../key/case-key';
import { quoted } from './quoted';

/** For a mistake in doubt: says that the answer is there, if it is. `all` are the mistakes of its case. */
export function answerNote(mistake: Assessment, all: readonly Assessment[]): string | undefined {
  const { facts, verdict, keepsAnswer } = mistake;
  if (!facts || !keepsAnswer || !verdict.startsWith('probably')) return undefined;
  // Their own hints say so.
  if (facts.change === 'number-format' || facts.change === 'reordered') return undefined;
  const isLost = (each: Assessment): boolean =>
    each.facts?.finding.turn === facts.finding.turn && !each.keepsAnswer;
  if (all.some(isLost)) return undefined;
  const answersIn = (lines: Reading[]): string[] => lines.map(answerIn).filter(Boolean);
  // An extra or a missing line holds no answer itself.
  const [first, ...more] = answersIn(
    /extra|missing/.test(facts.change)
      ? facts.turn().filter((line) => !facts.want.includes(line))
      : facts.want,
  );
  if (first === undefined) return undefined;
  return more.length > 0
    ? 'The expected answers are there.'
    : `The expected answer, ${quoted(first)}, is there.`;
}
