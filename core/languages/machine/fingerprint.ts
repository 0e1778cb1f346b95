import { randomUUID } from 'node:crypto';
import type { SuiteSettings } from '../../judge/transcript/settings';
import { attempt } from '../../support/attempt';
import type { BuildTools } from '../build-tools';
import { ordinaryEnvironment } from '../environment';
import type { Solution } from '../solution';
import { systemStamp } from './stamps';
import { languageOf } from '../languages';
import { groupBy } from '../../support/group-by';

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
  for (const [language, files] of groupBy(sources, ([name]) => languageOf(name))) {
    const texts = files.map(([, text]) => text);
    // A missing tool is reported by the build that needs it. These files may be only drafts.
    stamps.push(attempt(() => language?.stamp?.(texts, tools)));
  }
  return stamps.join();
}
