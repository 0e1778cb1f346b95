import type { Literal } from '../../solution/source-text';
import { editDistance } from '../../support/edit-distance';
import type { Exchange } from '../../transcript/transcript';
import { decimalsOf, isSameValue, tokensOf } from '../compare/tokens';
import { termsOf, typedKeys, type Line, type SuiteWording, type Term } from './suite-wording';

const NEGATION = /^(no|not|never|none|non|cannot|\p{L}+n't)$/u;

/** Tells whether a text gives one case's answers, in whatever words. When in doubt, it does not. */
export class AnswerKey {
  private readonly typed: Set<string>;
  private readonly typedNumbers: string[];
  /** With nothing that varies, every word outside a prompt may be the answer. */
  private readonly isStrict: boolean;

  /** `own` holds the keys and contexts of the strings in the student's source, where that is known. */
  constructor(
    private readonly wording: SuiteWording,
    golden: Pick<Exchange, 'inputs'>,
    lines: readonly Line[],
    private readonly own: ReadonlySet<string> | undefined,
  ) {
    this.typed = typedKeys(golden);
    this.typedNumbers = golden.inputs
      .flatMap(({ text }) => tokensOf(text))
      .filter(({ type }) => type === 'number')
      .map(({ text }) => text);
    this.isStrict = !wording.varies || this.varyingIn(lines).length === 0;
  }

  varyingIn(lines: readonly Line[]): Term[] {
    return termsOf(lines).filter((term) => this.wording.isAnswer(term, this.typed));
  }

  /** Whether `got` has the answers of `want`, in their order and under their labels, and no others. */
  isMet(want: readonly Line[], got: readonly Line[]): boolean {
    const [wanted, printed] = [termsOf(want), termsOf(got)];
    const answers = wanted.filter((term) => this.isAnswer(term));
    const fixed = wanted.filter((term) => !this.isAnswer(term));
    const fixedKeys = new Set(fixed.map(({ key }) => key));
    const fixedContexts = new Set(fixed.flatMap(({ contexts }) => contexts));
    const answerContexts = new Set(answers.flatMap(({ contexts }) => contexts));

    const isWording = ({ contexts, type, key, before, after }: Term): boolean =>
      contexts.some((context, side) => {
        const neighbour = side === 0 ? before : after;
        if (answerContexts.has(context) || !neighbour || neighbour.type === 'number') return false;
        if (fixedContexts.has(context)) return true;
        // A number or a sign within one of the program's own sentences.
        return (
          type !== 'word' &&
          neighbour.type === 'word' &&
          side === Number(type === 'number') &&
          this.own?.has(context) === true &&
          (type === 'number' || !answers.some((answer) => answer.key === key))
        );
      });

    const matched: Term[] = [];
    const extras: Term[] = [];
    const due = answers.filter(({ key, type }) => !(type === 'word' && this.isDroppable(key)));
    for (const term of printed) {
      const next = due[matched.length];
      const isExact =
        next !== undefined &&
        next.text === term.text &&
        next.contexts.join() === term.contexts.join();
      if (!isExact && isWording(term)) continue;
      if (next && this.isSame(next, term)) matched.push(term);
      else if (this.couldBeAnswer(term, fixedKeys, wanted)) extras.push(term);
    }
    const negations = (terms: Term[]): number =>
      terms.filter(({ key, isInPrompt }) => !isInPrompt && NEGATION.test(key)).length;
    return (
      matched.length === due.length &&
      (extras.length === 0 || this.isEcho(extras, printed)) &&
      negations(wanted) === negations(printed) &&
      !areLabelsSwapped(labelsOf(wanted, due), labelsOf(printed, matched))
    );
  }

  private isAnswer(term: Term): boolean {
    if (this.isStrict && term.type === 'word' && !term.isInPrompt) return true;
    return this.wording.isAnswer(term, this.typed);
  }

  private isDroppable(key: string): boolean {
    return !this.isStrict && !this.typed.has(key) && this.wording.isShared(key);
  }

  private isSame(want: Term, got: Term): boolean {
    if (want.text === got.text) return true;
    if (want.type !== got.type || want.type === 'symbol') return false;
    // Passing the input on unchanged is no matter of format.
    if (this.typed.has(got.text.toLowerCase()) && (want.type === 'word' || /^-?0\d/.test(got.text)))
      return false;
    if (want.type === 'number')
      return isSameValue(want.text, got.text, decimalsOf(got.text) > decimalsOf(want.text) ? 1 : 2);
    // Only a word of a message may be misspelt. In a computed one, each letter counts.
    const isMessage = this.own
      ? this.own.has(got.key)
      : this.isStrict || this.wording.goldensHaving(want.key) > 1;
    const isSlip =
      want.key.length >= 4 &&
      this.wording.goldensHaving(got.key) === 0 &&
      editDistance(want.key, got.key) === 1;
    return isMessage && (want.key === got.key || isSlip);
  }

  private couldBeAnswer(
    { type, key, text, isInPrompt }: Term,
    fixedKeys: ReadonlySet<string>,
    wanted: readonly Term[],
  ): boolean {
    if (type === 'number') return !(isInPrompt && this.own?.has(key));
    const isRival = this.wording.answerKeys.has(key) && !this.isDroppable(key);
    if (isInPrompt && !this.typed.has(key)) return false;
    if (isRival)
      return key.length === 1
        ? key !== 'a' || this.typed.has(key) || !this.own?.has(key)
        : !fixedKeys.has(key);
    if (
      fixedKeys.has(key) ||
      (type === 'word' && this.isDroppable(key) && wanted.some((term) => term.key === key))
    )
      return false;
    if (this.isStrict && type === 'word') return true;
    // What is in no string of the program was computed.
    return this.own
      ? !this.own.has(key) && !this.own.has(text)
      : this.typed.has(key) && type === 'word';
  }

  /** Whether these are just the typed numbers, repeated in a sentence of the program's own. */
  private isEcho(extras: readonly Term[], printed: readonly Term[]): boolean {
    const hasOwnWords = printed.some(
      ({ type, key, isInPrompt }) =>
        type === 'word' && !isInPrompt && this.wording.goldensHaving(key) === 0,
    );
    const [said, typed] = [extras.map(({ text }) => text), this.typedNumbers].map((numbers) =>
      numbers.map(Number).sort().join(),
    );
    return hasOwnWords && said === typed;
  }
}

/** The keys and contexts of the text in a program's strings. */
export function ownTerms(literals: readonly Literal[]): Set<string> {
  const lines = literals
    .flatMap(({ text }) => text.split(PLACEHOLDER))
    .map((text): Line => ({ text, end: 'newline' }));
  return new Set(termsOf(lines).flatMap(({ key, contexts }) => [key, ...contexts]));
}

/** Where a string takes a value, or starts a line. */
export const PLACEHOLDER = /%[-+0#,]*\d*(?:\.\d+)?[hlL]*[a-zA-Z]|\$?\{[^{}]*\}|\n/;

/** The words before each answer. */
function labelsOf(terms: readonly Term[], answers: readonly Term[]): Set<string>[] {
  const labels = [new Set<string>()];
  for (const term of terms) {
    if (term === answers[labels.length - 1]) labels.push(new Set());
    else if (term.type === 'word' && !term.isInPrompt) labels.at(-1)?.add(term.key);
  }
  return labels;
}

/** Whether some answer stands under a word that belongs to just one other, and under none of its own. */
function areLabelsSwapped(want: readonly Set<string>[], got: readonly Set<string>[]): boolean {
  const owners = new Map<string, number>();
  want.forEach((words, index) =>
    words.forEach((word) => owners.set(word, owners.has(word) ? -1 : index)),
  );
  const misplaced = got.filter((words, index) => {
    const found = [...words].map((word) => owners.get(word) ?? -1).filter((owner) => owner >= 0);
    return found.length > 0 && !found.includes(index);
  });
  // One alone is a label moved from after its answer to before it.
  return want.length > 2 && misplaced.length > 1;
}
