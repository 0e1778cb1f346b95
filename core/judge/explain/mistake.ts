export type Cause =
  // Invisible
  | 'trailing-space'
  | 'spacing'
  | 'blank-line'
  | 'final-newline'
  | 'line-ending'
  | 'prompt-newline'
  | 'lookalike-character'
  // Text
  | 'letter-case'
  | 'spelling'
  | 'number'
  | 'number-format'
  | 'extra-output'
  | 'missing-output'
  | 'other'
  // Dialogue
  | 'read-before-prompt'
  | 'wants-more-input'
  | 'unread-input'
  | 'not-random'
  // The source
  | 'forbidden'
  // The run
  | 'build'
  | 'crash'
  | 'exit-code'
  | 'timeout'
  | 'output-limit'
  | 'memory-limit';

/** `presentation` is the right answer in other words or another layout. `run` is no matter of text. */
export type Kind = 'presentation' | 'answer' | 'run';

export interface Diagnosis {
  cause: Cause;
  /** What was seen, for a first-year student, and a reason only where the evidence shows one. */
  hint: string;
}

interface Located extends Diagnosis {
  /** The line of the golden at which it went wrong. */
  line?: number;
  /** The lines typed up to there. A mistake keeps only the last few. */
  typed?: string[];
  /** The expected text there, or the nearest above it. */
  place?: string;
  expected?: ShownLine;
  got?: ShownLine;
  /** The compiler's message, or what the program wrote to stderr. */
  detail?: string;
  /** The line of the source at which it crashed, or in which the wrong text stands. */
  source?: SourceLine;
  /** The file that it is in, if not in the output. */
  written?: string;
}

export interface Mistake extends Located {
  kind: Kind;
  /** Text alone cannot settle its kind, so `kind` is a guess. */
  doubtful?: boolean;
  /** The same for one mistake in every case that it shows in. */
  signature: string;
  /** For a wrong answer: what stands in its place, without the wording around it. */
  given?: string;
  /** Names the reason that the hint adds, which one case may show and another not. */
  reason?: string;
  /** How many lines were typed before those in `typed`. */
  typedEarlier?: number;
  /** The parts of the two lines that differ. */
  parts?: { expected: string; got: string };
  /** All the lines of a short answer that has no wording to find its way by. */
  whole?: { expected: string[]; got: string[] };
  /** The golden may be what is wrong, and the hint says how. */
  suspectsGolden?: boolean;
}

/** What is said of one finding. */
export type Words = Diagnosis & Partial<Mistake>;

/** Why a case fails. Its own fields describe the mistake to fix first. */
export interface Failure extends Located {
  /** Each distinct mistake, in the order of the dialogue. */
  mistakes: Mistake[];
}

export interface ShownLine {
  text: string;
  /** What follows the text: a newline, a wait for input, or nothing more. */
  end: 'newline' | 'input' | 'end';
  /** The index in `text` of the first difference. */
  column: number;
}

export interface SourceLine {
  file: string;
  line: number;
  text?: string;
}

/** The failure that these mistakes make. */
export function failureOf(mistakes: Mistake[], first = mistakes[0] as Mistake): Failure {
  const { cause, hint, line, typed, place, expected, got, detail, source, written } = first;
  return dropUndefined({
    cause,
    hint,
    line,
    typed,
    place,
    expected,
    got,
    detail,
    source,
    written,
    mistakes,
  });
}

/** A report has the same keys in the library as in JSON. */
export function dropUndefined<T extends object>(value: T): T {
  return Object.fromEntries(Object.entries(value).filter(([, each]) => each !== undefined)) as T;
}

export function isOnlyPresentation({ mistakes }: Pick<Failure, 'mistakes'>): boolean {
  return mistakes.every(({ kind }) => kind === 'presentation');
}
