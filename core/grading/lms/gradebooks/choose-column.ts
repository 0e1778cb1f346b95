import { UsageError } from '../../../support/usage-error';
import type { TitledColumn } from './format';

/** The column that --column names, or else the only assignment. */
export function chooseColumn(
  file: string,
  columns: readonly TitledColumn[],
  name?: string,
): TitledColumn {
  const assignments = columns.filter(({ isAssignment }) => isAssignment);
  const [found, ...others] = name === undefined ? assignments : columnsNamed(columns, name.trim());
  if (found?.refusal && others.length === 0) throw new UsageError(found.refusal);
  if (found && others.length === 0) return found;

  const choices = found ? [found, ...others] : assignments.length > 0 ? assignments : columns;
  const problem = `${file} has ${found ? 'several columns' : 'no assignment column'}${name === undefined ? '' : ` named "${name}"`}.`;
  const list = choices.map(({ title }) => `\n  ${title}`).join('');
  throw new UsageError(
    `${problem} ${list ? `Give --column one of:${list}` : "Export it again with the assignment's points."}`,
  );
}

function columnsNamed(columns: readonly TitledColumn[], wanted: string): TitledColumn[] {
  const exact = columns.filter(({ title }) => title === wanted);
  if (exact.length > 0) return exact;
  const folded = wanted.toLowerCase();
  // `Lab (7)` finds a column titled `Lab`, and never `Lab (8)`.
  const withoutId = folded.replace(/ \(\d+\)$/, '');
  return columns.filter(
    ({ name, title }) =>
      name.toLowerCase() === folded || [folded, withoutId].includes(title.toLowerCase()),
  );
}
