// What the judge is told of a language. It is all plain data, so that it can reach a browser.

export interface Traits {
  /** The language's name under `forbid`. */
  key: string;
  syntax: Syntax;
  naming: Naming;
  /** One, or for a command that of each language. */
  traces: readonly TraceFormat[];
  /** The generators that a seed does not reach, by how each is used. An import alone is no use. */
  unseeded: Record<string, RegExp>;
  /** How a program seeds its generator. The `advice` follows "To follow the seed,". */
  seeding?: { call: RegExp; advice: string; neededBy?: RegExp };
  /** A random fraction that is scaled to over 2³² outcomes. A hook sees the range of any other draw. */
  wideDraw?: RegExp;
  /** Where numbers follow a locale: the code that prints them so, and that reads them so. */
  locale?: { byDefault: string; prints: RegExp; reads: RegExp };
  /** Where a student's file can hide a standard module. The groups of both patterns hold its name. */
  standardModules?: {
    file: RegExp;
    /** Global. An error that says a module lacks something. */
    blamed: RegExp;
  };
  breakAdvice: readonly BreakAdvice[];
  /** Code that prints a string and then ends the line. */
  endsLine?: RegExp;
  slips: readonly Slip[];
  /** An operator that drops the fraction whatever it divides. */
  floorDivision?: { operator: string; code: RegExp };
  /** A type that keeps only seven digits. */
  singlePrecision?: { type: string; code: RegExp };
  /** By their names, the compiler's warnings that can explain a mistake. */
  warnings?: Record<string, TellingWarning>;
  drift?: Drift;
}

/** Code that makes a model print something else on another day, or than a right program does. */
export interface Drift {
  /** It reads today's date. A clock that only seeds or times something does not count. */
  calendar: RegExp;
  /** It prints a collection in an order that the language leaves open. */
  unordered?: RegExp;
  /** Where `code` is found, other numbers in this environment variable show whether an order matters. */
  shuffle?: { variable: string; code: RegExp };
}

export interface Syntax {
  /** Matches each comment, and each string in its first group. */
  commentOrString: RegExp;
  /** For a string that holds code, such as `f"{roll()}"`. */
  template?: {
    /** Sticky. It matches where such a string's quote stands. */
    opening: RegExp;
    /** What starts the code in it, which a `}` ends. Written twice, it is plain text. */
    hole: string;
    /** Whether a colon ends that code, as in `{price:.2f}`. */
    hasFormats?: boolean;
  };
}

/** How code gets its names. Each pattern is global, and each word in its groups is a name. */
export interface Naming {
  /** Of functions and types. */
  definitions: readonly RegExp[];
  variables: readonly RegExp[];
  /** Where a parameter may hold a function. It matches the head of each function. */
  parameters?: RegExp;
  /** With the groups `from`, and either an `alias` for that or the `names` taken from it (by default all). */
  imports: readonly RegExp[];
}

/** How a runtime reports an error. */
export interface TraceFormat {
  /** What it prints for an error that nothing caught, as opposed to a trace that a program prints. */
  uncaught: RegExp;
  outOfMemory: RegExp;
  /** The words that open a trace. The last one ended the program. */
  opening?: string;
  /** The part of a trace that is about an earlier error. */
  earlierError?: RegExp;
  /** Global. Where a trace quotes the source, only the last such line names the error. */
  errorLine?: RegExp;
  /** Global. It has the file and the line in its groups. */
  frame: RegExp;
  isInnermostLast?: boolean;
  /** Global. The lines of frames that are the runtime's own. */
  runtimeFrame?: RegExp;
  /** Global. What a student need not read. */
  clutter?: RegExp;
  /** An error that shows an empty line to have been read where an answer was due. */
  emptyLineRead?: RegExp;
  /** An error that shows input to be missing, which a second reader may have swallowed. */
  lostInput?: RegExp;
  accidents: Partial<Record<Accident, RegExp>>;
}

/** What a crash means. `explain/crash.ts` has the words. */
export type Accident =
  | 'needs-terminal'
  | 'needs-windows'
  | 'needs-screen'
  | 'no-input'
  | 'closed-stream'
  | 'decimal-as-whole'
  | 'input-mismatch'
  | 'text-as-number'
  | 'bad-index'
  | 'empty-value'
  | 'division-by-zero'
  | 'deep-recursion'
  | 'unset-variable'
  | 'missing-key'
  | 'bad-unpacking'
  | 'text-with-number'
  | 'unknown-name'
  | 'missing-module'
  | 'missing-export'
  | 'missing-file'
  | 'large-file'
  | 'overrun'
  | 'bad-memory';

export interface TellingWarning {
  explains: readonly Fault[];
  /** In a first-year student's words, where the compiler's are not enough. */
  means?: string;
  /** Texts of this warning that do no harm. */
  harmless?: RegExp;
}

/** A `wild-number` is far off and was not typed, so it comes from nowhere. */
export type Fault = 'wrong-output' | 'wrong-in-line' | 'wild-number' | 'crash' | 'limit';

/** How to end a line, or to stay on it. It is given only where the `code` that it speaks of is there. */
export interface BreakAdvice {
  way: 'end' | 'stay';
  code: RegExp;
  says: string;
}

/** A common fault in source code: how it shows, what it looks like, and what it does. */
export interface Slip {
  shows: Symptom;
  code: RegExp;
  /** What stderr must show too. */
  stderr?: RegExp;
  /** It follows "Line 3 of a.py". */
  says: string;
}

/** `explain/source-reasons.ts` says how each is seen. */
export type Symptom =
  | 'empty-file'
  | 'slash-n'
  | 'byte-ff'
  | 'wrong-text'
  | 'skips-read'
  | 'skips-read-after-words'
  | 'skips-read-after-number'
  | 'reads-early'
  | 'reads-too-much'
  | 'crash'
  | 'needs-keyboard'
  | 'error-code'
  | 'not-random';
