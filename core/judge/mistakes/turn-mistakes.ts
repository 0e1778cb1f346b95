import type { SourceCode } from '../../solution/built-program';
import type { CaseSettings } from '../../suite/settings';
import {
  blankLinesCause,
  extraLinesCause,
  lineEndCause,
  missingLinesCause,
  OTHER_ORDER,
  READ_BEFORE_PROMPT,
  SPACE_FOR_NEWLINE,
} from '../causes/layout';
import type { Step, Turn } from '../../compare/align';
import { forgivesSpace, partingOf } from '../../compare/match-text';
import { isBlank, type ScreenLine } from '../../compare/screen';
import type { Diagnosis } from '../../explain/mistake';
import { slipsInLine, type Slip } from './line-mistakes';

/** Enough for any report. More would only cost time. */
export const MOST_SLIPS = 60;

export interface Setting {
  rules: CaseSettings;
  code: SourceCode | undefined;
  /** Offsets in the expected output at which a line is typed. */
  readsAt: ReadonlySet<number>;
}

/** The slips in one turn. `later` are some of the turns after it. */
export function slipsInTurn(turn: Turn, later: readonly Turn[], setting: Setting): Slip[] {
  const steps = withRunOnsJoined(grouped(turn.steps));
  const slips: Slip[] = [];
  const differing = steps.filter(({ isSame }) => !isSame);
  const [left, right] = [
    differing.flatMap(({ want }) => want),
    differing.flatMap(({ got }) => got),
  ];
  const sorted = (lines: ScreenLine[]): string =>
    lines
      .map(({ text }) => text)
      .sort()
      .join('\n');
  const isReordered =
    left.length === right.length &&
    left.some(({ text }) => !isBlank(text)) &&
    sorted(left) === sorted(right);

  let [i, j] = [0, 0];
  for (const step of steps) {
    // Where a side has nothing, the slip is shown against what it does next.
    const [want, got] = [
      step.want[0] ?? turn.want[i] ?? turn.want.at(-1),
      turn.got[j] ?? turn.got.at(-1),
    ] as [ScreenLine, ScreenLine];
    const here = (diagnosis: Diagnosis, lines = step): Slip => ({
      ...diagnosis,
      want: i < turn.want.length ? { ...want, column: 0 } : afterAll(want),
      got: j < turn.got.length ? { ...got, column: 0 } : afterAll(got),
      lines: { ...lines, alone: lines.got },
    });
    const whatFollows = (lines: ScreenLine[], at: number): ScreenLine['end'] | 'text' =>
      at >= lines.length || (at === lines.length - 1 && lines[at]?.text === '')
        ? (lines.at(-1) as ScreenLine).end
        : 'text';

    if (!step.isSame && isReordered)
      return [...slips, here(OTHER_ORDER, { want: turn.want, got: turn.got, isSame: false })];
    const lines = [...step.want, ...step.got];
    if (step.want.length > 0 && step.got.length > 0) {
      const isLastOfBoth = step === steps.at(-1);
      slips.push(...slipsInStep(step, isLastOfBoth ? turn : undefined, setting));
    } else if (lines.every(({ text }) => isBlank(text))) {
      const isAtEnd = step === steps.at(-1) && turn.want.at(-1)?.end === 'end';
      slips.push(here(blankLinesCause(lines.length, step.want.length === 0, isAtEnd)));
    } else if (step.want.length === 0) {
      slips.push({
        ...here(extraLinesCause(lines, whatFollows(turn.want, i))),
        printed: [0, got.text.length],
      });
    } else {
      const follows = whatFollows(turn.got, j);
      const owed = want.text.trim();
      const speaks = later.find((each) => each.got.some(({ text }) => !isBlank(text)));
      const firstText = (side: ScreenLine[] = []): string =>
        side.find(({ text }) => !isBlank(text))?.text.trim() ?? '';
      const comesLate = follows === 'input' && firstText(speaks?.got).startsWith(owed);
      const isDueAgain =
        firstText(speaks?.want) === owed && speaks?.steps.every(({ isSame }) => isSame);
      slips.push(
        here(comesLate && !isDueAgain ? READ_BEFORE_PROMPT : missingLinesCause(lines, follows)),
      );
    }
    i += step.want.length;
    j += step.got.length;
    if (slips.length > MOST_SLIPS) break;
  }
  return slips;
}

/** The place just after a line that is the last of its turn. */
function afterAll(line: ScreenLine): Slip['want'] {
  return { ...line, column: line.text.length };
}

/** Neighbouring lines that are all missing, or all extra, are one step. */
function grouped(steps: readonly Step[]): Step[] {
  const sideOf = ({ want, got }: Step): string =>
    want.length === 0 ? 'extra' : got.length === 0 ? 'missing' : '';
  const startsBlank = ({ want, got }: Step): boolean => isBlank((want[0] ?? got[0])?.text ?? '');
  const groups: Step[] = [];
  for (const step of steps) {
    const last = groups.at(-1);
    if (
      last &&
      sideOf(step) &&
      sideOf(step) === sideOf(last) &&
      (!startsBlank(last) || startsBlank(step))
    ) {
      last.want.push(...step.want);
      last.got.push(...step.got);
    } else {
      groups.push({ ...step, want: [...step.want], got: [...step.got] });
    }
  }
  return groups;
}

