import { contrastOf, type Contrast } from './choices';
import { isNumber, isWord, termsOf, type Term } from './terms';
import {
  listsIn,
  shapeId,
  surveyDrawings,
  surveyShapes,
  type GoldenText,
  type Shape,
} from './survey';
import type { TypedValues } from './typed';

/** Of a long golden, this many lines show its wording. */
const MOST_LINES = 2000;
/** A line with more words of its own than this is worked out, and not one of some messages. */
const LONGEST_MESSAGE = 500;

/**
 * What a term of a golden is there for. All but `wording` are answers: a `value` is worked out, an
 * `echo` repeats the same typed value in every golden, `typed` text is made from what was typed,
 * and a `choice` tells one message from another.
 */
export type Role = 'wording' | 'value' | 'echo' | 'typed' | 'choice';

/** A term of a golden, with its role. */
export type Wanted = Term & { role: Role };

/** An answer that was worked out, and not just printed back. */
export function isResult({ role }: Wanted): boolean {
  return role !== 'wording' && role !== 'echo';
}

/** A line of a golden, as the key reads it. */
export interface Reading extends Pick<Contrast, 'rivals' | 'frame'> {
  terms: Wanted[];
  shape: string;
  /** Whether it is printed whatever is typed, only for some input, or too seldom to tell. */
  status: 'fixed' | 'chosen' | 'unproven';
  /** Some golden prints it before its first read. */
  isInOpening: boolean;
  isDrawn: boolean;
  /** How many numbers each of its lists has. A list is longer in one golden than in another. */
  listLengths: number[];
}

/** What a suite's goldens keep fixed, which is wording, and what they vary with the input, which is answer. */
export class AnswerKey {
  private readonly size: number;
  /** For each term, how many goldens print it. */
  private readonly spread = new Map<string, number>();
  /** The terms that some golden prints though they were not typed. */
  private readonly vocabulary = new Set<string>();
  private readonly shapes: Map<string, Shape>;
  private readonly drawn: Set<string>;

  constructor(goldens: readonly GoldenText[]) {
    const samples = goldens.map((each) => ({ ...each, lines: each.lines.slice(0, MOST_LINES) }));
    this.size = samples.length;
    for (const { lines, typed } of samples) {
      const terms = new Map(lines.flatMap(({ text }) => termsOf(text)).map((t) => [t.key, t]));
      for (const [key, term] of terms) {
        this.spread.set(key, this.goldensWith(term) + 1);
        if (this.isInAll(term) || !typed.makes(term)) this.vocabulary.add(key);
      }
    }
    this.shapes = surveyShapes(samples, (terms, typed) => this.typedAmong(terms, typed));
    this.drawn = surveyDrawings(samples);
  }

  get hasDrawings(): boolean {
    return this.drawn.size > 0;
  }

  /** Whether there are several goldens, and each prints this term. */
  isInAll(term: Term): boolean {
    return this.size > 1 && this.goldensWith(term) === this.size;
  }

  goldensWith({ key }: Term): number {
    return this.spread.get(key) ?? 0;
  }

  /** Whether some golden prints it, but none unless it was typed. */
  isOnlyTyped(term: Term): boolean {
    return this.goldensWith(term) > 0 && !this.vocabulary.has(term.key);
  }

  isTyped(term: Term, typed: TypedValues): boolean {
    return !isNumber(term) && !this.vocabulary.has(term.key) && typed.makes(term);
  }

  /** The words of a line that come from what was typed. */
  private typedAmong(terms: readonly Term[], typed: TypedValues): Set<Term> {
    const found = new Set<Term>();
    // The `a` of a typed `this is a test` is one of them, even if every prompt says `Enter a line`.
    let between: Term[] | undefined;
    for (const term of terms) {
      if (this.isTyped(term, typed)) {
        for (const each of [...(between ?? []), term]) found.add(each);
        between = [];
      } else if (isWord(term) && typed.has(term)) between?.push(term);
      else between = undefined;
    }
    // So is the `a` of `a big dog`, where all of that line is printed.
    const [first] = found;
    const isLeftOver = (term: Term): boolean => isWord(term) && typed.has(term) && !found.has(term);
    if (first && terms.some(isLeftOver))
      for (const term of typed.wholeLineAround(first, terms).filter(isWord)) found.add(term);
    return found;
  }

  shapeIdOf(text: string, typed: TypedValues): string {
    const terms = termsOf(text);
    return shapeId(terms, this.typedAmong(terms, typed));
  }

