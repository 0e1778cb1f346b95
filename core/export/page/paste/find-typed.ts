// Finds a case's own typed lines in a paste.
import { similarity } from '../../../judge/compare/similarity';
import type { Golden } from '../../../judge/golden';
import { withoutNewline } from '../../../judge/transcript/transcript';
import { groupBy } from '../../../support/group-by';
import { terminalLinesOf, type TerminalLine } from './terminal-lines';

/** A line to look for, with what the golden shows around it. A pair shows nothing. */
interface Sought {
  typed: string;
  prompt?: string;
  above?: string;
}

export interface Found {
  lines: TerminalLine[];
  /** The case's lines that are not there, by their places among all that it types. */
  missing: number[];
}

const LIKE_A_PROMPT = /[:?>=$#)\]]\s*$/;

/** Of all ways to find the lines in their order, takes the one whose surroundings are most like the golden's. */
export function findTypedLines(pasted: readonly string[], golden: Golden): Found {
  // Enter alone, as the last thing typed, leaves a blank line that nobody copies.
  const texts = [...pasted.map((line) => line.trimEnd()), ''];
  const sought = soughtIn(golden);
  const width = texts.length + 1;
  // At [i * width + j]: the best score for the sought lines from i on, in the pasted lines from j on.
  const best = new Float32Array((sought.length + 1) * width);
  const at = (i: number, j: number): number => best[i * width + j] ?? 0;
  for (let i = sought.length - 1; i >= 0; i--) {
    for (let j = texts.length - 1; j >= 0; j--) {
      const score = scoreOf(sought[i] as Sought, texts, j, golden.output);
      const taken = score > 0 ? score + at(i + 1, j + 1) : 0;
      best[i * width + j] = Math.max(taken, at(i + 1, j), at(i, j + 1));
    }
  }

  const lines: TerminalLine[] = [...pasted, ''].map((printed) => ({ printed }));
  const missing: number[] = [];
  let j = 0;
  for (const [i, each] of sought.entries()) {
    const isTaken = (row: number): boolean => {
      const score = scoreOf(each, texts, row, golden.output);
      return score > 0 && Math.fround(score + at(i + 1, row + 1)) === at(i, j);
    };
    const row = texts.findIndex((_, index) => index >= j && isTaken(index));
    if (row < 0) {
      missing.push(i);
    } else {
      lines[row] = { printed: promptIn(texts[row] as string, each.typed), typed: each.typed };
      j = row + 1;
    }
  }
  return { lines, missing };
}

/** Whether the program did not wait for the first missing line, as opposed to getting another in its place. */
export function wasNeverAsked({ lines, missing }: Found, golden: Golden): boolean {
  const [first = 0] = missing;
  if (golden.readsUnknown) return false;
  const rest = lines
    .slice((typedRowsOf(lines)[first - 1] ?? -1) + 1)
    .map(({ printed }) => printed.trim())
    .filter(Boolean);
  const due = terminalLinesOf(golden);
  const at = typedRowsOf(due)[first] ?? 0;
  const before = due.slice(0, at + 1).findLast(({ printed }) => printed.trim() !== '');
  const question = before?.printed.trim() ?? '';
  const row = rest.findIndex((line) => line.startsWith(question));
  if (row < 0) {
    // With no question to go by, only a run that began rightly and then stopped is sure.
    const areLastMissing = missing.length === golden.inputs.length - first;
    return rest.length === 0 || (first > 0 && areLastMissing);
  }
  // In `Name? City? Rome`, what follows the first question is the program's own.
  const next = rest[row]?.slice(question.length).trim() || rest[row + 1];
  return next === undefined || due.some(({ printed }) => similarity(printed, next) > 0.7);
}

/** A missing line that the paste has after all, with its very question, in another place. */
export function typedOutOfOrder({ lines, missing }: Found, golden: Golden): string | undefined {
  const sought = soughtIn(golden);
  const untyped = new Set(
    lines.flatMap(({ printed, typed }) => (typed === undefined ? printed.trim() : [])),
  );
  // Where a question is asked twice, it may be the student who typed in another order.
  const asked = groupBy(sought, ({ prompt }) => prompt);
  return missing
    .map((index) => sought[index] as Sought)
    .filter(({ prompt = '', typed }) => prompt.trim() !== '' && typed.trim() !== '')
    .filter(({ prompt }) => asked.get(prompt)?.length === 1)
    .map(({ prompt, typed }) => `${prompt}${typed}`.trim())
    .find((line) => untyped.has(line));
}

function typedRowsOf(lines: readonly TerminalLine[]): number[] {
  return lines.flatMap(({ typed }, row) => (typed === undefined ? [] : row));
}

function soughtIn(golden: Golden): Sought[] {
  if (golden.readsUnknown)
    return golden.inputs.map(({ text }) => ({ typed: withoutNewline(text) }));
  const lines = terminalLinesOf(golden);
  return lines.flatMap(({ printed, typed }, index) => {
    const above = lines[index - 1];
    if (typed === undefined) return [];
    return { typed, prompt: printed, above: (above?.printed ?? '') + (above?.typed ?? '') };
  });
}

/** How sure it is that the line was typed at the end of this row. Nothing at all is 0. */
function scoreOf(sought: Sought, texts: readonly string[], row: number, output: string): number {
  const text = texts[row] as string;
  if (!text.endsWith(sought.typed.trimEnd())) return 0;
  const own = promptIn(text, sought.typed);
  const { prompt, above = '' } = sought;
  if (prompt === undefined) return scoreInPair(own, text, output);

  const around = likeness(above, texts[row - 1] ?? '');
  if (own.trim() === prompt.trim()) return 2 + around;
  if (sought.typed.trim() === '') return likeness(own, prompt) > 0.7 ? 1 + around : 0;
  // `N? 12` and `N? -2` are not `N? 2` with a wrong prompt.
  if (/[\p{L}\d.+-]$/u.test(own) && !/[\p{L}\d.+-]$/u.test(prompt)) return 0;
  if (prompt.trim() !== '' && own.startsWith(prompt) && !LIKE_A_PROMPT.test(own)) return 0;
  // The line break may stand on the other side of the prompt.
  const moved = own === '' ? likeness(prompt, texts[row - 1] ?? '') : likeness(own, above);
  const fit = Math.max(likeness(own, prompt), moved);
  return own === '' || fit > 0.5 || LIKE_A_PROMPT.test(own) ? 0.5 + fit + around / 2 : 0;
}

/** A pair does not say where it reads, so a line of its own is likeliest, and then one that follows a prompt. */
function scoreInPair(prompt: string, text: string, output: string): number {
  if (prompt.trim() === '') return prompt === '' ? 2 : 0;
  if (!LIKE_A_PROMPT.test(prompt)) return 0;
  return output.includes(prompt) && !output.includes(text) ? 2 : 1;
}

function promptIn(text: string, typed: string): string {
  return text.slice(0, text.length - typed.trimEnd().length);
}

function likeness(a: string, b: string): number {
  return a.trim() === b.trim() ? 1 : similarity(a, b);
}
