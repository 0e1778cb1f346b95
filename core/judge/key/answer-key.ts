import { isNumber, isWord, termsOf, without, type Term } from './terms';
import { shapeId, surveyDrawings, surveyShapes, type GoldenText, type Shape } from './survey';
import type { TypedValues } from './typed';

/** Of a long golden, this many lines show its wording. */
const MOST_LINES = 2000;

/**
 * What a term of a golden is there for. All but `wording` are answers: a `value` is worked out, an
 * `echo` repeats what was typed, `typed` text is made from it, and a `choice` tells one message from another.
 */
export type Role = 'wording' | 'value' | 'echo' | 'typed' | 'choice';

/** A line of a golden, as the key reads it. */
export interface Reading {
  terms: (Term & { role: Role })[];
  shape: string;
  /** Whether it is printed whatever is typed, only for some input, or too seldom to tell. */
  status: 'fixed' | 'chosen' | 'unproven';
  /** The lines that the goldens print in its place for other input. */
  rivals: Shape[];
  isDrawn: boolean;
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
        const isInAll = this.size > 1 && this.goldensWith(term) === this.size;
        if (isInAll || !typed.makes(term)) this.vocabulary.add(key);
      }
    }
    this.shapes = surveyShapes(samples, (term, typed) => this.isTyped(term, typed));
    this.drawn = surveyDrawings(samples);
  }

  goldensWith({ key }: Term): number {
    return this.spread.get(key) ?? 0;
  }

  isTyped(term: Term, typed: TypedValues): boolean {
    return !isNumber(term) && !this.vocabulary.has(term.key) && typed.makes(term);
  }

  shapeIdOf(text: string, typed: TypedValues): string {
    return shapeId(termsOf(text), (term) => this.isTyped(term, typed));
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
    const shape = this.shapeOf(text, typed);
    const status = this.statusOf(shape);
    const rivals = shape && status === 'chosen' ? rivalsOf(shape) : [];
    const choices = shape && !shape.isPrompt ? choicesOf(shape, rivals) : [];
    // Where each golden has other words, they are worked out from the typed ones, as in a cipher.
    const isComputed =
      typed.hasWords && rivals.length > 1 && rivals.every((rival) => timesPrinted(rival) === 1);
    const constants = this.constantsOf(shape);
    let slot = 0;
    const roleOf = (term: Term): Role => {
      if (isNumber(term) && constants[slot++] === term.key) return 'wording';
      if (isNumber(term)) return typed.has(term) ? 'echo' : 'value';
      if (this.isTyped(term, typed)) return typed.isEcho(term) ? 'echo' : 'typed';
      if (!choices.some(({ key }) => key === term.key)) return 'wording';
      return isComputed && isWord(term) && this.goldensWith(term) === 1 ? 'typed' : 'choice';
    };
    const terms = termsOf(text).map((term) => ({ ...term, role: roleOf(term) }));
    const isDrawn = this.drawn.has(text.trimEnd());
    return { terms, shape: this.shapeIdOf(text, typed), status, rivals, isDrawn };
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

function rivalsOf(shape: Shape): Shape[] {
  const all = new Set([...shape.forks].flatMap((fork) => [...fork].slice(0, 50)));
  return [...all].filter(
    (other): other is Shape =>
      other !== undefined && other !== shape && other.isPrompt === shape.isPrompt,
  );
}

/** The terms that tell a line from the rival most like it. `is prime` has none beside `is not prime`, so there all count. */
function choicesOf({ terms }: Shape, rivals: readonly Shape[]): Term[] {
  const words = terms.filter((term) => !isNumber(term));
  // Beside `No tax`, it is the number that tells `Tax: 18` apart, and no word has to.
  const competitors = rivals.filter((other) => other.terms.some(isNumber) === terms.some(isNumber));
  const contrasts = competitors.map((other) => without(words, other.terms));
  const fewest = Math.min(...contrasts.map(({ length }) => length));
  return fewest === 0 ? words : contrasts.filter(({ length }) => length === fewest).flat();
}
