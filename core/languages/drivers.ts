import { posix } from 'node:path';
import type { Attachment } from '../judge/expected';
import type { FailedBuild } from '../judge/source';
import { languageOf } from './languages';
import { sourcesAmong, type Solution } from './solution';

/** A provided file that starts the program, and the student's file that it calls. */
interface Driven {
  driver: string;
  file: string;
  /** False where the student has a main of their own, which is then tried too. */
  isOnlyWay: boolean;
}

/** The driver that `file` names, or else a provided one that calls the student's code. */
export function driverFor(
  solution: Solution,
  provide: readonly Attachment[],
  file: string | undefined,
): Driven | FailedBuild | undefined {
  const given = sourcesAmong(provide.map(({ name, bytes }) => [name, bytes] as const));
  for (const [driver, text] of given) {
    const language = languageOf(driver);
    const isNamed = file !== undefined && posix.basename(file) === posix.basename(driver);
    if (!language || !(isNamed || (file === undefined && language.mayStart(text)))) continue;

    const own = [...solution.sources].filter(
      ([name]) =>
        languageOf(name) === language &&
        !provide.some((each) => each.name === posix.basename(name)),
    );
    const isUsed = language.usedBy(text);
    const called = own.filter(
      ([name, source]) => isUsed(posix.parse(name).name) || language.completes?.(source, text),
    );
    const byLength = called.map(([name]) => name).sort((a, b) => a.length - b.length);
    const choices = isNamed && called.length === 0 ? own.map(([name]) => name) : byLength;
    const chosen = choices.find((name) => name === solution.named) ?? choices[0];
    if (chosen) {
      const startsItself = language.mayStart(solution.sources.get(solution.named ?? chosen) ?? '');
      const isPart = called.length > 0 && own.some(([, source]) => language.mayStart(source));
      return { driver, file: chosen, isOnlyWay: isNamed || !(startsItself || isPart) };
    }
    if (isNamed)
      return {
        hint: `Your code is run by the course's ${driver}, but you have no other file in ${language.name}.`,
      };
  }
  return undefined;
}
