// Whether a program might be right at a mistake, had it drawn other numbers.
import { isInText, type InText } from '../compare/finding';
import type { ScreenLine } from '../compare/screen';
import type { Assessment } from '../key/assessment';
import type { Facts } from '../key/facts';
import { isNumber, isWord } from '../key/terms';
import type { Run } from '../run';
import type { Source } from '../source';
import { codeOf } from '../source-text';
import { PLACEHOLDER } from './source-line';

/** Other draws give other values, messages and turns, but never other spaces or capitals. */
const OF_CONTENT = /^(number|words|spelling|missing|extra|block|reordered)$/;

export function mayComeOfDraws({ finding, facts }: Assessment, run: Run, source: Source): boolean {
  if (finding.type === 'ending') return /input|wait/.test(finding.problem);
  if (!isInText(finding)) return finding.type === 'answers' || finding.problem === 'bytes';
  if (!facts || !OF_CONTENT.test(finding.change) || isBeforeFirstDraw(finding, run)) return false;
  return finding.change === 'reordered' || mayBeOtherOutcome(facts, source);
}

function isBeforeFirstDraw(finding: InText, { seedUse }: Run): boolean {
  const last = finding.type === 'text' ? finding.got : (finding.turn.got.at(-1) as ScreenLine);
  return !finding.written && last.offset + last.text.length < (seedUse?.drew ?? 0);
}

function mayBeOtherOutcome(facts: Facts, source: Source): boolean {
  const { lost, gained, printed, key, finding } = facts;
  if (lost.some(isNumber) && gained.some(isNumber)) return true;
  if (lost.length === 0) {
    // Another golden has "Doubles!", and none has a debug line.
    const isKnown = gained.filter(isWord).every((word) => key.suite.goldensWith(word) > 0);
    return gained.length > 0 && isKnown;
  }
  const onlyLacksNumber = lost.every(isNumber) && gained.length === 0 && !printed.some(isNumber);
  if (onlyLacksNumber && finding.type === 'text') return false;
  return mayPrintExpected(facts, source);
}

/**
 * "It is tails" may be a draw for "It is heads", where the source has both. "You found it!" is none
 * for "You found 39!", where no other string has "found".
 */
function mayPrintExpected({ wanted, lost, gained, finding }: Facts, source: Source): boolean {
  const code = [...source.files.values()].map((text) => codeOf(text, source.traits.syntax));
  const strings = source.literals.map(({ text }) => text);
  const anywhere = wordsIn([...code, ...strings]);
  const gainedWords = [...wordsIn(gained.map(({ text }) => text))];
  // A word that is not in the source was worked out or read, as a password is.
  if (gainedWords.some((word) => !anywhere.has(word)) || source.files.size === 0) return true;

  const keptWords = [
    ...wordsIn(wanted.filter((term) => !lost.includes(term)).map(({ text }) => text)),
  ];
  const isWrongString = (piece: string): boolean => {
    const words = wordsIn([piece]);
    const hasSome = (some: string[]): boolean => some.some((word) => words.has(word));
    return finding.got.text.includes(piece) && hasSome(gainedWords) && hasSome(keptWords);
  };
  const others = strings.map((text) =>
    text
      .split(PLACEHOLDER)
      .filter(isWrongString)
      .reduce((rest, piece) => rest.replace(piece, ' '), text),
  );
  const printable = wordsIn([...code, ...others]);
  const fixed = wanted.filter(({ role }) => role !== 'typed' && role !== 'echo');
  return [...wordsIn(fixed.map(({ text }) => text))].every((word) => printable.has(word));
}

function wordsIn(texts: readonly string[]): Set<string> {
  return new Set(
    texts
      .join(' ')
      .toLowerCase()
      .match(/\p{L}+/gu),
  );
}
