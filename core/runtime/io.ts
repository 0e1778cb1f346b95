import { parseInteger } from './parse-integer';
import type { Dialogue, Io, Question } from './program';

const NOT_SPACE = /[^ \t-\r]/g;
const TOKEN = /[^ \t-\r]+/y;
const CHARACTER = /./suy;
const INTEGER_OR_TOKEN = /[+-]?\d+|[^ \t-\r]+/y;

/** Adds the ways of reading to what a host provides. */
export function createIo(host: Pick<Io, 'print' | 'random' | 'flags' | 'either'>): Io {
  // A cursor rather than slicing, so that a line of many tokens takes linear time.
  let line = '';
  let cursor = 0;

  function skipToText(): boolean {
    NOT_SPACE.lastIndex = cursor;
    cursor = NOT_SPACE.exec(line)?.index ?? line.length;
    return cursor < line.length;
  }

  function* read(pattern: RegExp, question: Question): Dialogue<string> {
    host.print(question.prompt);
    while (!skipToText()) {
      line = yield question;
      cursor = 0;
    }
    pattern.lastIndex = cursor;
    const text = pattern.exec(line)?.[0] ?? '';
    cursor += text.length;
    return text;
  }

  return {
    ...host,
    println: (text = '') => host.print(`${text}\n`),
    askToken: (prompt, answers) => read(TOKEN, { prompt, answers }),
    askChar: (prompt, answers) => read(CHARACTER, { prompt, answers }),
    *askInteger(prompt, answers) {
      return parseInteger(yield* read(INTEGER_OR_TOKEN, { prompt, answers }));
    },
    *askLine(prompt, answers) {
      host.print(prompt);
      const rest = skipToText() ? line.slice(cursor) : undefined;
      cursor = line.length;
      return rest ?? (yield { prompt, answers });
    },
  };
}
