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
  /** The printed lines that are no questions. */
  messages: string[];
}

export function knownTextOf(dialogues: readonly Exchange[]): KnownText {
  const known: Omit<KnownText, 'messages'> = { printed: [], questions: [], answered: [] };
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
  const printed = distinct(known.printed);
  const questions = distinct(known.questions);
  const messages = printed.filter((line) => !questions.includes(line));
  return { printed, questions, messages, answered: distinct(known.answered) };
}

export function resembles(line: string, known: readonly string[], least: number): boolean {
  return known.some((each) => similarity(each, line) >= least);
}

export function zeroNumbers(line: string): string {
  return line.replace(/\d+/g, '0');
}

/** Lines that differ only in their numbers count as one. */
function distinct(lines: readonly string[]): string[] {
  const shapes = new Map(lines.toReversed().map((line) => [zeroNumbers(line), line]));
  return [...shapes.values()].filter(Boolean).slice(-MOST_LINES);
}
