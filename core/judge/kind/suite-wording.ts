import { groupBy } from '../../support/group-by';
import type { Exchange } from '../../transcript/transcript';
import { toScreen, type ScreenLine } from '../../compare/screen';
import { Tally } from './tally';
import {
  isAttached,
  isBare,
  isInPrompt,
  placeOf,
  shapeOf,
  termsOf,
  typedKeys,
  type Term,
} from './terms';

/** With fewer goldens, a number that they all have may be an answer that they happen to share. */
const ENOUGH_GOLDENS = 3;
const ARTICLE = /^(a|an|the)$/;
const PUNCTUATION = /[,.:;!?)\]'"]/;

/**
 * What a suite's goldens keep fixed, which is wording, and what they vary with the input, which is
 * answer. Texts are compared with those that follow the same question.
 */
export class SuiteWording {
  /** Whether the goldens differ at all. If not, nothing shows what is mere wording. */
  readonly varies: boolean;
  /** What is an answer in some golden. */
  readonly answerKeys = new Set<string>();
  /** Each distinct set of answer words: the messages that the program chooses among. */
  readonly messages: ReadonlySet<string>[];
  private readonly goldens = new Tally();
  private readonly places = new Map<string, Tally>();
  private readonly outputs: number;
  private readonly lines = new Set<string>();
  private readonly gaps = new Set<string>();
  private readonly fixed = new WeakMap<Term, 'always' | 'as a result' | 'never'>();

  /** A golden with `inputFile` does not say where its prompts end. */
  constructor(goldens: readonly (Exchange & { inputFile?: string | undefined })[]) {
    this.outputs = new Set(goldens.map(({ output }) => output)).size;
    this.varies = this.outputs > 1;
    const all = goldens.map((golden) => {
      const [screen, typed] = [toScreen(golden, () => !golden.inputFile), typedKeys(golden)];
      return { typed, terms: this.count(screen, typed) };
    });
    const messages = all.map(({ terms, typed }) => {
      const answers = terms.filter((term) => this.isAnswer(term, typed));
      for (const { key } of answers) this.answerKeys.add(key);
      return new Set(answers.filter(({ type }) => type === 'word').map(({ key }) => key));
    });
    this.messages = [...groupBy(messages, (words) => [...words].sort().join()).values()].map(
      ([first]) => first,
    );
  }

  /** `typed` holds the words of this case's input. */
  isAnswer(term: Term, typed: ReadonlySet<string>): boolean {
    const { type, key, before, after } = term;
    const isTyped = typed.has(key.toLowerCase());
    if (type === 'number') {
      const isInSentence =
        isInPrompt(term) ||
        (this.outputs >= ENOUGH_GOLDENS && after?.type === 'word' && before !== undefined);
      return !(isInSentence && this.isFixed(term, typed));
    }
    const isFiller =
      type === 'word'
        ? ARTICLE.test(key) && after?.type === 'word'
        : isInPrompt(term) ||
          (isAttached(term) && before?.type !== 'symbol' && PUNCTUATION.test(key));
    return (!isFiller || isTyped) && !this.isFixed(term, typed);
  }

  /** Whether most messages have this word, as "grade" in "A grade" and "B grade". */
  isShared(key: string): boolean {
    const sharing = this.messages.filter((words) => words.has(key)).length;
    return sharing >= ENOUGH_GOLDENS && 2 * sharing > this.messages.length;
  }

  goldensHaving(key: string): number {
    return this.goldens.having(key);
  }

  /** Whether some golden has this word between these neighbours. */
  hasInPlace({ contexts }: Term): boolean {
    return contexts.every((context) => this.goldens.having(context) > 0);
  }

  /** Whether some golden has this line, but for its numbers. */
  hasLine(text: string): boolean {
    return this.lines.has(shapeOf(text));
  }

  /** Whether this line's layout is its answer: it has no wording, and is a drawing or is spaced like one. */
  isDrawn(text: string): boolean {
    const isPattern = this.gaps.size > 1 || [...this.gaps].some((gap) => gap.startsWith('^'));
    return this.varies && isBare(text) && (isPattern || !/[\p{L}\p{N}]/u.test(text));
  }

  /** A result's label is fixed if every result has it, whatever is printed where there is no result. */
  private isFixed(term: Term, typed: ReadonlySet<string>): boolean {
    let fixed = this.fixed.get(term);
    if (!fixed) {
      const [here, results] = ['', ' results'].map((kind) =>
        this.places.get(term.line.place + kind),
      );
      if ((here && here.size > 1 ? here : this.goldens).isFixed(term)) fixed = 'always';
      else fixed = results && results.size > 1 && results.isFixed(term) ? 'as a result' : 'never';
      this.fixed.set(term, fixed);
    }
    return fixed === 'always' || (fixed === 'as a result' && isResult(term, typed));
  }

  private count(screen: readonly ScreenLine[], typed: ReadonlySet<string>): Term[] {
    const add = (place: string, terms: readonly Term[]): void => {
      if (!this.places.has(place)) this.places.set(place, new Tally());
      this.places.get(place)?.add(terms);
    };
    const all: Term[][] = [];
    let start = 0;
    screen.forEach((line, index) => {
      this.lines.add(shapeOf(line.text));
      if (isBare(line.text))
        for (const { 0: gap, index: at } of line.text.trimEnd().matchAll(/\s+/g))
          this.gaps.add(at === 0 ? `^${gap}` : gap);
      if (line.end === 'newline') return;
      const isPrompt = line.end === 'input';
      const [said, prompt] = [
        termsOf(screen.slice(start, isPrompt ? index : index + 1)),
        isPrompt ? termsOf([line]) : [],
      ];
      const place = placeOf({ ...line, end: 'newline' });
      add(place, said);
      if (said.some((term) => isResult(term, typed))) add(`${place} results`, said);
      if (isPrompt) add(placeOf(line), prompt);
      all.push(said, prompt);
      start = index + 1;
    });
    this.goldens.add(all.flat());
    return all.flat();
  }
}

/** Whether its line has a number that was not typed. */
function isResult({ line }: Term, typed: ReadonlySet<string>): boolean {
  return line.numbers.some((number) => !typed.has(number));
}
