import type { Answers } from './answers';
import type { Random } from './random';

/** A console assignment. The same code runs for a person and, in-process, as a reference. */
export interface Program {
  readonly name: string;
  /** One line for `--help` and `goldenrun list`. */
  readonly summary?: string;
  /** Whether the program draws from `io.random`, and so takes `--seed`. */
  readonly random?: boolean;
  /**
   * The outcomes of a draw that the output always shows, in draw order. Another's solution fails a
   * long case as `not-random` unless all of them come up.
   */
  readonly mustVary?: readonly string[];
  /** The program's own flags, by name without the hyphens. */
  readonly flags?: Readonly<Record<string, Flag>>;
  run(io: Io): Dialogue<void>;
}

export interface Flag {
  readonly description: string;
  readonly choices: readonly string[];
}

/** Code that may wait for input. Call it with `yield*`. */
export type Dialogue<Result> = Generator<Question, Result, string>;

/** What a program is waiting at. */
export interface Question {
  readonly prompt: string;
  readonly answers?: Answers | undefined;
}

/** All that a program can do. */
export interface Io {
  readonly random: Random;
  /** The values given for the program's own flags. */
  readonly flags: Readonly<Record<string, string | undefined>>;
  print(text: string): void;
  println(text?: string): void;
  /** Prints the prompt and reads a whole line, without its line ending. */
  askLine(prompt: string, answers?: Answers): Dialogue<string>;
  /** Reads the next word, as Java's `Scanner.next()` does. */
  askToken(prompt: string, answers?: Answers): Dialogue<string>;
  /** Reads the next character that is not white space, as `cin >> char` does. */
  askChar(prompt: string, answers?: Answers): Dialogue<string>;
  /** Reads as `cin >> int` does. A word that starts with no integer is dropped. */
  askInteger(prompt: string, answers?: Answers): Dialogue<number | undefined>;
  /** Marks what a handout leaves open: returns `ours`, but another's solution may use any. */
  either<T>(ours: T, ...alsoRight: T[]): T;
}
