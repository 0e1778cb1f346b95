import { UsageError } from '../support/usage-error';
import { someOf } from '../support/words';
import { type Golden, isOnlyTyped } from '../judge/golden';

/**
 * Throws if a golden waits for `update`. Typed lines alone may also mean "print nothing", as when no word
 * matches a search. So with no model, a transcript is refused only if one `beside` it shows a prompt.
 */
export function refuseUnfilled(
  goldens: readonly Golden[],
  beside: (golden: Golden) => Golden[],
): void {
  const unfilled = goldens.filter(isOnlyTyped);
  const isSure = (golden: Golden): boolean =>
    Boolean(golden.inputFile ?? golden.settings.model) ||
    beside(golden).some(
      ({ inputs, settings }) => settings.file === golden.settings.file && inputs[0]?.at,
    );
  if (unfilled.some(isSure)) throw new UsageError(unfilledAdvice(unfilled));
  if (unfilled.length < goldens.length) return;
  const warning = unfilledAdvice(unfilled);
  for (const golden of unfilled) golden.warnings = [...golden.warnings, warning];
}

export function unfilledAdvice(goldens: readonly Golden[]): string {
  const files = goldens.map(({ file, inputFile }) => inputFile ?? file);
  const otherwise = goldens[0]?.inputFile
    ? `add ${goldens[0].file} yourself`
    : 'if nothing is to be printed, put "source: recorded" in the front matter';
  return `${someOf(files, 3)} ${files.length > 1 ? 'have' : 'has'} no expected output. Run "goldenrun update" on the suite, so that the model answer fills it in. Or ${otherwise}.`;
}
