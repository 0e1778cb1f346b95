import { createHash, randomUUID } from 'node:crypto';
import type { SuiteSettings } from '../../suite/settings';
import { attempt } from '../../support/attempt';
import type { BuildTools } from '../build-tools';
import { findJdk } from '../java/jdk';
import { languageOf } from '../languages';
import { findPython } from '../python/find-python';
import type { Solution } from '../solution';
import { ordinaryEnvironment } from '../environment';
import { stampOf, systemStamp } from './stamps';

/** What a language has installed apart from the system's packages. */
const INSTALLED: Record<string, (tools: BuildTools) => string[]> = {
  Python: (tools) => [findPython(tools).path, ...findPython(tools).packages],
  Java: (tools) => [findJdk(tools).java],
};

/** Changes with every tool and installed package that could change how this solution does. */
export function fingerprintOf(
  { sources }: Solution,
  cases: readonly { settings: SuiteSettings }[],
  tools: BuildTools,
): string {
  // Where another language keeps its packages is unknown, so no result in it is ever reused.
  if (cases.some(({ settings }) => settings.run)) return randomUUID();
  const languages = [...new Set([...sources.keys()].map((name) => languageOf(name)?.name))].sort();
  return tools.once(`fingerprint ${languages.join()}`, () => {
    const { TZ, LD_LIBRARY_PATH } = ordinaryEnvironment();
    // A missing tool is reported by the build that needs it. This file may be only a draft.
    const stamps = languages.map((name) =>
      stampOf(attempt(() => INSTALLED[name ?? '']?.(tools)) ?? []),
    );
    const all = [systemStamp(), TZ, LD_LIBRARY_PATH, ...stamps].join();
    return createHash('sha256').update(all).digest('hex');
  });
}
