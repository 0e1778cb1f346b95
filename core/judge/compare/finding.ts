// What differs, as data. The key says what each finding costs, and `explain` puts it in words.
import type { Normaliser } from './normalisers';
import type { DifferingPart } from './parts';
import type { ScreenLine, Spot } from './screen';
import type { AnswerProblem } from './stated-answers';

export type Finding = InText | AtEnding | InFile | InAnswers | Habit | GoldenSlip;
export type InText = TextFinding | BreakFinding | LinesFinding;

/** All that is printed up to a read, or to the end. A turn that one side lacks is empty there. */
export interface Turn {
  want: ScreenLine[];
  got: ScreenLine[];
  index: number;
}

interface Located {
  /** Where it starts on each side. A side that has nothing there shows what it does next. */
  want: Spot;
  got: Spot;
  turn: Turn;
  /** The file that it is in, if not in the output. */
  written?: string;
}

/** Two lines that stand for each other differ. */
export interface TextFinding extends Located {
  type: 'text';
  change: Normaliser['name'] | 'spelling' | 'number' | 'words';
  parts: [DifferingPart, ...DifferingPart[]];
  /** The expected line with this change and no other. */
  alone: string;
}

/** One side ends a line where the other does not. */
export interface BreakFinding extends Located {
  type: 'break';
  change: 'prompt-newline' | 'final-newline' | 'broken';
  /** Whether the newline is the program's. */
  isExtra: boolean;
  wanted: ScreenLine[];
  printed: ScreenLine[];
}

/** A `block` is a whole turn in which no line can be said to stand for another. */
export interface LinesFinding extends Located {
  type: 'lines';
  change:
    'missing' | 'extra' | 'blank' | 'reordered' | 'block' | 'swapped-questions' | MisplacedRead;
  wanted: ScreenLine[];
  printed: ScreenLine[];
}

type MisplacedRead = 'read-early' | 'read-extra' | 'read-skipped';

export interface AtEnding {
  type: 'ending';
  problem:
    | 'limit'
    | 'crash'
    | 'exit-code'
    | 'wants-more-input'
    | 'unread-input'
    | 'should-wait'
    | 'needs-keyboard';
  /** Where the run breaks off, if the text shows it. */
  want?: Spot | undefined;
  got?: Spot | undefined;
  /** Whether to fix it before any mistake in the text. */
  isFirst: boolean;
}

export interface InFile {
  type: 'file';
  problem: 'missing' | 'special' | 'too-large' | 'empty' | 'bytes';
  written: string;
}

export interface InAnswers extends AnswerProblem {
  type: 'answers';
}

/** What shows only over many turns or cases. */
export type Habit =
  | { type: 'habit'; problem: 'same-answer' | 'draws-lost' | 'too-long' }
  | {
      type: 'habit';
      problem: 'always' | 'mostly' | 'never' | 'repeats';
      outcomes: string[];
      turns: number;
      /** How often the outcome came that it `mostly` chose. */
      times?: number;
    };

/** The golden may be what is wrong. `cause` is how that shows. */
export interface GoldenSlip {
  type: 'golden';
  problem: 'output-in-brackets' | 'copied-from-terminal' | 'closed-last-prompt';
  shownBy: Finding;
}

export function isMisplacedRead(finding: Finding): boolean {
  return finding.type === 'lines' && finding.change.startsWith('read-');
}

export function isInText(finding: Finding): finding is InText {
  return finding.type === 'text' || finding.type === 'break' || finding.type === 'lines';
}
