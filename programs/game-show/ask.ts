import { parseInteger, type Dialogue, type Io } from '../../core/runtime';

/** The show's one function that reads input. It asks until the answer is one of `choices`. */
function* askUser<T>(
  io: Io,
  question: string,
  hint: string,
  choices: ReadonlyMap<string, T>,
): Dialogue<T> {
  for (;;) {
    const token = yield* io.askToken(`${question} (${hint})? `, { valid: [...choices.keys()] });
    const choice = choices.get(String(parseInteger(token) ?? token.toLowerCase()));
    if (choice !== undefined) return choice;
    io.println(`That is not a choice. Type one of: ${hint}.`);
  }
}

/** One of `words`, typed in full or by its first letter. */
export function askWord<const Word extends string>(
  io: Io,
  question: string,
  words: readonly Word[],
): Dialogue<Word> {
  return askUser(io, question, words.map((word) => word.charAt(0)).join('/'), spellings(words));
}

/** `synonyms` are further words for yes (true) and no (false). */
export function askYesNo(
  io: Io,
  question: string,
  synonyms: Record<string, boolean> = {},
): Dialogue<boolean> {
  const choices = { y: true, yes: true, n: false, no: false, ...synonyms };
  return askUser(io, question, 'y/n', new Map(Object.entries(choices)));
}

/** One of `numbers`, which ascend, or else the word `exit` if there is one. */
export function askNumber<const Exit extends string = never>(
  io: Io,
  question: string,
  numbers: readonly number[],
  exit?: Exit,
): Dialogue<number | NoInfer<Exit>> {
  const choices = new Map<string, number | Exit>(spellings(exit ? [exit] : []));
  for (const number of numbers) choices.set(String(number), number);
  return askUser(
    io,
    question,
    ranges(numbers) + (exit ? `, or ${exit.charAt(0)} to ${exit}` : ''),
    choices,
  );
}

/** From 1 to `last`, without those `taken`. */
export function upTo(last: number, taken: readonly number[] = []): number[] {
  return Array.from({ length: last }, (_, index) => index + 1).filter(
    (number) => !taken.includes(number),
  );
}

function spellings<Word extends string>(words: readonly Word[]): Map<string, Word> {
  return new Map(words.flatMap((word) => [[word.charAt(0), word] as const, [word, word] as const]));
}

/** As in `1-3, 5, 7-10`. */
function ranges(numbers: readonly number[]): string {
  return numbers
    .map((number) => {
      const follows = numbers.includes(number - 1);
      const leads = numbers.includes(number + 1);
      if (follows) return leads ? '' : `-${number}`;
      return `, ${number}`;
    })
    .join('')
    .slice(2);
}
