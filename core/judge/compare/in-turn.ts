import type { Tolerances } from '../transcript/settings';
import { squeezed, stepsOf, type Step } from './align';
import type { BreakFinding, InText, LinesFinding, Turn } from './finding';
import { findingsInLine } from './in-line';
import { forgivesSpace, removedBy } from './normalisers';
import { hasText, printedIn, type ScreenLine, type Spot } from './screen';
import { withoutNumbers } from './tokens';

/** Past this many steps that differ, one is looked at only if it differs in a new way. */
const CAREFULLY = 100;
const MOST_STEPS = 3 * CAREFULLY;

/** The findings in one turn, and whether there were too many to look at them all. */
export function findingsInTurn(turn: Turn, rules: Tolerances): [InText[], isPartial: boolean] {
  const steps = differingSteps(turn, rules);
  return [findingsInSteps(steps, turn, rules), steps.length > MOST_STEPS];
}

function findingsInSteps(steps: readonly Step[], turn: Turn, rules: Tolerances): InText[] {
  const [wanted, printed] = [steps.flatMap(({ want }) => want), steps.flatMap(({ got }) => got)];
  const sorted = (lines: ScreenLine[]): string =>
    JSON.stringify(lines.map(({ text }) => text).sort());
  if (steps[0] && wanted.some(hasText) && sorted(wanted) === sorted(printed))
    return [{ ...linesAt(turn, steps[0].at), change: 'reordered', wanted, printed }];

  const end = lastBreak(turn, steps.at(-1), rules);
  // println("Name:") for print("Name: ") is one mistake, though it loses the space as well.
  const isLoose = (step: Step): boolean =>
    end?.change === 'prompt-newline' && step.want.at(-1)?.offset === end.want.offset;
  const found = steps.flatMap((step) =>
    findingsInStep(step, turn, isLoose(step) ? { ...rules, ignoreTrailingSpace: true } : rules),
  );
  // Where the rest of the last line is missing, its newline belongs to that rest.
  const stopsShort = ({ got, type }: InText): boolean =>
    type === 'text' && got.end === 'end' && got.column >= got.text.length;
  return end && !found.some(stopsShort) ? [...found, end] : found;
}

export function linesAt(
  turn: Turn,
  [i, j]: Step['at'],
): Pick<LinesFinding, 'type' | 'turn' | 'want' | 'got'> {
  const spot = (lines: ScreenLine[], at: number): Spot => {
    const line = (lines[at] ?? lines.at(-1)) as ScreenLine;
    return { ...line, column: at < lines.length ? 0 : line.text.length };
  };
  return { type: 'lines', turn, want: spot(turn.want, i), got: spot(turn.got, j) };
}

/** Neighbouring lines that are all missing, or all extra, are one step. */
function differingSteps(turn: Turn, rules: Tolerances): Step[] {
  const steps: Step[] = [];
  const seen = new Set<string>();
  let open: Step | undefined;
  for (const step of stepsOf(turn, rules)) {
    if (open && continues(open, step)) {
      open.want.push(...step.want);
      open.got.push(...step.got);
      continue;
    }
    open = undefined;
    if (step.isSame) continue;
    if (steps.length > CAREFULLY) {
      const way = wayOf(step);
      if (seen.has(way)) continue;
      seen.add(way);
    }
    open = step;
    steps.push(step);
    if (steps.length > MOST_STEPS) break;
  }
  return steps;
}

function continues(open: Step, step: Step): boolean {
  const side = (['want', 'got'] as const).find(
    (each) => open[each].length + step[each].length === 0,
  );
  const startsWithText = ({ want, got }: Step): boolean =>
    hasText((want[0] ?? got[0]) as ScreenLine);
  return side !== undefined && (startsWithText(open) || !startsWithText(step));
}

/** The same for two steps that differ in the same way, such as by a space at the end. */
function wayOf({ want, got }: Step): string {
  const [a, b] = [joined(want).text, joined(got).text];
  const hasSameDigits = a.replace(/[^\d-]+/g, ' ').trim() === b.replace(/[^\d-]+/g, ' ').trim();
  return `${hasSameDigits} ${removedBy(a, b) ?? withoutNumbers(`${a}\n${b}`)}`;
}

function findingsInStep(step: Step, turn: Turn, rules: Tolerances): InText[] {
  const { want: wanted, got: printed } = step;
  if (wanted.length === 0 || printed.length === 0) {
    const side = wanted.length === 0 ? 'extra' : 'missing';
    const change = wanted.some(hasText) || printed.some(hasText) ? side : 'blank';
    return [{ ...linesAt(turn, step.at), change, wanted, printed }];
  }
  if (wanted.length === printed.length)
    return findingsInLine(joined(wanted), joined(printed), turn, rules);

  const [want, got] = [joined(wanted), joined(printed)];
  const broken = !rules.ignoreLineBreaks && brokenIn(step, turn);
  if (!broken) return findingsInLine(want, got, turn, rules);
  if (squeezed(want) === squeezed(got)) return [broken];
  return [broken, ...findingsInLine(want, got, turn, { ...rules, ignoreAllSpace: true })];
}

/** Where one side ends a line and the other runs on, if the two agree up to there. */
function brokenIn({ want: wanted, got: printed }: Step, turn: Turn): BreakFinding | undefined {
  const [a, b] = [wanted[0], printed[0]] as [ScreenLine, ScreenLine];
  const isExtra = printed.length > 1;
  const [piece, whole] = isExtra ? [b, a] : [a, b];
  const { length } = squeezed(piece);
  if (squeezed(whole).slice(0, length).toLowerCase() !== squeezed(piece).toLowerCase())
    return undefined;
  let column = 0;
  for (let seen = 0; seen < length; column++)
    seen += squeezed({ text: whole.text.charAt(column) }).length;
  return {
    type: 'break',
    change: 'broken',
    isExtra,
    turn,
    wanted,
    printed,
    want: { ...a, column: isExtra ? column : a.text.length },
    got: { ...b, column: isExtra ? b.text.length : column },
  };
}

/** Whether it reads or ends there is judged with the whole run. Here it is only the newline before that. */
function lastBreak(
  turn: Turn,
  last: Step | undefined,
  rules: Tolerances,
): BreakFinding | undefined {
  const [a, b] = [printedIn(turn.want).at(-1), printedIn(turn.got).at(-1)];
  const end = turn.want.at(-1)?.end;
  if (!a || !b || a.end === b.end || end !== turn.got.at(-1)?.end) return undefined;
  const arePaired = (last?.want.at(-1) === a) === (last?.got.at(-1) === b);
  if (!arePaired || rules.ignoreLineBreaks || (end === 'end' && forgivesSpace(rules)))
    return undefined;
  return {
    type: 'break',
    change: end === 'input' ? 'prompt-newline' : 'final-newline',
    isExtra: b.end === 'newline',
    turn,
    wanted: [a],
    printed: [b],
    want: { ...a, column: a.text.length },
    got: { ...b, column: b.text.length },
  };
}

export function joined(lines: readonly ScreenLine[]): ScreenLine {
  const text = lines.map((line) => line.text).join('\n');
  return { text, end: lines.at(-1)?.end ?? 'newline', offset: lines[0]?.offset ?? 0 };
}
