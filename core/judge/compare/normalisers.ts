import type { Tolerances } from '../transcript/settings';
import { trimEnd } from '../../support/words';
import { plainLooking } from './characters';
import { comparesNumbers } from './close-numbers';

const SPACES = ' \t\r\n\v\f';
const RUN_OF_SPACES = /[ \t\r\n\v\f]+/g;
const WORD = /[^ \t\r\n\v\f]+/g;
const COLOUR_CODE = new RegExp(String.raw`\x1b\[[\d;]*[A-Za-z]`, 'g');

/** What is left of two lines once a kind of slip is taken out of both. */
export interface Normaliser {
  name:
    | 'line-ending'
    | 'trailing-space'
    | 'lookalike-character'
    | 'spacing'
    | 'letter-case'
    | 'colour'
    | 'number-format';
  /** The key that forgives it. */
  tolerance?: keyof Tolerances;
  apply(text: string, tolerances: Tolerances): string;
}

/** The narrowest first, since a difference is named after the first that removes it. */
const NORMALISERS: readonly Normaliser[] = [
  { name: 'line-ending', tolerance: 'stripTrailingCr', apply: (text) => text.replace(/\r$/, '') },
  { name: 'trailing-space', tolerance: 'ignoreTrailingSpace', apply: withoutTrailingSpace },
  { name: 'lookalike-character', apply: plainLooking },
  { name: 'spacing', tolerance: 'ignoreSpaceChange', apply: withSingleSpaces },
  {
    name: 'spacing',
    tolerance: 'ignoreLineBreaks',
    apply: (text) => withSingleSpaces(text).replace(/^ /, ''),
  },
  { name: 'spacing', tolerance: 'ignoreAllSpace', apply: withoutSpaces },
  { name: 'letter-case', tolerance: 'ignoreCase', apply: (text) => text.toLowerCase() },
  { name: 'colour', apply: withoutColours },
  { name: 'number-format', apply: (text) => text.replace(/(?<=\d),(?=\d)/g, '.') },
];

/** `text` without what the tolerances forgive. */
export function normalise(text: string, tolerances: Tolerances): string {
  let left = text;
  for (const { tolerance, apply } of NORMALISERS)
    if (tolerance && tolerances[tolerance]) left = apply(left, tolerances);
  return left;
}

/** The one slip by which two texts differ, if it is one. */
export function removedBy(want: string, got: string): Normaliser['name'] | undefined {
  return NORMALISERS.find(({ apply }) => apply(want, {}) === apply(got, {}))?.name;
}

export function forgivesSpace(tolerances: Tolerances): boolean {
  const { ignoreTrailingSpace, ignoreSpaceChange, ignoreAllSpace, ignoreLineBreaks } = tolerances;
  return Boolean(ignoreTrailingSpace || ignoreSpaceChange || ignoreAllSpace || ignoreLineBreaks);
}

/** Without what the tolerances forgive at the end of a line. */
export function trimForgiven(text: string, tolerances: Tolerances): string {
  if (forgivesSpace(tolerances)) return withoutTrailingSpace(text);
  return tolerances.stripTrailingCr && text.endsWith('\r') ? text.slice(0, -1) : text;
}

export function withoutColours(text: string): string {
  return text.replace(COLOUR_CODE, '');
}

/** Where numbers are compared by value, `1 2` must not become `12`. */
export function withoutSpaces(text: string, tolerances: Tolerances = {}): string {
  if (!comparesNumbers(tolerances)) return text.replace(RUN_OF_SPACES, '');
  return text.replace(RUN_OF_SPACES, (run, at: number) =>
    /^\d[\d.]$/.test(text.charAt(at - 1) + text.charAt(at + run.length)) ? ' ' : '',
  );
}

/** What stands between the white space. */
export function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}

function withSingleSpaces(text: string): string {
  return withoutTrailingSpace(text).replace(RUN_OF_SPACES, ' ');
}

function withoutTrailingSpace(text: string): string {
  return trimEnd(text, SPACES);
}
