// What is known of the text that a case's program shows.
import { similarity } from '../../../judge/compare/similarity';
import type { Exchange } from '../../../judge/transcript/transcript';
import { terminalLinesOf } from './terminal-lines';

const MOST_LINES = 1000;
const MOST_READ = 50_000;

export interface KnownText {
  printed: string[];
  /** The last words before each typed line. */
  questions: string[];
  /** Each prompt with its answer. */
  answered: string[];
}

export function knownTextOf(dialogues: readonly Exchange[]): KnownText {
  const known: KnownText = { printed: [], questions: [], answered: [] };
  for (const { output, inputs } of dialogues) {
    const start = { output: output.slice(0, MOST_READ), inputs: inputs.slice(0, MOST_LINES) };
    let last = '';
    for (const { printed, typed } of terminalLinesOf(start)) {
      last = printed.trimEnd() || last;
      known.printed.push(printed.trimEnd());
      if (typed === undefined) continue;
      known.questions.push(last);
      known.answered.push(printed + typed);
    }
  }
  return {
    printed: distinct(known.printed),
    questions: distinct(known.questions),
    answered: distinct(known.answered),
  };
}

export function resembles(line: string, known: readonly string[], least: number): boolean {
  return known.some((each) => similarity(each, line) >= least);
}

/** Lines that differ only in their numbers count as one. */
function distinct(lines: readonly string[]): string[] {
  const shapes = new Map(lines.toReversed().map((line) => [line.replace(/\d+/g, '0'), line]));
  return [...shapes.values()].filter(Boolean).slice(-MOST_LINES);
}
