import type { Diagnosis } from '../failure';

/** A hyphen straight after a digit or a letter is a separator, as in 1206-993. */
const NUMBER =
  /(?:(?<!\w)-)?(?:\d+(?:[.,]\d+)*|\.\d+)(?:[eE][-+]?\d+)?|\bNaN\b|-?\bInfinity\b|-?\bnan\b|-?\binf\b/g;

export function withoutNumbers(text: string): string {
  return text.replace(NUMBER, '#');
}

/** For two lines that differ only in their numbers. */
export function numberCause(want: string, got: string): Diagnosis | undefined {
  if (withoutNumbers(want) !== withoutNumbers(got)) return undefined;
  const gotNumbers = got.match(NUMBER) ?? [];
  const pairs = Array.from(
    want.match(NUMBER) ?? [],
    (a, index) => [a, gotNumbers[index] ?? ''] as const,
  ).filter(([a, b]) => a !== b);
  const wrong = pairs.filter(([a, b]) => !isSameValue(a, b));
  const [a, b] = wrong[0] ?? pairs[0] ?? [];
  if (a === undefined || b === undefined) return undefined;

  if (wrong.length === 0) {
    const advice = /,/.test(a + b)
      ? 'Check the separators, which depend on the locale.'
      : 'Check how many digits you print, and whether it is an int or a double.';
    return {
      cause: 'number-format',
      hint: `The value is right, but write it as ${a}, not ${b}. ${advice}`,
    };
  }
  const which =
    wrong.length === 1
      ? 'Only this number differs'
      : `${wrong.length} numbers differ. The first differs`;
  return { cause: 'number', hint: `${which}${explain(a, b)}` };
}

function explain(want: string, got: string): string {
  const gap = Number(got) - Number(want);
  if (!/\d/.test(got)) return `: ${got} usually comes from dividing by zero.`;
  if (!Number.isFinite(gap)) return `: it should be ${want}. Check the calculation.`;
  const places = Math.min(Math.max(decimalsOf(want), decimalsOf(got)), 20);
  const by = `, by ${Math.abs(gap).toFixed(places)}.`;
  if (decimalsOf(want) > 0 && Number(got) === Math.trunc(Number(want))) {
    return `${by} Its fraction is lost: are two integers being divided?`;
  }
  if (Math.abs(gap) > 1.5 * 10 ** -places)
    return `${by} It should be ${want}: check the calculation.`;
  return gap > 0
    ? `${by} Is it rounded where it should be truncated, or counted once too often?`
    : `${by} Is it truncated where it should be rounded, or counted once too few?`;
}

/** Whether one is the other, written with other separators or to fewer decimals. */
function isSameValue(want: string, got: string): boolean {
  const readings = (text: string): string[] => [text.replaceAll(',', ''), text.replace(',', '.')];
  return readings(want).some((a) =>
    readings(got).some((b) => {
      const gap = Math.abs(Number(a) - Number(b));
      if (gap === 0) return a.length < 16 || /[.,]/.test(want + got) || a.length !== b.length;
      const places = Math.min(decimalsOf(a), decimalsOf(b));
      return places > 0 && decimalsOf(a) !== decimalsOf(b) && gap <= 0.5 * 10 ** -places;
    }),
  );
}

function decimalsOf(text: string): number {
  return /\.(\d+)/.exec(text)?.[1]?.length ?? 0;
}
