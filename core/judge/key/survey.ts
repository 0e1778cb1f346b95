// What a suite's goldens print, line by line, and which lines follow which.
import { hasText, promptOf, turnsOf, type ScreenLine } from '../compare/screen';
import { isNumber, termsOf, type Term } from './terms';
import type { TypedValues } from './typed';

/** A golden, as the key sees it. */
export interface GoldenText {
  lines: readonly ScreenLine[];
  typed: TypedValues;
}

/** The lines that differ only in their numbers and typed words. */
export interface Shape {
  id: string;
  /** Those of its first line, without the typed ones. */
  terms: Term[];
  isPrompt: boolean;
  isInOpening: boolean;
  /** How often each golden prints it. */
  counts: number[];
  /** Each of its numbers that is the same wherever it is printed. */
  constants: (string | undefined)[];
  /** For each of its numbers and typed words, the typed values that it equals wherever it is printed. */
  sources: string[][];
  /** The length of each run of those. It is undefined for a list, which is now longer and now shorter. */
  runLengths: (number | undefined)[];
  /** For each line that it follows, all that follows that line somewhere. Undefined is the end. */
  forks: Set<Set<Shape | undefined>>;
}

/** `Sum: 3` has the shape `sum #`, and `Hello, Ann Lee!` has `hello @`. */
export function shapeId(terms: readonly Term[], typedWords: ReadonlySet<Term>): string {
  return terms
    .map((term) => (isNumber(term) ? '#' : typedWords.has(term) ? '@' : term.key))
    .filter((mark, at, marks) => !/^[#@]$/.test(mark) || mark !== marks[at - 1])
    .join(' ');
}

/** The items of each list in a line of this shape. */
export function listsIn(
  terms: readonly Term[],
  shape: Shape,
  isSlot: (term: Term) => boolean,
): Term[][] {
  return runsIn(terms, isSlot).filter((_, at) => shape.runLengths[at] === undefined);
}

/** The numbers and typed words that stand together. `Divisors of 4: 1, 2, 4` has two such runs. */
function runsIn(terms: readonly Term[], isSlot: (term: Term) => boolean): Term[][] {
  const runs: Term[][] = [];
  let run: Term[] | undefined;
  for (const term of terms) {
    if (!isSlot(term)) run = undefined;
    else if (run && !term.gap.includes(':')) run.push(term);
    else {
      run = [term];
      runs.push(run);
    }
  }
  return runs;
}

export function surveyShapes(
  samples: readonly GoldenText[],
  typedAmong: (terms: readonly Term[], typed: TypedValues) => Set<Term>,
): Map<string, Shape> {
  const shapes = new Map<string, Shape>();
  const followers = new Map<Shape | undefined, Set<Shape | undefined>>();
  function follow(before: Shape | undefined, shape: Shape | undefined): void {
    const fork = (followers.get(before) ?? new Set()).add(shape);
    followers.set(before, fork);
    shape?.forks.add(fork);
  }
  function shapeOf({ text }: ScreenLine, typed: TypedValues, reads: number): Shape {
    const all = termsOf(text);
    const typedWords = typedAmong(all, typed);
    const id = shapeId(all, typedWords);
    const numbers = all.filter(isNumber).map(({ key }) => key);
    const isSlot = (term: Term): boolean => isNumber(term) || typedWords.has(term);
    const lengths = runsIn(all, isSlot).map(({ length }) => length);
    const shape: Shape = shapes.get(id) ?? {
      id,
      terms: all.filter((term) => !typedWords.has(term)),
      isPrompt: false,
      isInOpening: false,
      counts: samples.map(() => 0),
      constants: numbers,
      sources: [],
      runLengths: lengths,
      forks: new Set(),
    };
    shape.constants = shape.constants.map((key, at) => (key === numbers[at] ? key : undefined));
    shape.runLengths = shape.runLengths.map((each, at) =>
      each === lengths[at] ? each : undefined,
    );
    for (const [slot, term] of all.filter(isSlot).entries()) {
      const own = typed.sourcesOf(term, reads);
      shape.sources[slot] = shape.sources[slot]?.filter((each) => own.includes(each)) ?? own;
    }
    shapes.set(id, shape);
    return shape;
  }

  samples.forEach(({ lines, typed }, sample) => {
    let before: Shape | undefined;
    turnsOf(lines).forEach((turn, index, turns) => {
      const prompt = promptOf(turn);
      for (const line of turn.filter(hasText)) {
        const shape = shapeOf(line, typed, index);
        shape.counts[sample] = (shape.counts[sample] ?? 0) + 1;
        shape.isPrompt ||= line === prompt;
        shape.isInOpening ||= index === 0 && turns.length > 1;
        follow(before, shape);
        before = shape;
      }
    });
    follow(before, undefined);
  });
  return shapes;
}

/** The rows of symbols that are an answer. A rule under a title, or a banner that every golden has, is none. */
export function surveyDrawings(samples: readonly GoldenText[]): Set<string> {
  const pictures = samples.map(({ lines }) => {
    const text = lines.map((line) => (isSymbolic(line) ? line.text.trimEnd() : '')).join('\n');
    const isAlone = lines.filter((line) => hasText(line) && line.end !== 'input').length === 1;
    return text
      .split('\n\n')
      .map((block) => block.replace(/^\n|\n$/g, ''))
      .filter((block) => block.includes('\n') || (block && isAlone));
  });
  const isInAll = (block: string): boolean =>
    samples.length > 1 && pictures.every((blocks) => blocks.includes(block));
  return new Set(pictures.flat().flatMap((block) => (isInAll(block) ? [] : block.split('\n'))));
}

export function isSymbolic(line: Pick<ScreenLine, 'text' | 'end'>): boolean {
  return line.end !== 'input' && hasText(line) && !/[\p{L}\p{N}]/u.test(line.text);
}
