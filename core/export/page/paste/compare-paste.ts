// Judges what a student's terminal showed, and blames them for nothing that a paste cannot show.
import type { Case } from '../../../judge/case';
import { readTrace } from '../../../judge/compare/crashed';
import type { Row } from '../../../judge/compare/side-by-side';
import { referenceOf } from '../../../judge/draws/reference-dialogue';
import { compareByReference } from '../../../judge/draws/reference-judge';
import type { Reference } from '../../../judge/draws/branch';
import type { Mistake } from '../../../judge/explain/mistake';
import type { Golden } from '../../../judge/golden';
import { judgeRun } from '../../../judge/outcome';
import { differenceOf } from '../../../judge/results';
import type { Run } from '../../../judge/run';
import { sourceOf } from '../../../judge/source';
import { withoutNewline, type Exchange } from '../../../judge/transcript/transcript';
import { findTypedLines, type Found } from './find-typed';
import { followReference } from './follow-reference';
import { knownTextOf } from './known-text';
import { readPaste, type Pasted } from './read-paste';
import { samplePlays } from './sample-plays';
import { dialogueOf, terminalLinesOf, type TerminalLine } from './terminal-lines';
import { unseenIn } from './unseen';

export const MOST_PASTED_LINES = 3000;
const MOST_PASTED_CHARACTERS = 300_000;

export type Comparison =
  | { kind: 'empty' | 'too-long' }
  /** The student typed something else than the case does, as far as the paste shows. */
  | { kind: 'not-typed'; line: string; number: number }
  | Compared;

export interface Compared {
  kind: 'compared';
  mistakes: Mistake[];
  rows: Row[];
  /** The lines that were taken to be typed. */
  typed: string[];
  /** The case draws from a seed, which the student's own run had not, so only wording was judged. */
  isOnlyWording: boolean;
  /** The program had more to ask where the comparison ends. */
  isUnfinished: boolean;
  passedOver: number;
  /** What this paste cannot show, in sentences. */
  unseen: string[];
}

/** One way to take the paste, and what should then stand there. */
interface Reading {
  lines: TerminalLine[];
  expected: Exchange;
  /** Nothing typed shows, or the golden does not say where it should. */
  areReadsUnknown?: boolean | undefined;
  isUnfinished?: boolean;
}

/** With `isOwnInput`, the case lends only its reference and its settings. */
export function comparePaste(paste: string, testCase: Case, isOwnInput = false): Comparison {
  if (paste.length > MOST_PASTED_CHARACTERS || paste.split('\n').length > MOST_PASTED_LINES)
    return { kind: 'too-long' };
  const { golden, settings, dialogue } = testCase;
  const program = testCase.reference?.program;
  const reference = dialogue?.reference ?? (program && referenceOf(program, golden.meta.args));
  const plays = reference ? samplePlays(reference) : [];
  const known = knownTextOf([golden, ...testCase.peers().known, ...plays]);
  const pasted = readPaste(paste, known);
  if (!pasted) return { kind: 'empty' };

  const isFindable = !isOwnInput && golden.inputs.length <= MOST_PASTED_LINES;
  const found = isFindable ? findTypedLines(pasted.lines, golden) : undefined;
  const readings: Reading[] = [];
  if (found && (found.missing.length === 0 || (!reference && endsEarly(found, golden)))) {
    readings.push(
      dialogue
        ? readByReference(found.lines, dialogue.reference, testCase)
        : { lines: found.lines, expected: golden, areReadsUnknown: golden.readsUnknown },
    );
  }
  if (reference && (dialogue || readings.length === 0)) {
    const followed = followReference(pasted.lines, { reference, rules: settings, known });
    const reading = readByReference(followed.lines, reference, testCase);
    readings.push({ ...reading, isUnfinished: reading.isUnfinished || followed.isUnfinished });
  }

  const all = readings.map((reading) => judgeReading(reading, pasted, testCase));
  // As in `python3 lab.py < 1.in`, where nothing typed shows.
  if (!isOwnInput && !dialogue) {
    const lines = pasted.lines.map((printed) => ({ printed }));
    const piped = judgeReading(
      { lines, expected: golden, areReadsUnknown: true },
      pasted,
      testCase,
    );
    const hasNoRoomForTyping = lines.length <= golden.output.trim().split('\n').length;
    const isLikely = golden.readsUnknown && (all.length > 0 || hasNoRoomForTyping || pasted.crash);
    if (piped.mistakes.length === 0 || isLikely) all.push(piped);
  }
  const [best] = all.sort((a, b) => distanceOf(a) - distanceOf(b));
  if (best) return best;
  const [index = 0] = found?.missing ?? [];
  const line = withoutNewline(golden.inputs[index]?.text ?? '');
  return { kind: 'not-typed', line, number: index + 1 };
}

