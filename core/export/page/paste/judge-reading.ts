// Judges one reading of a paste, and blames the student for nothing that a paste cannot show.
import type { Case } from '../../../judge/case';
import { readTrace } from '../../../judge/compare/crashed';
import type { Row } from '../../../judge/compare/side-by-side';
import type { Mistake } from '../../../judge/explain/mistake';
import { judgeRun } from '../../../judge/outcome';
import { peersOf } from '../../../judge/peers';
import { differenceOf } from '../../../judge/results';
import type { Run } from '../../../judge/run';
import { sourceOf } from '../../../judge/source';
import type { Pasted } from './read-paste';
import { dialogueOf, terminalLinesOf, type PastedRun } from './terminal-lines';
import { unseenIn } from './unseen';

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

export function judgeReading(reading: PastedRun, pasted: Pasted, original: Case): Compared {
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

  const found = outcome.failure?.mistakes ?? [];
  const hasDraws = expected !== original.golden && original.reference?.program.random === true;
  const all = hasDraws ? dropAfterWrongAnswer(found) : found;
  const isSeeded = original.golden.meta.seed !== undefined && !original.reference;
  return {
    kind: 'compared',
    mistakes: isSeeded ? all.filter(isSure) : all,
    rows: differenceOf(testCase, outcome),
    typed: lines.flatMap(({ typed }) => typed ?? []),
    isOnlyWording: isSeeded && all.some((each) => !isSure(each)),
    isUnfinished,
    passedOver,
    unseen: unseenIn(lines, expected, original, all, crash ? undefined : pasted.exitCode),
  };
}

/** The case as a terminal would show it: with no exit code, no files, and perhaps no tabs. */
function caseFor({ expected, areReadsUnknown }: PastedRun, pasted: Pasted, testCase: Case): Case {
  const { golden, settings } = testCase;
  const isOwn = expected !== golden;
  const shown = dialogueOf(
    terminalLinesOf(areReadsUnknown ? { ...expected, inputs: [] } : expected),
  );
  const hasLostTabs = expected.output.includes('\t') && !pasted.lines.join('').includes('\t');
  return {
    ...testCase,
    dialogue: undefined,
    // Or else a run that stops before its first line is told that its case types nothing.
    peers: isOwn && expected.inputs.length === 0 ? () => peersOf([], []) : testCase.peers,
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

/** Past an answer that no draws explain, the expected text is a guess. */
function dropAfterWrongAnswer(mistakes: readonly Mistake[]): Mistake[] {
  const wrong = mistakes.findIndex(({ kind }) => kind === 'answer');
  return mistakes.filter((mistake, at) => wrong < 0 || at <= wrong || isSure(mistake));
}

/** Whether other random numbers could not have caused it. */
function isSure({ cause }: Mistake): boolean {
  return /^(crash|trailing-space|prompt-newline|letter-case|lookalike-character)$/.test(cause);
}
