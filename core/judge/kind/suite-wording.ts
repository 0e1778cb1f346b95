import type { Exchange } from '../../transcript/transcript';
import { plainLooking } from '../causes/characters';
import { toScreen, type ScreenLine } from '../compare/screen';
import { tokensOf, withoutNumbers, type Token } from '../compare/tokens';

/** With fewer goldens, a number that they all have may be an answer that they happen to share. */
const ENOUGH_GOLDENS = 3;
const ARTICLE = /^(a|an|the)$/;
const ATTACHED_PUNCTUATION = /[,.:;!?)\]'"]/;

export type Line = Pick<ScreenLine, 'text' | 'end'>;

/** A token in its line. */
export interface Term extends Token {
  /** Equal for two spellings of one word. A single letter keeps its case: it is mostly a value. */
  key: string;
  /** Itself with its neighbour on each side. */
  contexts: [string, string];
  before: Token | undefined;
  after: Token | undefined;
  isInPrompt: boolean;
}

export function keyOf({ type, text }: Token): string {
  return type === 'word' && text.length > 1 ? text.toLowerCase() : text;
}

export function termsOf(lines: readonly Line[]): Term[] {
  const near = (token?: Token): string =>
    token?.type === 'number' ? '#' : token ? keyOf(token) : '';
  return lines.flatMap(({ text, end }) =>
    tokensOf(plainLooking(text)).map((token, index, tokens): Term => {
      const [key, before, after] = [keyOf(token), tokens[index - 1], tokens[index + 1]];
      const contexts: Term['contexts'] = [`${near(before)} ${key}`, `${key}\n${near(after)}`];
      return {
        type: token.type,
        text: token.text,
        at: token.at,
        key,
        before,
        after,
        contexts,
        isInPrompt: end === 'input',
      };
    }),
  );
}

export function typedKeys({ inputs }: Pick<Exchange, 'inputs'>): Set<string> {
  return new Set(
    tokensOf(inputs.map(({ text }) => text).join(' ')).map(({ text }) => text.toLowerCase()),
  );
}

/** What a suite's goldens keep fixed, which is wording, and what they vary with the input, which is answer. */
export class SuiteWording {
  /** Whether the goldens differ at all. If not, nothing shows what is mere wording. */
  readonly varies: boolean;
  /** What is an answer in some golden. */
  readonly answerKeys = new Set<string>();
  private readonly size: number;
  private readonly goldensWith = new Map<string, number>();
  /** For each key, the fewest and the most times that a golden has it. */
  private readonly range = new Map<string, [number, number]>();
  /** Each distinct set of answer words: the messages that the program chooses among. */
  private readonly messages: Set<string>[];
  private readonly lines = new Set<string>();
  private readonly gaps = new Set<string>();

  /** A golden with `inputFile` does not say where its prompts end. */
  constructor(goldens: readonly (Exchange & { inputFile?: string | undefined })[]) {
    const distinct = [...new Map(goldens.map((golden) => [golden.output, golden])).values()];
    const screens = distinct.map((golden) => toScreen(golden, () => !golden.inputFile));
    const all = screens.map(termsOf);
    this.size = distinct.length;
    this.varies = distinct.length > 1;
    for (const terms of all) this.count(terms);

    const messages = new Map<string, Set<string>>();
    distinct.forEach((golden, index) => {
      const typed = typedKeys(golden);
      const answers = (all[index] ?? []).filter((term) => this.isAnswer(term, typed));
      for (const { key } of answers) this.answerKeys.add(key);
      const words = new Set(answers.filter(({ type }) => type === 'word').map(({ key }) => key));
      messages.set([...words].sort().join(), words);
    });
    this.messages = [...messages.values()];
    for (const { text } of screens.flat()) {
      this.lines.add(shapeOf(text));
      if (this.isBare(text))
        for (const gap of text.trimEnd().match(/^\s+|\s+/g) ?? [])
          this.gaps.add(text.startsWith(gap) ? `^${gap}` : gap);
    }
  }

  /** `typed` holds the words of this case's input. */
  isAnswer(term: Term, typed: ReadonlySet<string>): boolean {
    const { type, key, before, after, at, isInPrompt } = term;
    const isTyped = typed.has(key.toLowerCase());
    if (type === 'number') {
      const isInSentence =
        isInPrompt ||
        (this.size >= ENOUGH_GOLDENS && after?.type === 'word' && before !== undefined);
      return !(isInSentence && this.isFixed(term));
    }
    if (type === 'symbol') {
      const isAttached =
        before !== undefined && before.at + before.text.length === at && before.type !== 'symbol';
      const isPunctuation = (isAttached && ATTACHED_PUNCTUATION.test(key)) || isInPrompt;
      return (!isPunctuation || isTyped) && !this.isFixed(term);
    }
    if (!isTyped && (isInPrompt || (ARTICLE.test(key) && after?.type === 'word'))) return false;
    return !this.isFixed(term);
  }

  /** Whether most messages have this word, as "grade" in "A grade" and "B grade". */
  isShared(key: string): boolean {
    const sharing = this.messages.filter((words) => words.has(key)).length;
    return sharing >= ENOUGH_GOLDENS && 2 * sharing > this.messages.length;
  }

  goldensHaving(key: string): number {
    return this.goldensWith.get(key) ?? 0;
  }

  /** Whether some golden has this line, but for its numbers. */
  hasLine(text: string): boolean {
    return this.lines.has(shapeOf(text));
  }

  /** Whether this line has no wording, and the goldens space such lines in many ways, as a drawing does. */
  isDrawn(text: string): boolean {
    const isPattern = [...this.gaps].some((gap) => gap.startsWith('^')) || this.gaps.size > 1;
    return isPattern && this.isBare(text);
  }

  private isBare(text: string): boolean {
    return !/\p{L}{2}/u.test(text);
  }

  private isFixed({ key, contexts, type }: Term): boolean {
    if (this.goldensHaving(key) < this.size) return false;
    const [fewest, most] = this.range.get(key) ?? [];
    // Where a golden has it more often than another, its neighbours tell which times are fixed.
    const isAnchored = (context: string): boolean =>
      this.goldensHaving(context) === this.size && (type === 'word' || /\p{L}/u.test(context));
    return (fewest === most && type !== 'number') || contexts.some(isAnchored);
  }

  private count(terms: readonly Term[]): void {
    const times = new Map<string, number>();
    for (const { key, contexts } of terms) {
      for (const each of [key, ...contexts]) times.set(each, (times.get(each) ?? 0) + 1);
    }
    for (const [key, count] of times) {
      this.goldensWith.set(key, this.goldensHaving(key) + 1);
      const [fewest, most] = this.range.get(key) ?? [count, count];
      this.range.set(key, [Math.min(fewest, count), Math.max(most, count)]);
    }
  }
}

export function shapeOf(text: string): string {
  return withoutNumbers(text)
    .toLowerCase()
    .replace(/[^\p{L}#]+/gu, '');
}
