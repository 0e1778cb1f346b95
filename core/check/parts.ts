import type { Case } from '../judge/case';
import type { Attachments } from '../judge/expected';
import type { SuiteSettings } from '../judge/transcript/settings';
import { groupBy } from '../support/group-by';

/** One of the programs that a suite asks for, with its cases. */
export interface Part {
  cases: readonly Case[];
  settings: SuiteSettings;
  provide: Attachments['provide'];
  /** The name of its reference, which its file may share. */
  program?: string | undefined;
  /** Whether the suite asks for other files too, so that no other may stand in for this one. */
  isOneOfSeveral?: boolean;
}

export function suiteParts(cases: readonly Case[]): Part[] {
  const keyOf = ({ settings, golden }: Case): string =>
    JSON.stringify([
      settings.file,
      settings.compilerFlags,
      [settings.build, settings.run],
      golden.attached.provide.map(({ path }) => path),
    ]);
  const isOneOfSeveral = new Set(cases.flatMap(({ settings }) => settings.file ?? [])).size > 1;
  return [...groupBy(cases, keyOf).values()].map((own) => {
    const [{ settings, golden, reference }] = own;
    return {
      cases: own,
      settings,
      provide: golden.attached.provide,
      program: reference?.program.name,
      isOneOfSeveral,
    };
  });
}
