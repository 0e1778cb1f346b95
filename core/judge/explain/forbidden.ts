import type { ForbiddenUse } from '../forbid';
import type { Source } from '../source';
import { failureOf, type Failure, type Mistake } from './mistake';
import { lineOfSource } from './source-line';

/** The failure of a case, with these uses before its other mistakes. */
export function addForbidden(
  failure: Failure | undefined,
  uses: readonly ForbiddenUse[],
  source: Source,
): Failure | undefined {
  if (uses.length === 0) return failure;
  const mistakes = uses.map(({ name, file, line }): Mistake => ({
    cause: 'forbidden',
    kind: 'run',
    signature: `forbidden ${name}`,
    hint: `Your program uses ${name}, which this assignment forbids. Solve it without that.`,
    source: lineOfSource(file, line, source),
  }));
  return failureOf([...mistakes, ...(failure?.mistakes ?? [])]);
}
