// `goldenrun export page`. export.ts loads this only when it is asked for.
import { basename } from 'node:path';
import { pageHtml } from '../../core/export/page/html';
import { packPage, type PackedPage } from '../../core/export/page/pack';
import { readPython } from '../../core/export/page/pack-python';
import type { Case } from '../../core/judge/case';
import { suiteOf } from '../../core/judge/report/report';
import { groupBy } from '../../core/support/group-by';
import { saveFile } from '../../core/support/save-file';
import { UsageError } from '../../core/support/usage-error';
import { visible } from '../../core/support/visible';
import { count } from '../../core/support/words';
import { builtFile } from '../paths';
import { tell } from './terminal';

/** Writes the page for cases that students may have, and gives the instructor's next step. */
export async function savePage(
  cases: readonly Case[],
  flags: { out: string; python: boolean },
): Promise<string> {
  const { out } = flags;
  if (!/\.html?$/i.test(out))
    throw new UsageError('A browser opens this file, so give --out a name that ends in .html.');
  const parts = builtFile('page').replace(/\.js$/, '');
  const python = flags.python ? readPython(parts) : undefined;
  const page = packPage(cases, { title: titleOf(cases, out), parts, python });
  const hasPython = page.suite.pythonVersion !== undefined;
  saveFile(out, pageHtml(page, hasPython ? await python?.pack() : undefined, parts));

  for (const line of limitsOf(page)) tell(visible(line));
  const ways = hasPython ? '' : ' It has no Python, so they paste their runs into it.';
  return `Post it for students to download and open in a browser.${ways}`;
}

/** The folder that all cases share, or else the name of the file. */
function titleOf(cases: readonly Case[], out: string): string {
  const [first = '', ...others] = new Set(cases.map(({ golden }) => suiteOf(golden.name)));
  return others.length === 0 ? first : basename(out).replace(/\.\w+$/, '');
}

function limitsOf({ suite, needingNode }: PackedPage): string[] {
  const blocked = suite.cases.filter(({ obstacle }) => obstacle);
  return [
    ...needingNode.map(
      ({ file, builtins }) =>
        `The page is without the reference ${basename(file)}, which imports ${builtins.join(', ')}. A browser has none of Node's modules.`,
    ),
    ...[...groupBy(blocked, ({ obstacle }) => obstacle ?? '')].map(
      ([obstacle, same]) =>
        `The page cannot run ${count(same.length, 'case')}, because ${obstacle}: ${same.map(({ golden }) => golden.name).join(', ')}.`,
    ),
  ];
}
