import type { Expected } from '../expected';
import { hasText, toScreen } from '../compare/screen';
import type { AnswerKey, Reading, Role, Wanted } from './answer-key';
import { termsOf, spelledOut, type Term } from './terms';
import { TypedValues } from './typed';

const MOST_KNOWN = 5000;

/** The key as it applies to one case: with what the case types, and the answers that it states. */
export class CaseKey {
  readonly typed: TypedValues;
  readonly statesAnswers: boolean;
  private readonly stated: Term[][];
  private readonly known = new Map<string, Reading>();

  constructor(
    readonly suite: AnswerKey,
    private readonly expected: Expected,
  ) {
    const { inputs, answers = [] } = expected;
    this.typed = new TypedValues(inputs);
    this.stated = answers.flatMap((answer) => answer.split('\n')).map(termsOf);
    this.statesAnswers = answers.length > 0;
  }

  read(text: string): Reading {
    let reading = this.known.get(text);
    if (reading) return reading;
    reading = this.suite.read(text, this.typed);
    if (this.statesAnswers) reading = this.asStated(reading);
    if (this.known.size < MOST_KNOWN) this.known.set(text, reading);
    return reading;
  }

  /** The lines that this case should print. */
  readAll(): Reading[] {
    const lines = toScreen(this.expected, () => !this.expected.readsUnknown).slice(0, MOST_KNOWN);
    return lines.filter(hasText).map(({ text }) => this.read(text));
  }

  answersIn(golden: Expected): string[] {
    const lines = toScreen(golden, () => !golden.readsUnknown).slice(0, MOST_KNOWN);
    return lines.filter(hasText).flatMap(({ text, end }) => {
      const line = this.read(text);
      if (end === 'input') return [];
      if (line.isDrawn) return text.trimEnd();
      return answerIn(line) || (line.status === 'fixed' ? [] : text.trimEnd());
    });
  }

  private asStated(reading: Reading): Reading {
    const isStated = new Set<number>();
    for (const phrase of this.stated)
      for (const start of reading.terms.keys())
        if (phrase.every(({ key }, step) => key === reading.terms[start + step]?.key))
          phrase.forEach((_, step) => isStated.add(start + step));
    const roleAt = (role: Role, at: number): Role =>
      isStated.has(at) ? (role === 'typed' ? role : 'value') : 'wording';
    const terms = reading.terms.map((term, at) => ({ ...term, role: roleAt(term.role, at) }));
    return { ...reading, terms, status: isStated.size > 0 ? reading.status : 'fixed' };
  }
}

/** The stretch of a line from its first answer to its last. */
export function answerIn({ terms }: Reading): string {
  const isAnswer = ({ role }: Wanted): boolean => role !== 'wording';
  return spelledOut(terms.slice(terms.findIndex(isAnswer), terms.findLastIndex(isAnswer) + 1));
}
