import type { Literal } from '../../solution/source-text';
import { termsOf, type Line } from './terms';

/** The keys and contexts of the text in a program's strings. */
export function ownTerms(literals: readonly Literal[]): Set<string> {
  const lines = literals
    .flatMap(({ text }) => text.split(PLACEHOLDER))
    .map((text): Line => ({ text, end: 'newline' }));
  return new Set(termsOf(lines).flatMap(({ key, contexts }) => [key, ...contexts]));
}

/** Where a string takes a value, or starts a line. */
export const PLACEHOLDER = /%[-+0#,]*\d*(?:\.\d+)?[hlL]*[a-zA-Z]|\$?\{[^{}]*\}|\n/;
