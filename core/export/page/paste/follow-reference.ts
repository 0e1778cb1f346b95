// Finds the typed lines of any dialogue, by asking the reference what it would print and ask next.
import { similarity } from '../../../judge/compare/similarity';
import { Branch, replay, type Reference } from '../../../judge/draws/branch';
import { searchDraws } from '../../../judge/draws/search';
import { Tracker } from '../../../judge/draws/tracker';
import type { Tolerances } from '../../../judge/transcript/settings';
import { attempt } from '../../../support/attempt';
import { editDistance } from '../../../support/edit-distance';
import { resembles, type KnownText } from './known-text';
import { dialogueOf, type TerminalLine } from './terminal-lines';

/** The most lines between two that are typed. */
const LOOK_AHEAD = 150;
/** After a mistake no search succeeds, and there is one for each turn. */
const SEARCH_BOUND = 100_000;
const LEAST_FIT = 0.45;

export interface Followed {
  lines: TerminalLine[];
  /** The reference still had a question where the paste ended, or showed no such question. */
  isUnfinished: boolean;
}

interface Guide {
  reference: Reference;
  rules: Tolerances;
  known: KnownText;
}

export function followReference(pasted: readonly string[], guide: Guide): Followed {
  const { reference, known } = guide;
  const tolerances = { ...guide.rules, ignoreTrailingSpace: true, ignoreBlankLines: true };
  const tracker = new Tracker(reference, tolerances);
  const lines: TerminalLine[] = [];
  let from = new Branch();
  for (;;) {
    const { output, inputs } = dialogueOf(lines);
    const ahead = pasted.slice(lines.length, lines.length + LOOK_AHEAD);
    // What it asks next may depend on draws, and only the paste shows those.
    const soFar = { output: output + likelyTurn(ahead, known), inputs };
    const search = { reference, soFar, tolerances, isOver: false, from, bound: SEARCH_BOUND };
    const exact = attempt(() => searchDraws(search));
    const branch = exact ?? tracker.follow(soFar).branch;
    from = exact ?? from;
    const due = replay(reference, branch, inputs, () => '\n', inputs.length + 1);
    if (due.inputs.length === inputs.length)
      return { lines: [...lines, ...untyped(pasted.slice(lines.length))], isUnfinished: false };

    const turn = due.output.slice(due.inputs[inputs.length - 1]?.at).split('\n');
    const found = linesUpToTyped(turn, ahead, known);
    if (!found) {
      // What lies further on answers questions that we do not know.
      const shown = ahead.length > turn.length + 5 ? ahead.slice(0, turn.length) : ahead;
      return { lines: [...lines, ...untyped(shown)], isUnfinished: true };
    }
    lines.push(...found);
  }
}

/** The lines up to the first that starts like a known question, without the answer. */
function likelyTurn(ahead: readonly string[], { questions }: KnownText): string {
  for (const [row, line] of ahead.entries()) {
    const [best] = questions
      .filter((question) => similarity(question, line.slice(0, question.length)) > 0.6)
      .map((question) => cutAfter(question, line))
      .sort((a, b) => b.fit - a.fit || b.cut - a.cut);
    if (best && best.fit > 0.75) return [...ahead.slice(0, row), line.slice(0, best.cut)].join('\n');
  }
  return `${ahead.join('\n')}\n`;
}

/** `turn` is what the reference prints before it waits. Its last line is the prompt, which may be empty. */
function linesUpToTyped(
  turn: readonly string[],
  ahead: readonly string[],
  known: KnownText,
): TerminalLine[] | undefined {
  const question = locateQuestion(turn, ahead);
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
  if (!resembles(below, known.printed, 0.6)) return upTo(next, '', below);
  if (answer || isOnItsLine) return upTo(row, line.slice(0, cut), answer);
  return next > row + 1 ? upTo(next - 1, '', '') : upTo(next, '', below);
}

/** The row that is most like the turn's last words, and where in it they end. With no words, it is row -1. */
function locateQuestion(
  turn: readonly string[],
  ahead: readonly string[],
): { row: number; cut: number } | undefined {
  const place = turn.findLastIndex((line) => line.trim() !== '');
  if (place < 0) return { row: -1, cut: 0 };
  const fits = ahead.slice(0, place + 20).map((line, row) => {
    const { cut, fit } = cutAfter((turn[place] as string).trimEnd(), line);
    const around = place > 0 ? similarity(turn[place - 1] as string, ahead[row - 1] ?? '') : 0;
    return { row, cut, fit, score: fit + around / 10 - Math.abs(row - place) / 12 };
  });
  return fits.filter(({ fit }) => fit >= LEAST_FIT).sort((a, b) => b.score - a.score)[0];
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
