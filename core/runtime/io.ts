import { parseInteger } from './parse-integer';
import type { Dialogue, Io, Question } from './program';

const NOT_SPACE = /[^ \t-\r]/g;
const TOKEN = /[^ \t-\r]+/y;
const CHARACTER = /./suy;
const INTEGER_OR_TOKEN = /[+-]?\d+|[^ \t-\r]+/y;

type Basics = Pick<Io, 'print' | 'random' | 'flags' | 'either'>;

/** Adds the ways of reading to what a host provides. */
export function createIo({ print, random, flags, either }: Basics): Io {
  const reader = new Reader(print);
  return {
    print,
    random,
    flags,
    either,
    println: (text = '') => print(`${text}\n`),
    askLine: (prompt, answers) => reader.readLine({ prompt, answers }),
    askToken: (prompt, answers) => reader.read(TOKEN, { prompt, answers }),
    askChar: (prompt, answers) => reader.read(CHARACTER, { prompt, answers }),
    askInteger: (prompt, answers) => reader.readInteger({ prompt, answers }),
  };
}

/** Keeps a cursor rather than slicing, so that a line of many tokens takes linear time. */
class Reader {
  private line = '';
  private cursor = 0;

  constructor(private readonly print: Io['print']) {}

  *read(pattern: RegExp, question: Question): Dialogue<string> {
    this.print(question.prompt);
    while (!this.skipToText()) {
      this.line = yield question;
      this.cursor = 0;
    }
    pattern.lastIndex = this.cursor;
    const text = pattern.exec(this.line)?.[0] ?? '';
    this.cursor += text.length;
    return text;
  }

  *readInteger(question: Question): Dialogue<number | undefined> {
    return parseInteger(yield* this.read(INTEGER_OR_TOKEN, question));
  }

  /** What a token left of its line, unless that is blank; then the next line. */
  *readLine(question: Question): Dialogue<string> {
    this.print(question.prompt);
    const rest = this.skipToText() ? this.line.slice(this.cursor) : undefined;
    this.cursor = this.line.length;
    return rest ?? (yield question);
  }

  private skipToText(): boolean {
    NOT_SPACE.lastIndex = this.cursor;
    this.cursor = NOT_SPACE.exec(this.line)?.index ?? this.line.length;
    return this.cursor < this.line.length;
  }
}
