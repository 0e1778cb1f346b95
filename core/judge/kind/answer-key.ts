import { editDistance } from '../../support/edit-distance';
import type { Exchange } from '../../transcript/transcript';
import { differingPassages, type Passage, type Turn } from '../../compare/align';
import { decimalsOf, isSameValue, tokensOf } from '../../compare/tokens';
import { areLabelsSwapped, labelsOf } from './labels';
import type { SuiteWording } from './suite-wording';
import { isAttached, isBare, isInPrompt, termsOf, typedKeys, type Line, type Term } from './terms';

const NEGATION = /^(no|not|never|none|non|cannot|\p{L}+n't)$/u;

/** An expected text's answers, and what its wording is made of. */
interface Division {
  answers: Term[];
  fixedKeys: Set<string>;
  fixedContexts: Set<string>;
  answerContexts: Set<string>;
}

/** Tells whether a text gives one case's answers, in whatever words. When in doubt, it does not. */
export class AnswerKey {
  private readonly typed: Set<string>;
  private readonly typedNumbers: string[];
  private readonly lastAnswers: Term[];
  private readonly hasTypedWords: boolean;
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
    this.hasTypedWords = [...this.typed].some((text) => /\p{L}/u.test(text));
    this.typedNumbers = golden.inputs
      .flatMap(({ text }) => tokensOf(text))
      .filter(({ type }) => type === 'number')
      .map(({ text }) => text);
    const answers = this.varyingIn([...new Set(termsOf(lines))]);
    const words = answers.filter(({ type }) => type === 'word').map(({ key }) => key);
    const hasResult = answers.some(({ type, text }) => type === 'number' && !this.typed.has(text));
    // "is prime" beside "is not prime" answers by what it leaves out, which other words cannot show.
    const answersByOmission = wording.messages.some(
      (other) =>
        words.every((word) => other.has(word)) &&
        [...other].some((word) => !words.includes(word) && (!hasResult || NEGATION.test(word))),
    );
    this.isStrict = !wording.varies || answers.length === 0 || answersByOmission;
    this.lastAnswers = answers.filter(({ key }) => !this.isDroppable(key)).slice(-20);
  }

  varyingIn(terms: readonly Term[]): Term[] {
    return terms.filter((term) => this.wording.isAnswer(term, this.typed));
  }

  /** Whether a dialogue has its answers. Lines that are right need no second look, as long as no answer has moved past them. */
  isMetIn(turns: readonly Turn[]): boolean {
    const passages = differingPassages(turns);
    const areMet = (parts: readonly Passage[]): boolean =>
      this.isMet(
        parts.flatMap(({ want }) => want),
        parts.flatMap(({ got }) => got),
      );
    const isMetInPlace = passages.every(({ want, got }) => this.isMet(want, got));
    if (isMetInPlace && (passages.length < 2 || areMet(passages))) return true;
    return turns.some(({ steps }) => steps.some(({ isSame }) => isSame)) && areMet(turns);
  }

  /** A quick test that most other dialogues fail: whether the last few answers are there at all. */
  mayBeMet(got: readonly Line[]): boolean {
    const printed = termsOf(got);
    return this.lastAnswers.every((answer) => printed.some((term) => this.isSame(answer, term)));
  }

  /** Whether `got` has the answers of `want`, in their order and under their labels, and no others. */
  isMet(want: readonly Line[], got: readonly Line[]): boolean {
    if (sizeOf(got) > 20 * sizeOf(want) + 5000) return false;
    const [wanted, printed] = [termsOf(want), termsOf(got)];
    const { answers, fixedKeys, fixedContexts, answerContexts } = this.divide(wanted);
    const answerKeys = new Set(answers.map(({ key }) => key));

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
          (type === 'number' || !answerKeys.has(key))
        );
      });

    const matched: Term[] = [];
    const extras: Term[] = [];
    const due = answers.filter(({ key, type }) => !(type === 'word' && this.isDroppable(key)));
    const wording = new Set([...new Set(printed)].filter(isWording));
    printed.forEach((term, index) => {
      const next = due[matched.length];
      const isExact =
        next !== undefined &&
        next.text === term.text &&
        next.contexts.every((context, side) => context === term.contexts[side]);
      if (!isExact && wording.has(term)) return;
      // A copy, to tell it from the same term in an equal line.
      if (next && this.isSame(next, term)) matched.push((printed[index] = { ...term }));
      else if (this.couldBeAnswer(term, fixedKeys)) extras.push(term);
    });
    const negations = (terms: Term[]): number =>
      terms.filter((term) => !isInPrompt(term) && NEGATION.test(term.key)).length;
    return (
      matched.length === due.length &&
      this.hasLayout(want, got) &&
      (extras.length === 0 || this.isEcho(extras, printed)) &&
      negations(wanted) === negations(printed) &&
      !areLabelsSwapped(labelsOf(wanted, due), labelsOf(printed, matched))
    );
  }

  private divide(terms: readonly Term[]): Division {
    const [fixedKeys, fixedContexts, answerContexts] = [
      new Set<string>(),
      new Set<string>(),
      new Set<string>(),
    ];
    const varying = new Set<Term>();
    for (const term of new Set(terms)) {
      if (this.isAnswer(term)) varying.add(term);
      else fixedKeys.add(term.key);
      for (const context of term.contexts)
        (varying.has(term) ? answerContexts : fixedContexts).add(context);
    }
    return {
      answers: terms.filter((term) => varying.has(term)),
      fixedKeys,
      fixedContexts,
      answerContexts,
    };
  }

  /** Whether each line whose layout is part of its answer is there, in that layout. */
  private hasLayout(want: readonly Line[], got: readonly Line[]): boolean {
    const isTable = want.filter(({ text }) => isBare(text) && /\S\s+\S/.test(text)).length > 1;
    let at = 0;
    return want.every((line) => {
      const layoutOf = this.layoutOf(line, isTable);
      if (!layoutOf) return true;
      while (at < got.length && !layoutOf(got[at]?.text ?? '').endsWith(layoutOf(line.text))) at++;
      return at++ < got.length;
    });
  }

  /** A drawing keeps its spaces, a table its rows, and text made from typed words its gaps. */
  private layoutOf(line: Line, isTable: boolean): ((text: string) => string) | undefined {
    if (this.wording.isDrawn(line.text)) return (text) => `\n${text.trimEnd()}`;
    if (isTable && isBare(line.text)) return (text) => `\n${text.match(/\d+/g)?.length}`;
    const terms = this.isStrict || !this.hasTypedWords ? [] : termsOf([line]);
    const isComputedText =
      terms.some(({ type }) => type === 'word') && terms.every((term) => this.isAnswer(term));
    return isComputedText ? (text) => text.trim().replace(/\S+/g, '#') : undefined;
  }

  private isAnswer(term: Term): boolean {
    if (this.isStrict && term.type === 'word' && !isInPrompt(term)) return true;
    return this.wording.isAnswer(term, this.typed);
  }

  private isDroppable(key: string): boolean {
    return !this.isStrict && !this.typed.has(key) && this.wording.isShared(key);
  }

  private isSame(want: Term, got: Term): boolean {
    if (want.text === got.text) return true;
    if (want.type !== got.type || want.type === 'symbol') return false;
    // Passing the input on unchanged is no matter of format.
    if (want.type === 'word' && this.typed.has(got.text.toLowerCase())) return false;
    // Nobody pads with zeros by accident.
    if (/^-?0\d/.test(got.text) && got.text.length > want.text.length) return false;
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

  /** For a printed term that is not the answer due. */
  private couldBeAnswer(term: Term, fixedKeys: ReadonlySet<string>): boolean {
    const { type, key, before } = term;
    if (type === 'number') return !(isInPrompt(term) && this.own?.has(key));
    if (isInPrompt(term) && !this.typed.has(key)) return false;
    // As in the grade B+.
    if (/[+-]/.test(key) && isAttached(term) && /^\p{Lu}$/u.test(before?.text ?? '')) return true;
    if (isGrade(key) && !fixedKeys.has(key) && [...this.wording.answerKeys].some(isGrade))
      return true;
    if (this.isDroppable(key)) return false;
    if (this.wording.answerKeys.has(key)) {
      const isOwnArticle = key === 'a' && !this.typed.has(key) && this.own?.has(key);
      return key.length === 1 ? !isOwnArticle : !fixedKeys.has(key);
    }
    if (fixedKeys.has(key)) return false;
    if (this.isStrict && type === 'word') return true;
    // What is in no string of the program was computed.
    return this.own ? !this.own.has(key) : this.typed.has(key) && type === 'word';
  }

  /** Whether these are just the typed numbers, repeated in a sentence of the program's own. */
  private isEcho(extras: readonly Term[], printed: readonly Term[]): boolean {
    const hasOwnWords = printed.some(
      (term) =>
        term.type === 'word' && !isInPrompt(term) && this.wording.goldensHaving(term.key) === 0,
    );
    const [said, typed] = [extras.map(({ text }) => text), this.typedNumbers].map((numbers) =>
      numbers.map(Number).sort().join(),
    );
    return hasOwnWords && said === typed;
  }
}

/** A capital that stands alone, and is no word. */
function isGrade(key: string): boolean {
  return /^[B-HJ-NP-Z]$/.test(key);
}

function sizeOf(lines: readonly Line[]): number {
  return lines.reduce((sum, { text }) => sum + text.length + 1, 0);
}
