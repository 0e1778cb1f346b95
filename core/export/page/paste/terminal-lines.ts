// A dialogue as a terminal shows it.
import { toScreen } from '../../../judge/compare/screen';
import type { Run } from '../../../judge/run';
import { withoutNewline, type Exchange } from '../../../judge/transcript/transcript';

export interface TerminalLine {
  printed: string;
  /** What was typed after it, without the newline. */
  typed?: string | undefined;
}

/** One way to take the paste, and what should then stand there. */
export interface PastedRun {
  lines: TerminalLine[];
  expected: Exchange;
  /** Nothing typed shows, or the golden does not say where it should. */
  areReadsUnknown?: boolean | undefined;
  isUnfinished?: boolean;
}

export function terminalLinesOf(exchange: Exchange): TerminalLine[] {
  const typed = exchange.inputs.map(({ text }) => withoutNewline(text)).values();
  const lines = toScreen(exchange, () => true).map(({ text, end }) => ({
    printed: text,
    typed: end === 'input' ? typed.next().value : undefined,
  }));
  return lines.at(-1)?.printed === '' ? lines.slice(0, -1) : lines;
}

/** The dialogue without what a paste may lose or gain: spaces at the end of a line, and blank lines around it. */
export function dialogueOf(lines: readonly TerminalLine[]): Pick<Run, 'output' | 'inputs'> {
  const counts = ({ printed, typed }: TerminalLine): boolean =>
    typed !== undefined || printed.trim() !== '';
  const kept = lines.slice(Math.max(0, lines.findIndex(counts)), lines.findLastIndex(counts) + 1);
  const inputs: Run['inputs'] = [];
  let output = '';
  for (const { printed, typed } of kept) {
    output += typed?.trim() ? printed : printed.trimEnd();
    if (typed === undefined) output += '\n';
    else inputs.push({ text: `${typed}\n`, at: output.length, seen: true });
  }
  return { output, inputs };
}