/** Whether the missing lines are the last, and nothing was typed in their place. */
function endsEarly({ lines, missing }: Found, golden: Golden): boolean {
  const [first = 0] = missing;
  if (golden.readsUnknown || missing.length < golden.inputs.length - first) return false;
  const rest = lines
    .slice(lines.findLastIndex(({ typed }) => typed !== undefined) + 1)
    .map(({ printed }) => printed.trim())
    .filter(Boolean);
  const due = terminalLinesOf(golden);
  const at = due.flatMap(({ typed }, index) => (typed === undefined ? [] : index))[first] ?? 0;
  const before = due.slice(0, at + 1).findLast(({ printed }) => printed.trim() !== '');
  const question = before?.printed.trim() ?? '';
  const row = rest.findIndex((line) => line.startsWith(question));
  // Where the question is missing too, a first line was still more likely mistyped than never asked for.
  if (row < 0) return first > 0 || rest.length === 0;
  return row === rest.length - 1 && rest[row] === question;
}

function readByReference(lines: TerminalLine[], reference: Reference, testCase: Case): Reading {
  const run = { ...dialogueOf(lines), stderr: '', exitCode: 0 };
  const dialogue = { reference, plan: () => undefined, fixedLines: () => [], firstLine: 1 };
  const rules = { ...testCase.settings, ignoreTrailingSpace: true };
  const { expected, lostAt } = compareByReference(dialogue, run, rules, false);
  if (lostAt === undefined || lostAt >= run.inputs.length) return { lines, expected };
  // Past a turn that no draws explain, the expected text is a guess.
  const untilLost = ({ output, inputs }: Exchange): Exchange => ({
    output: output.slice(0, inputs[lostAt]?.at),
    inputs: inputs.slice(0, lostAt),
  });
  return {
    lines: terminalLinesOf(untilLost(run)),
    expected: untilLost(expected),
    isUnfinished: true,
  };
}

function judgeReading(reading: Reading, pasted: Pasted, original: Case): Compared {
  const { lines, expected, isUnfinished = false } = reading;
  const { crash, passedOver } = pasted;
  const testCase = caseFor(reading, pasted, original);
  const shown = dialogueOf(lines);
  const lacksNewline = pasted.endsMidLine && expected.output.endsWith('\n');
  const run: Run = {
    output: lacksNewline ? shown.output.replace(/\n$/, '') : shown.output,
    inputs: reading.areReadsUnknown
      ? expected.inputs.map(({ text }) => ({ text, at: 0, seen: false }))
      : shown.inputs,
    ...(crash?.ending ?? { stderr: '', exitCode: 0 }),
  };
  const source = crash && sourceOf(new Map(), crash.traits);
  const traced = readTrace(run, testCase.settings, crash?.traits.traces ?? []);
  const outcome = judgeRun(testCase, traced, source);

  const all = outcome.failure?.mistakes ?? [];
  const isSeeded = original.golden.meta.seed !== undefined && !original.reference;
  return {
    kind: 'compared',
    mistakes: isSeeded ? all.filter(isSure) : all,
    rows: differenceOf(testCase, outcome),
    typed: lines.flatMap(({ typed }) => typed ?? []),
    isOnlyWording: isSeeded && all.some((each) => !isSure(each)),
    isUnfinished,
    passedOver,
    unseen: unseenIn(lines, expected, original, all),
  };
}

/** The case as a terminal would show it: with no exit code, no files, and perhaps no tabs. */
function caseFor({ expected, areReadsUnknown }: Reading, pasted: Pasted, testCase: Case): Case {
  const { golden, settings } = testCase;
  const isOwn = expected !== golden;
  const shown = dialogueOf(
    terminalLinesOf(areReadsUnknown ? { ...expected, inputs: [] } : expected),
  );
  const hasLostTabs = expected.output.includes('\t') && !pasted.lines.join('').includes('\t');
  return {
    ...testCase,
    dialogue: undefined,
    golden: {
      ...golden,
      output: shown.output,
      inputs: areReadsUnknown ? expected.inputs : shown.inputs,
      readsUnknown: areReadsUnknown,
      asSaved: undefined,
      anyLastNewline: false,
      answers: isOwn ? undefined : golden.answers,
      meta: { answers: isOwn ? undefined : golden.meta.answers },
      attached: { files: [], writes: [], provide: [] },
    },
    settings: {
      ...settings,
      exit: undefined,
      end: undefined,
      stderr: undefined,
      forbid: undefined,
      ignoreSpaceChange: settings.ignoreSpaceChange || hasLostTabs,
      ignoreTrailingSpace: settings.ignoreTrailingSpace || areReadsUnknown,
    },
  };
}

/** Whether other random numbers could not have caused it. */
function isSure({ cause }: Mistake): boolean {
  return /^(crash|trailing-space|prompt-newline|letter-case|lookalike-character)$/.test(cause);
}

function distanceOf({ mistakes, rows, isUnfinished }: Compared): number {
  const differing = mistakes.length > 0 ? 1 + rows.filter(({ isSame }) => !isSame).length : 0;
  return differing + Number(isUnfinished) / 2;
}
