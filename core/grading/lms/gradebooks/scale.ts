import { UsageError } from '../../../support/usage-error';
import type { Column } from './format';

export interface Scale {
  /** The suite's points. */
  maxScore: number;
  /** What full marks are worth in the gradebook. */
  scaleTo?: number | undefined;
}

/** Throws where a score in this column could mean another grade than it was meant to. Returns warnings. */
export function checkScale(column: Column, cells: readonly string[], scale: Scale): string[] {
  const { maxScore, scaleTo } = scale;
  const fullMarks = scaleTo ?? maxScore;
  // A column of extra credit is out of 0, which says as little as no maximum does.
  const max = numberIn(column.max ?? '') || undefined;

  const showsPercent = column.isPercentage || cells.some((cell) => /^[\d.,]+\s*%$/.test(cell));
  // Out of 100, points and percent are the same number, so it does not matter which an upload is read as.
  if (showsPercent && !(fullMarks === 100 && (max ?? 100) === 100)) {
    const other = (max ?? 100) === 100 ? ', or give --scale-to 100' : '';
    throw new UsageError(
      `"${column.name}" shows percentages, so full marks would be read as ${fullMarks}%. Set the column to show the score and export it again${other}.`,
    );
  }

  if (max === undefined || isSameGrade(max, fullMarks)) return [];
  if (scaleTo === undefined)
    throw new UsageError(
      `"${column.name}" is out of ${max}, but the suite is out of ${maxScore}. Nothing was graded. Say what full marks are:\n  --scale-to ${max} makes them ${max} of ${max}.\n  --scale-to ${maxScore} writes the points as they are, so they are ${maxScore} of ${max}.`,
    );
  return [`Full marks are written as ${scaleTo}, in a column that is out of ${max}.`];
}

/** An LMS rounds what it exports to two decimals. */
export function isSameGrade(a: number, b: number): boolean {
  return Math.abs(a - b) < 0.0051;
}

/** The last mark is the decimal one, unless three digits follow a comma: 1,000.00 and 1.000,00. */
export function numberIn(text: string): number {
  const plain = text.replace(/(?<!^0),(?=\d{3}\b)|\.(?=.*,)|\s*%$/g, '').replace(',', '.');
  return plain === '' ? NaN : Number(plain);
}
