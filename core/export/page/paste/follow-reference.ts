// Finds the typed lines of any dialogue, by asking the reference what it would print and ask next.
import { similarity } from '../../../judge/compare/similarity';
import { replay } from '../../../judge/draws/branch';
import type { Tracked } from '../../../judge/draws/tracker';
import type { Exchange } from '../../../judge/transcript/transcript';
import { editDistance } from '../../../support/edit-distance';
import type { DrawFinder } from './draw-finder';
import { resembles, type KnownText } from './known-text';
import { dialogueOf, terminalLinesOf, type PastedRun, type TerminalLine } from './terminal-lines';

/** The most lines between two that are typed. */
const LOOK_AHEAD = 150;
const LEAST_FIT = 0.45;
/** As in `Choice: 2`, where the reference has the answer on a line of its own. */
const ADDED_PROMPT = /^>+ |^[\p{L} ]+[:?] (?=\S{1,3}\s*$)/u;

export function followReference(
  pasted: readonly string[],
  finder: DrawFinder,
  known: KnownText,
): PastedRun | undefined {
  const lines: TerminalLine[] = [];
  /** The paste up to the last question that was found. */
  let soFar: PastedRun | undefined;
  for (;;) {
    const { output, inputs } = dialogueOf(lines);
    const ahead = pasted.slice(lines.length, lines.length + LOOK_AHEAD);
    // What it asks next may depend on draws, and only the paste shows those.
    const tracked = finder.follow({ output: output + likelyTurn(ahead, known), inputs });
    if (!tracked) return soFar;
    const due = replay(finder.reference, tracked.branch, inputs, () => undefined);
    const turn = due.output.slice(due.inputs.at(-1)?.at).split('\n');
    const found = waitsAfter(finder, tracked, inputs) && linesUpToTyped(turn, ahead, known);
    if (found === false)
      return readByDraws([...lines, ...untyped(pasted.slice(lines.length))], finder) ?? soFar;
    if (!found) {
      // What lies further on answers questions that we do not know.
      const last = ahead.length > turn.length + 5 ? ahead.slice(0, turn.length) : ahead;
      const reading = readByDraws([...lines, ...untyped(last)], finder) ?? soFar;
      return reading && { ...reading, isUnfinished: true };
    }
    const asked = [...lines, ...untyped(found.map(({ printed }) => printed))];
    if (tracked.lostAt === undefined) soFar = { lines: asked, expected: due, isUnfinished: true };
    lines.push(...found);
  }
}

/** The lines, with what the reference prints under the draws that they show. */
export function readByDraws(lines: TerminalLine[], finder: DrawFinder): PastedRun | undefined {
  const run = dialogueOf(lines);
  const tracked = finder.finish(run);
  if (!tracked) return undefined;
  const { branch, lostAt } = tracked;
  const expected = replay(finder.reference, branch, run.inputs, () => undefined);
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

function waitsAfter(
  { reference }: DrawFinder,
  { branch }: Tracked,
  typed: Exchange['inputs'],
): boolean {
  return (
    replay(reference, branch, typed, () => '\n', typed.length + 1).inputs.length > typed.length
  );
}

/** The lines up to the first that starts like a known question, without the answer. */
function likelyTurn(ahead: readonly string[], { questions }: KnownText): string {
  for (const [row, line] of ahead.entries()) {
    const [best] = questions
      .filter((question) => similarity(question, line.slice(0, question.length)) > 0.6)
      .map((question) => cutAfter(question, line))
      .sort((a, b) => b.fit - a.fit || b.cut - a.cut);
    if (best && best.fit > 0.75)
      return [...ahead.slice(0, row), line.slice(0, best.cut)].join('\n');
  }
  return `${ahead.join('\n')}\n`;
}

/** `turn` is what the reference prints before it waits. Its last line is the prompt, which may be empty. */
function linesUpToTyped(
  turn: readonly string[],
  ahead: readonly string[],
  known: KnownText,
): TerminalLine[] | undefined {
  const question = locateQuestion(turn, ahead, known);
  if (!question) return undefined;
  const { row, cut } = question;
  const upTo = (end: number, printed: string, typed: string): TerminalLine[] => [
    ...untyped(ahead.slice(0, end)),
    { printed, typed: typed.trimEnd() },
  ];
  const line = ahead[row] ?? '';
  const answer = line.slice(cut).trim();
  const next = ahead.findIndex((each, index) => index > row && each.trim() !== '');
  const below = ahead[next];
  const isOnItsLine = turn.at(-1)?.trim() !== '';

  if (answer && isOnItsLine) return upTo(row, line.slice(0, cut), answer);
  if (below === undefined) return undefined;
  if (!resembles(below, known.printed, 0.6)) {
    const added = ADDED_PROMPT.exec(below)?.[0] ?? '';
    return upTo(next, added, below.slice(added.length));
  }
  if (answer || isOnItsLine) return upTo(row, line.slice(0, cut), answer);
  return next > row + 1 ? upTo(next - 1, '', '') : upTo(next, '', below);
}

/** The row that is most like the turn's last words, and where in it they end. With no words, it is row -1. */
function locateQuestion(
  turn: readonly string[],
  ahead: readonly string[],
  { messages }: KnownText,
): { row: number; cut: number } | undefined {
  const place = turn.findLastIndex((line) => line.trim() !== '');
  if (place < 0) return { row: -1, cut: 0 };
  const fits = ahead.slice(0, place + 20).map((line, row) => {
    const { cut, fit } = cutAfter((turn[place] as string).trimEnd(), line);
    const around = place > 0 ? similarity(turn[place - 1] as string, ahead[row - 1] ?? '') : 0;
    return { row, cut, fit, score: fit + around / 10 - Math.abs(row - place) / 12 };
  });
  // `Correct! Guesses: 3` is a message of its own, and no misspelt `Your guess?` with an answer.
  const isQuestion = ({ row, fit }: { row: number; fit: number }): boolean =>
    fit === 1 || (fit >= LEAST_FIT && !resembles(ahead[row] ?? '', messages, 0.9));
  return fits.filter(isQuestion).sort((a, b) => b.score - a.score)[0];
}

/** The start of `line` that is most like `question`, with the spaces after it. */
function cutAfter(question: string, line: string): { cut: number; fit: number } {
  const breaks = [...line.slice(0, question.length + 40).matchAll(/[:?>](?=\S)|\S(?= |$)/g)];
  const ends = line.startsWith(question) ? [question.length] : breaks.map(({ index }) => index + 1);
  const fits = ends.map((end) => {
    const edits = editDistance(question.toLowerCase(), line.slice(0, end).toLowerCase());
    const cut = line.length - line.slice(end).trimStart().length;
    return { cut, fit: 1 - edits / Math.max(question.length, end) };
  });
  return fits.sort((a, b) => b.fit - a.fit)[0] ?? { cut: 0, fit: 0 };
}

function untyped(lines: readonly string[]): TerminalLine[] {
  return lines.map((printed) => ({ printed }));
}
