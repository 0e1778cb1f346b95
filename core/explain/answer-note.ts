import type { Reading } from '../key/answer-key';
import type { Assessment } from '../key/assessment';
import { answerIn } from '../key/case-key';
import { textOf } from '../key/terms';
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
  // An extra or a missing line holds no answer itself.
  const isBeside = /extra|missing/.test(facts.change);
  const lines = isBeside ? facts.turn().filter((line) => !facts.want.includes(line)) : facts.want;
  // Only `Leap` tells `Leap year` from `Common year`, but a student knows the whole as the answer.
  const shown = (line: Reading): string =>
    isBeside && line.terms.some(({ role }) => role === 'choice')
      ? textOf(line.terms)
      : answerIn(line);
  const [first, ...more] = lines.map(shown).filter(Boolean);
  if (first === undefined) return undefined;
  return more.length > 0
    ? 'The expected answers are there.'
    : `The expected answer, ${quoted(first)}, is there.`;
}
