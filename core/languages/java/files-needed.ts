import { posix } from 'node:path';
import type { Project } from '../language';
import { codeOf } from '../../judge/source-text';
import { topLevelOf, wordsOf } from '../code-words';
import { LIKE_C } from '../syntax';

const TYPE = /\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/gu;

/** The entry and what it uses, so that a JUnit test or an old copy beside it cannot break the build. */
export function findNeededFiles({ sources, entry, provided }: Project): string[] {
  if (sources.size === 1) return [entry];
  const typesIn = (code: string): string[] =>
    Array.from(code.matchAll(TYPE), ([, type = '']) => type);
  const files = [...sources].map(([name, text]) => {
    const code = codeOf(text, LIKE_C);
    const home = /\bpackage\s+([\w.]+)/.exec(code)?.[1] ?? '';
    return { name, code, home, offered: typesIn(topLevelOf(code)), declared: typesIn(code) };
  });
  /** Of several files that declare `Card`: the instructor's, then Card.java, then one beside the entry. */
  const rank = ({ name }: { name: string }, type: string): number =>
    4 * Number(!provided.has(name)) +
    2 * Number(posix.parse(name).name !== type) +
    Number(posix.dirname(name) !== posix.dirname(entry));

  const needed = files.filter(({ name }) => name === entry);
  for (const user of needed) {
    const reachable = files.filter(
      ({ home }) => home === user.home || (home && user.code.includes(`${home}.`)),
    );
    for (const type of wordsOf(user.code)) {
      const isImportedFromJdk =
        user.code.includes(`.${type};`) &&
        new RegExp(String.raw`import\s+javax?\.[\w.]+\.${type};`).test(user.code);
      if (user.declared.includes(type) || isImportedFromJdk) continue;
      const offers = reachable.filter(({ offered }) => offered.includes(type));
      const [best] = offers.sort((a, b) => rank(a, type) - rank(b, type));
      if (best && !offers.some((file) => needed.includes(file))) needed.push(best);
    }
  }
  return needed.map(({ name }) => name);
}
