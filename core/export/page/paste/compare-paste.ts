// Compares what a student's terminal showed with a case.
import type { Case } from '../../../judge/case';
import type { Reference } from '../../../judge/draws/branch';
import { referenceOf } from '../../../judge/draws/reference-dialogue';
import type { Golden } from '../../../judge/golden';
import { withoutNewline } from '../../../judge/transcript/transcript';
import { showsFailedStart } from './build-lines';
import { DrawFinder } from './draw-finder';
import { findTypedLines, typedOutOfOrder, wasNeverAsked, type Found } from './find-typed';
import { followReference, readByDraws } from './follow-reference';
import { judgeReading, type Compared } from './judge-reading';
import { knownTextOf, type KnownText } from './known-text';
import { readPaste, type Pasted } from './read-paste';
import { samplePlays } from './sample-plays';
import type { PastedRun } from './terminal-lines';

export const MOST_PASTED_LINES = 3000;
const MOST_PASTED_CHARACTERS = 300_000;

export type PasteOutcome =
  | { kind: 'empty' | 'too-long' | 'too-random' | 'not-started' }
  /** The paste has this question with its answer, but not where the case has it. */
  | { kind: 'other-order'; line: string }
  /** The student typed something else than the case does, as far as the paste shows. */
  | { kind: 'not-typed'; line: string; number: number }
  | Compared;

/** What helps to find the typed lines in a paste. */
interface Background {
  reference: Reference | undefined;
  known: KnownText;
  isOwnInput: boolean;
}

/**
 * A paste can be read in several ways, and the kindest counts.
 * With `isOwnInput`, the case lends only its reference and its settings.
 */
export function comparePaste(paste: string, testCase: Case, isOwnInput = false): PasteOutcome {
  if (paste.length > MOST_PASTED_CHARACTERS || paste.split('\n').length > MOST_PASTED_LINES)
    return { kind: 'too-long' };
  const outcomes = withoutEndOfInput(paste, testCase.golden).map((text) =>
    compareText(text, testCase, isOwnInput),
  );
  const compared = outcomes.filter((outcome) => outcome.kind === 'compared');
  const [best] = compared.sort((a, b) => distanceOf(a) - distanceOf(b));
  return best ?? (outcomes[0] as PasteOutcome);
}

/** A terminal may show the key that ends the input. The newline after it is the user's on Windows, and the program's on macOS. */
function withoutEndOfInput(paste: string, { output }: Golden): string[] {
  if (!/\^[DZ]/.test(paste) || /\^[DZ]/.test(output)) return [paste];
  return [paste.replace(/\^[DZ](?: *\r?\n)?/g, ''), paste.replace(/\^[DZ]/g, ''), paste];
}

function compareText(paste: string, testCase: Case, isOwnInput: boolean): PasteOutcome {
  const reference = referenceFor(testCase);
  const plays = reference ? samplePlays(reference) : [];
  const known = knownTextOf([testCase.golden, ...testCase.peers().known, ...plays]);
  const pasted = readPaste(paste, known);
  const outcome: PasteOutcome = pasted
    ? compareRun(pasted, testCase, { reference, known, isOwnInput })
    : { kind: 'empty' };
  // An error may also be left over from an earlier try, above a run that did start.
  const hasStarted = outcome.kind === 'compared' || pasted?.isLikeProgram;
  return !hasStarted && showsFailedStart(paste) ? { kind: 'not-started' } : outcome;
}

function compareRun(
  pasted: Pasted,
  testCase: Case,
  { reference, known, isOwnInput }: Background,
): PasteOutcome {
  const { golden, settings, dialogue } = testCase;
  const all: Compared[] = [];
  const judge = (reading: PastedRun | undefined): unknown =>
    reading && all.push(judgeReading(reading, pasted, testCase));
  const isFindable = !isOwnInput && golden.inputs.length <= MOST_PASTED_LINES;
  const found = isFindable ? findTypedLines(pasted.lines, golden) : undefined;
  const line = found && !reference ? typedOutOfOrder(found, golden) : undefined;
  if (line !== undefined) return { kind: 'other-order', line };
  if (found) judge(readAsCase(found, testCase));
  if (reference && (!all[0] || (dialogue && distanceOf(all[0]) > 0)))
    judge(followReference(pasted.lines, new DrawFinder(reference, settings), known));
  if (!isOwnInput && !dialogue) all.push(...judgeAsPiped(pasted, testCase, all.length > 0));

  const [best] = all.sort((a, b) => distanceOf(a) - distanceOf(b));
  if (best) return best;
  return reference ? { kind: 'too-random' } : notTyped(found, golden);
}

function notTyped(found: Found | undefined, { inputs }: Golden): PasteOutcome {
  const [index = 0] = found?.missing ?? [];
  return { kind: 'not-typed', line: withoutNewline(inputs[index]?.text ?? ''), number: index + 1 };
}

function referenceFor({ dialogue, reference, golden }: Case): Reference | undefined {
  return dialogue?.reference ?? (reference && referenceOf(reference.program, golden.meta.args));
}

/** The paste as a run in which the case's own lines were typed, if they are there. */
function readAsCase(
  found: Found,
  { golden, settings, dialogue, reference }: Case,
): PastedRun | undefined {
  const { lines, missing } = found;
  if (missing.length > 0 && (reference || !wasNeverAsked(found, golden))) return undefined;
  if (dialogue) return readByDraws(lines, new DrawFinder(dialogue.reference, settings));
  return { lines, expected: golden, areReadsUnknown: golden.readsUnknown };
}

/** As after `python3 lab.py < 1.in`, where nothing typed shows. Only a pair is blamed under this reading. */
function judgeAsPiped(pasted: Pasted, testCase: Case, hasRival: boolean): Compared[] {
  const { golden } = testCase;
  const lines = pasted.lines.map((printed) => ({ printed }));
  const piped = judgeReading({ lines, expected: golden, areReadsUnknown: true }, pasted, testCase);
  const hasNoRoomForTyping = lines.length <= golden.output.trim().split('\n').length;
  const isLikely = golden.readsUnknown && (hasRival || hasNoRoomForTyping || pasted.crash);
  const matches = piped.mistakes.length === 0 && !piped.isOnlyWording;
  return matches || isLikely ? [piped] : [];
}

function distanceOf({ mistakes, rows, isUnfinished }: Compared): number {
  const differing = mistakes.length > 0 ? 1 + rows.filter(({ isSame }) => !isSame).length : 0;
  return differing + Number(isUnfinished) / 2;
}