  /** The shape of this line, if some golden prints such a line. */
  shapeOf(text: string, typed: TypedValues): Shape | undefined {
    return this.shapes.get(this.shapeIdOf(text, typed));
  }

  statusOf(shape: Shape | undefined): Reading['status'] {
    if (!shape) return 'unproven';
    const { counts, isInOpening, forks } = shape;
    const isInAll = counts.every((count) => count > 0);
    const isEven = this.size > 1 && counts.every((count) => count === counts[0]);
    if (isInAll && (isInOpening || isEven)) return 'fixed';
    if ([...forks].some(({ size }) => size > 1)) return 'chosen';
    return timesPrinted(shape) > 1 ? 'fixed' : 'unproven';
  }

  read(text: string, typed: TypedValues): Reading {
    const all = termsOf(text);
    const typedWords = this.typedAmong(all, typed);
    const id = shapeId(all, typedWords);
    const shape = this.shapes.get(id);
    const status = this.statusOf(shape);
    const isSlot = (term: Term): boolean => isNumber(term) || typedWords.has(term);
    const untyped = all.filter((term) => !isSlot(term));
    const lists = shape ? listsIn(all, shape, isSlot) : [];
    const contrast = shape
      ? contrastOf(shape, status === 'chosen')
      : { rivals: [], choices: new Set<Term>(), frame: untyped };
    const { rivals, choices, frame } = contrast;
    const roles = this.rolesOfSlots(all.filter(isSlot), lists, shape, typed);
    // A line has the words of its shape, in the same order.
    const words = shape?.terms.filter((term) => !isNumber(term)) ?? [];
    for (const [at, term] of untyped.entries())
      if (choices.has(words[at] as Term))
        roles.set(term, this.isWorkedOut(term, contrast, typed) ? 'typed' : 'choice');
    return {
      terms: all.map((term) => ({ ...term, role: roles.get(term) ?? 'wording' })),
      shape: id,
      status,
      rivals,
      frame,
      isInOpening: shape?.isInOpening ?? false,
      isDrawn: this.drawn.has(text.trimEnd()),
      listLengths: lists.filter((items) => items.every(isNumber)).map(({ length }) => length),
    };
  }

  /** Where each golden has other words, they are worked out from the typed ones, as in a cipher. */
  private isWorkedOut(term: Term, { rivals, choices }: Contrast, typed: TypedValues): boolean {
    if (choices.size > LONGEST_MESSAGE) return true;
    const areAllUnique = rivals.length > 1 && rivals.every((rival) => timesPrinted(rival) === 1);
    return typed.hasWords && areAllUnique && isWord(term) && this.goldensWith(term) === 1;
  }

  /** The role of each number and each typed word of a line. */
  private rolesOfSlots(
    slots: Term[],
    lists: Term[][],
    shape: Shape | undefined,
    typed: TypedValues,
  ): Map<Term, Role> {
    // The larger of two typed numbers is now the first and now the second, so it is no echo.
    const echoes = new Set(
      slots.filter((term, slot) => typed.isEcho(term) && shape?.sources[slot]?.length !== 0),
    );
    const roles = new Map<Term, Role>();
    const resultRole = (term: Term): Role => (isNumber(term) ? 'value' : 'typed');
    for (const term of slots) roles.set(term, echoes.has(term) ? 'echo' : resultRole(term));
    const constants = this.constantsOf(shape);
    for (const [at, number] of slots.filter(isNumber).entries())
      if (constants[at] === number.key) roles.delete(number);

    // An item of a sorted list stands where it was typed by chance, and all divisors start with 1.
    for (const items of lists)
      if (items.some((item) => !echoes.has(item)))
        for (const item of items) roles.set(item, resultRole(item));
    return roles;
  }

  /** The 3 of `Sum of 3 numbers: 12`. A line with no other number may be a result that the goldens happen to share. */
  private constantsOf(shape: Shape | undefined): Shape['constants'] {
    if (!shape) return [];
    const { counts, constants, isPrompt, isInOpening } = shape;
    const goldens = counts.filter((count) => count > 0).length;
    const isProven = goldens === this.size || constants.includes(undefined);
    return isPrompt || isInOpening || (goldens > 1 && isProven) ? constants : [];
  }
}

function timesPrinted({ counts }: Shape): number {
  return counts.reduce((sum, count) => sum + count);
}
