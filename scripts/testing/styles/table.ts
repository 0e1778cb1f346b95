import { join } from 'node:path';
import pMap from 'p-map';
import { folderWith, writeTree } from '../folders';
import { grade } from '../grading';
import { JAVA } from './java';
import { C, CPP, JAVASCRIPT } from './others';
import { PYTHON } from './python';
import { NUMBERS, type Style, type Styles } from './style';

/** By the ending of their files. */
export const STYLES = Object.entries({ py: PYTHON, java: JAVA, js: JAVASCRIPT, c: C, cpp: CPP });

export const SUITE = Object.fromEntries(
  NUMBERS.map((n) => [`suite/${n}.transcript`, `N? [${n}]\nGot ${n}\n`]),
);

export function causesOf({ causes }: Style): (string | undefined)[] {
  return causes ?? NUMBERS.map(() => undefined);
}

export async function mapStyles<T>(
  styles: Styles,
  act: (style: Style) => T | Promise<T>,
): Promise<Record<string, T>> {
  const actOn = async ([name, style]: [string, Style]): Promise<[string, T]> => [
    name,
    await act(style),
  ];
  return Object.fromEntries(await pMap(Object.entries(styles), actOn, { concurrency: 2 }));
}

/** Grades the styles as one class, and gives each one's score and first cause. */
export async function gradeStyles(styles: Styles, ...flags: string[]): Promise<object> {
  const cwd = folderWith(SUITE);
  for (const [name, { files }] of Object.entries(styles))
    writeTree(join(cwd, 'class', name), files);
  const { rows } = await grade({ cwd }, 'class', ...flags);
  return Object.fromEntries(
    rows.map(({ student, score, cause }) => [student, [Number(score), cause]]),
  );
}

/** What `gradeStyles` must give for a style. */
export function gradeOf(style: Style): [score: number, cause: string] {
  const causes = causesOf(style);
  return [causes.filter((cause) => !cause).length, causes.find(Boolean) ?? ''];
}
