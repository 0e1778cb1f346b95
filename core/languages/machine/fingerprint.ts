import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import type { SuiteSettings } from '../../judge/transcript/settings';
import { attempt } from '../../support/attempt';
import type { BuildTools } from '../build-tools';
import { ordinaryEnvironment } from '../environment';
import { findJdk } from '../java/jdk';
import { findPython } from '../python/find-python';
import { python } from '../python/python';
import type { Solution } from '../solution';
import { pathsIn, stampOf, systemStamp } from './stamps';

/** Changes with every tool and installed package that could change how this solution does. */
export function fingerprintOf(
  { sources }: Solution,
  cases: readonly { settings: SuiteSettings }[],
  tools: BuildTools,
): string {
  // Where another language keeps its packages is unknown, so no result in it is ever reused.
  if (cases.some(({ settings }) => settings.run)) return randomUUID();
  const { TZ, LD_LIBRARY_PATH } = ordinaryEnvironment();
  const stamps = [systemStamp(), TZ, LD_LIBRARY_PATH];
  // A missing tool is reported by the build that needs it. This file may be only a draft.
  if ([...sources.keys()].some((name) => name.endsWith('.java')))
    stamps.push(attempt(() => stampOf([findJdk(tools).java])));
  const scripts = [...sources].flatMap(([name, text]) => (name.endsWith('.py') ? text : []));
  if (scripts.length > 0) stamps.push(attempt(() => pythonStamp(scripts.join('\n'), tools)));
  return stamps.join();
}

/** pip changes the folders of packages. An edit within a package does not, so one that is imported is looked into. */
function pythonStamp(code: string, tools: BuildTools): string {
  const { path, packages } = findPython(tools);
  const isImported = python.usedBy(code);
  const imported = tools
    .once('packages', () => packages.flatMap((folder) => pathsIn(folder)))
    .filter((each) => isImported(basename(each)))
    .map((each) => tools.once(`stamp ${each}`, () => stampOf([each], true)));
  return [tools.once('stamp', () => stampOf([path, ...packages])), ...imported].join();
}
