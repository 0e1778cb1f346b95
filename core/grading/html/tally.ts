import { withoutNumbers } from '../../compare/tokens';
import type { Mistake } from '../../explain/mistake';
import { groupBy } from '../../support/group-by';
import type { Results } from '../write-results';

/** A kind of mistake at one place, and who made it. */
export interface ClassMistake {
  example: Mistake;
  /** The expected text, without the numbers that vary. */
  place: string;
  /** Each student's row, with the cases that it cost them. */
  students: Map<number, Set<number>>;
}

export interface Tally {
  /** The most widespread first. */
  mistakes: ClassMistake[];
  /** By case: the output that most students gave in place of the golden's, and how many did. */
  commonest: ({ got: string; students: number } | undefined)[];
}

/** Reads each submission's details once. */
export function tallyOf({ cases, grades, gradedOf }: Results): Tally {
  const mistakes = new Map<string, ClassMistake>();
  const firstWrong = cases.map((): string[] => []);
  for (const [row, { key, marks }] of grades.entries()) {
    if (!marks?.some(Boolean)) continue;
    gradedOf(key)?.details.forEach((detail, index) => {
      for (const example of detail?.mistakes ?? []) {
        const place = withoutNumbers(example.place ?? '')
          .replace(/#(?:[^\w#]{1,3}#)+/g, '#…')
          .trim();
        const name = `${example.kind} ${example.cause} ${example.kind === 'answer' ? example.signature : place}`;
        const found = mistakes.get(name) ?? {
          example,
          place,
          students: new Map<number, Set<number>>(),
        };
        mistakes.set(name, found);
        found.students.set(row, (found.students.get(row) ?? new Set<number>()).add(index));
      }
      const shown = detail?.mistakes.find(({ kind }) => kind === 'answer') ?? detail?.mistakes[0];
      if (shown?.got)
        firstWrong[index]?.push(
          JSON.stringify([shown.line, shown.parts?.got ?? shown.got.text, shown.cause]),
        );
    });
  }
  return {
    mistakes: [...mistakes.values()].sort((a, b) => b.students.size - a.students.size),
    commonest: firstWrong.map((all) => {
      const [most] = [...groupBy(all, String).values()].sort((a, b) => b.length - a.length);
      return most && { got: (JSON.parse(most[0]) as string[])[1] ?? '', students: most.length };
    }),
  };
}