/** A line that seems missing is not, if the next printed line starts with it and runs on. */
function withRunOnsJoined(steps: Step[]): Step[] {
  for (const [index, { want: missing, got }] of steps.entries()) {
    const next = steps[index + 1];
    const first = missing[0]?.text.trim() ?? '';
    const startsWithIt = (lines: ScreenLine[] = []): boolean =>
      lines.length === 1 && (lines[0] as ScreenLine).text.trim().startsWith(first);
    if (got.length > 0 || missing.length < 2 || !/\p{L}{2}/u.test(first)) continue;
    if (next?.want.length !== 1 || !startsWithIt(next.got) || startsWithIt(next.want)) continue;
    next.want.unshift(missing.shift() as ScreenLine);
    // The line break may well belong to what is missing between the two, so it is no slip of its own.
    next.isSame = joined(next.want, '').text === joined(next.got).text;
  }
  return steps;
}

/** `turn` is given where the step ends it, so that how its lines end is part of the step. */
function slipsInStep(
  step: Step,
  turn: Turn | undefined,
  { rules, code, readsAt }: Setting,
): Slip[] {
  const [want, got] = [joined(step.want), joined(step.got)];
  const isReadNext = (offset: number): boolean => readsAt.has(offset) || readsAt.has(offset + 1);
  const atEnds = (
    a: ScreenLine,
    b: ScreenLine,
    column: [number, number],
    diagnosis: Diagnosis,
  ): Slip => ({
    ...diagnosis,
    want: { ...a, column: column[0] },
    got: { ...b, column: column[1] },
    printed: [column[1], column[1]],
    isExtraNewline: b.end === 'newline' && column[1] === b.text.length,
  });

  const slips: Slip[] = [];
  const isBroken = step.want.length + step.got.length > 2;
  if (isBroken && !step.isSame) {
    const [a, b] = [step.want[0], step.got[0]] as [ScreenLine, ScreenLine];
    const parting = partingOf(a.text, b.text, rules) ?? { want: a.text.length, got: b.text.length };
    const isExtra = step.got.length > 1;
    const column: [number, number] = isExtra
      ? [Math.min(b.text.length, a.text.length), b.text.length]
      : [a.text.length, Math.min(a.text.length, b.text.length)];
    const isPrompt = isReadNext(a.offset + column[0]) && parting.want >= column[0];
    const diagnosis =
      !isExtra && !isPrompt && b.text.startsWith(`${a.text} `)
        ? SPACE_FOR_NEWLINE
        : lineEndCause(
            isExtra ? 'input' : 'newline',
            isExtra ? 'newline' : 'input',
            isPrompt,
            code,
          );
    slips.push(atEnds(a, b, column, diagnosis));
  }

  // Whether it reads or ends there is judged with the whole run.
  const endsAlike = !turn || turn.want.at(-1)?.end === turn.got.at(-1)?.end;
  const isForgiven = forgivesSpace(rules) && turn?.want.at(-1)?.end === 'end';
  const endDiffers = turn && endsAlike && !isForgiven && want.end !== got.end;
  // println("Name:") for print("Name: ") is one mistake, though it loses the space as well.
  const tolerances = {
    ...rules,
    ...(isBroken && { ignoreAllSpace: true }),
    ...(endDiffers && turn.want.at(-1)?.end === 'input' && { ignoreTrailingSpace: true }),
  };
  const shown = (slip: Slip): Slip => ({
    ...slip,
    want: { ...slip.want, text: joined(step.want, '↵').text },
    got: { ...slip.got, text: joined(step.got, '↵').text },
  });
  if (!step.isSame) slips.push(...slipsInLine(want, got, tolerances).map(shown));
  // Where the rest of the line is missing, its newline belongs to that rest.
  const stopsShort =
    got.end === 'end' &&
    slips.some(
      ({ parts, got: { column } }) =>
        column >= got.text.length &&
        /[\p{L}\p{N}]/u.test(parts?.expected ?? '') &&
        !parts?.got.trim(),
    );
  if (endDiffers && !stopsShort) {
    const isPrompt = turn.want.at(-1)?.end === 'input';
    slips.push(
      atEnds(
        want,
        got,
        [want.text.length, got.text.length],
        lineEndCause(want.end, got.end, isPrompt, code),
      ),
    );
  }
  return slips;
}

function joined(lines: readonly ScreenLine[], between = ' '): ScreenLine {
  return {
    ...(lines.at(-1) as ScreenLine),
    offset: lines[0]?.offset ?? 0,
    text: lines.map(({ text }) => text).join(between),
  };
}
