// A read in the wrong place, which shifts all that is printed after it.
import { squeezed } from './align';
import type { InText, LinesFinding, Turn } from './finding';
import { joined, linesAt } from './in-turn';
import { hasText, type ScreenLine } from './screen';

/** The finding that replaces those of a turn, if the program reads too soon there or not at all. */
export function misplacedRead(
  turn: Turn,
  found: readonly InText[],
  later: readonly Turn[],
): LinesFinding | undefined {
  if (turn.want.at(-1)?.end !== 'input') return undefined;
  return readEarly(found, later) ?? readSkipped(turn, later[0]) ?? readExtra(turn, later);
}

/** It waits, and only then prints what it owed. */
function readEarly(found: readonly InText[], later: readonly Turn[]): LinesFinding | undefined {
  const last = found.at(-1);
  if (last?.type !== 'lines' || last.change !== 'missing' || last.got.end !== 'input')
    return undefined;
  const speaks = later.find(({ got }) => got.some(hasText));
  const [want, got] = [speaks?.want, speaks?.got].map(allText);
  // The next turn may be right by chance, if the first line typed changes nothing.
  const lags = later.some(
    (turn, at) =>
      at > 0 &&
      allText(turn.got) !== allText(turn.want) &&
      allText(turn.got) === allText(later[at - 1]?.want),
  );
  const isLate = (want !== got || lags) && got?.startsWith(squeezed(last.want));
  return isLate && last.got.column === last.got.text.length
    ? { ...last, change: 'read-early' }
    : undefined;
}

/** It asks something else first, and the expected question only after that. */
function readExtra(turn: Turn, later: readonly Turn[]): LinesFinding | undefined {
  const promptIn = (lines: ScreenLine[] = []): string =>
    lines.at(-1)?.end === 'input' ? squeezed(lines.findLast(hasText) ?? { text: '' }) : '';
  const [prompt, own] = [promptIn(turn.want), promptIn(turn.got)];
  const isAskedNext = prompt !== '' && promptIn(later[0]?.got) === prompt;
  // A question that the golden asks too is a wrong turn, and no read too many.
  const isKnown = later.some(({ want }) => promptIn(want) === own);
  if (!isAskedNext || isKnown || promptIn(later[0]?.want) === prompt || own === prompt)
    return undefined;
  const at = linesAt(turn, [turn.want.findLastIndex(hasText), turn.got.length - 1]);
  return { ...at, change: 'read-extra', wanted: [], printed: [] };
}

/** It prints the prompt, and goes on to what follows the answer, or to the same prompt again. */
function readSkipped(turn: Turn, next: Turn | undefined): LinesFinding | undefined {
  const i = turn.want.findLastIndex(hasText);
  const asks = (line: ScreenLine): boolean => squeezed(line).startsWith(prompt);
  const prompt = squeezed(turn.want[i] ?? { text: '' });
  const j = prompt && turn.want.filter(asks).length === 1 ? turn.got.findIndex(asks) : -1;
  if (j < 0) return undefined;
  const rest = squeezed(joined(turn.got.slice(j, j + 100))).slice(prompt.length);
  const prompts = nextPrompts(turn.want[i] as ScreenLine, next);
  if (turn.got.at(-1)?.end !== 'input' || !prompts.some((each) => rest.endsWith(each)))
    return undefined;
  const at = linesAt(turn, [i, j]);
  const column = at.want.text.length;
  return {
    ...at,
    change: 'read-skipped',
    want: { ...at.want, column },
    got: { ...at.got, column: Math.min(column, at.got.text.length) },
    wanted: [],
    printed: [],
  };
}

/** What a program waits at next, if it skips the read at this prompt. */
function nextPrompts(prompt: ScreenLine, next: Turn | undefined): string[] {
  const asked = next?.want.at(-1)?.end === 'input' ? next.want.findLast(hasText) : undefined;
  const [again, onward] = [squeezed(prompt), squeezed(asked ?? prompt)];
  if (prompt.end === 'input') return [again, onward];
  // An extra line after a question on its own line is no skip, if the dialogue then goes on rightly.
  const goesOnRightly = next && allText(next.want) === allText(next.got);
  return goesOnRightly || onward === again ? [] : [onward];
}

function allText(lines: readonly ScreenLine[] = []): string {
  return squeezed(joined(lines));
}
