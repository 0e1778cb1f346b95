import type { Entry } from '../../../languages/files/entry';
import { decodeText } from '../../../support/text';
import { MIB } from '../../../support/sizes';
import { messageOf, UsageError } from '../../../support/usage-error';
import type { Student } from '../submission';

const MOST_BYTES = 64 * MIB;
const SUBMITTERS = /^ {2}:?submitters:/;

/** Who handed in each `submission_<id>` folder of a Gradescope export. */
export async function readSubmitters(metadata: Entry): Promise<Map<string, Student[]>> {
  try {
    if (metadata.problem) throw new Error(metadata.problem);
    if (metadata.size > MOST_BYTES) throw new Error(`it is over ${MOST_BYTES / MIB} MiB`);
    return await parseSubmitters(neededPart(decodeText(await metadata.read())));
  } catch (error) {
    throw new UsageError(
      `Cannot read ${metadata.path}: ${messageOf(error)}. Export the submissions again.`,
    );
  }
}

/** Every past result is in there too, which would take minutes and gigabytes to parse. */
function neededPart(text: string): string {
  // Ruby writes YAML 1.1, with more line breaks, and may put a closing quote at the start of a line.
  const fields = text
    .replace(/\r\n|[\u2028\u2029]/g, '\n')
    .replace(/\n'(?=\n|$)/g, `\n${' '.repeat(40)}'`)
    .split(/\n(?=(?: {2})?[^\s-])/);
  const marks = (field: string, sign: string): string[] =>
    field.match(new RegExp(`(?<=[:-] [${sign}])\\w+`, 'g')) ?? [];
  // Ruby writes a value once, perhaps in someone's history, and refers to it from then on.
  const aliases = new Set<string>();
  const kept = fields.reverse().filter((field) => {
    const isNeeded =
      !field.startsWith(' ') ||
      SUBMITTERS.test(field) ||
      marks(field, '&').some((anchor) => aliases.has(anchor));
    if (isNeeded) for (const alias of marks(field, '*')) aliases.add(alias);
    return isNeeded;
  });
  return kept.reverse().join('\n');
}

async function parseSubmitters(text: string): Promise<Map<string, Student[]>> {
  const { parse } = await import('yaml');
  const all: unknown = parse(text, {
    // The failsafe schema keeps an id such as 00123 as text.
    schema: 'failsafe',
    customTags: [
      'null',
      { tag: '!binary', resolve: (base64: string) => decodeText(Buffer.from(base64, 'base64')) },
    ],
    logLevel: 'error',
    uniqueKeys: false,
    maxAliasCount: -1,
  });
  if (typeof all !== 'object') throw new Error('it does not list submissions');
  return new Map(
    Object.entries(all ?? {}).flatMap(([folder, fields]) => {
      const people = field(fields, 'submitters');
      const students = Array.isArray(people) ? people.map((each) => studentOf(each, folder)) : [];
      return students.length > 0 ? [[folder, students] as const] : [];
    }),
  );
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
  const known = (fields ?? {}) as Record<string, unknown>;
  return known[`:${key}`] ?? known[key];
}
