// A suite as the page carries it. The export writes this, and the browser reads it.
import { prepareCase, type Case } from '../../judge/case';
import { ATTACHMENT_KEYS, type Attachments } from '../../judge/expected';
import type { Golden } from '../../judge/golden';
import { peerFinder } from '../../judge/peers';
import type { CaseSettings } from '../../judge/transcript/settings';
import type { Program } from '../../runtime/program';
import { bytesOf } from '../../support/exact-bytes';

export interface PageSuite {
  title: string;
  cases: PageCase[];
  /** The exact text of each attached file, once however many cases name it. */
  contents: string[];
  /** Where the stream of each seed starts. */
  streams: [seed: string, stream: string][];
  /** Such as `3.14.2`. Absent if the page holds no Python. */
  pythonVersion?: string | undefined;
}

export interface PageCase {
  golden: Omit<Golden, 'attached'>;
  attached: Record<keyof Attachments, { name: string; content: number }[]>;
  settings: CaseSettings;
  /** Its place among the page's references. */
  reference?: number | undefined;
  /** Why the page cannot put this case to a Python program. It follows "because". */
  obstacle?: string | undefined;
}

/** The cases of the suite, in its order. */
export function unpackCases(suite: PageSuite, references: readonly Program[]): Case[] {
  const contents = suite.contents.map(bytesOf);
  const goldens = suite.cases.map(({ golden, attached }): Golden => {
    const lists = ATTACHMENT_KEYS.map((key) => [
      key,
      attached[key].map(({ name, content }) => ({
        name,
        path: `${content}/${name}`,
        bytes: contents[content],
      })),
    ]);
    return { ...golden, attached: Object.fromEntries(lists) as Attachments };
  });
  const peersOf = peerFinder(goldens);
  return suite.cases.map(({ settings, reference }, index) => {
    const golden = goldens[index] as Golden;
    const program = references[reference ?? -1];
    return prepareCase({
      golden,
      settings,
      reference: program && { program, file: program.name, command: [], isBundled: false },
      peers: () => peersOf(golden),
    });
  });
}
