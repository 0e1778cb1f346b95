import { decodeText, MIB } from '../../support/text-file';
import { messageOf, UsageError } from '../../support/usage-error';
import type { Entry } from '../../solution/files/entry';
import type { Student } from './submission';

export const METADATA_FILE = 'submission_metadata.yml';
const MOST_METADATA_BYTES = 64 * MIB;

type Fields = Record<string, unknown>;

/** Who handed in each `submission_<id>` folder of a Gradescope export. */
export async function readSubmitters(metadata: Entry): Promise<Map<string, Student[]>> {
  const { parse } = await import('yaml');
  const submitters = new Map<string, Student[]>();
  try {
    if (metadata.size > MOST_METADATA_BYTES)
      throw new Error(`it is over ${MOST_METADATA_BYTES / MIB} MiB`);
    // Every past result is in there too, which would take minutes and gigabytes to parse.
    const text = decodeText(await metadata.read()).replace(
      /^ {2}:?(history|results):.*\r?\n(?:(?: {2}[- ].*)?\r?\n)*/gm,
      '',
    );
    // The failsafe schema keeps an id such as 00123 as text.
    const all = parse(text, {
      schema: 'failsafe',
      logLevel: 'error',
      uniqueKeys: false,
    }) as Fields | null;
    for (const [folder, fields] of Object.entries(all ?? {})) {
      const people = field(fields, 'submitters');
      if (Array.isArray(people) && people.length > 0)
        submitters.set(
          folder,
          people.map((person) => studentOf(person, folder)),
        );
    }
  } catch (error) {
    throw new UsageError(
      `Cannot read ${METADATA_FILE}: ${messageOf(error)}. Export the submissions again.`,
    );
  }
  return submitters;
}

function studentOf(person: unknown, folder: string): Student {
  const text = (key: string): string | undefined => {
    const value = field(person, key);
    return typeof value === 'string' && value !== '' ? value : undefined;
  };
  return { name: text('name') ?? text('email') ?? folder, id: text('sid'), email: text('email') };
}

/** The keys are Ruby symbols, as in `:name`. */
function field(fields: unknown, key: string): unknown {
  const known = (fields ?? {}) as Fields;
  return known[`:${key}`] ?? known[key];
}
