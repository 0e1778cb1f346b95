// What the export can tell, before any program is seen, that a browser cannot run.
import type { Case } from '../../judge/case';
import { codeOf } from '../../judge/source-text';
import { PYTHON_READER } from '../../languages/python/reader';
import { decodeText } from '../../support/text';
import { importsBeyondLibrary } from './python-library';

/** Code that Pyodide has, and that does not work in it. */
const NEEDS_A_MACHINE: [code: RegExp, does: string][] = [
  [/\b(subprocess|multiprocessing)\b|\bos\.(fork|popen)\(/, 'starts other programs'],
  [/\bThread\(|\bThreadPoolExecutor\b/, 'starts threads'],
  [/\bimport socket\b|\burlopen\(/, 'uses the network'],
];

/** Why the page cannot put this case to a Python program. It follows "because". */
export function obstacleTo(
  { golden, settings, dialogue }: Case,
  hasReference: boolean,
  packages: ReadonlySet<string>,
): string | undefined {
  const { file, run } = settings;
  if (run) return 'the assignment runs programs with a command of its own';
  if (file && /\.\w+$/.test(file) && !PYTHON_READER.fileName.test(file))
    return `the assignment asks for ${file}, which is not Python`;
  if (dialogue && !hasReference) return 'its reference needs Node';

  for (const provided of golden.attached.provide.filter(({ name }) => name.endsWith('.py'))) {
    // Any other name may be that of the student's own module.
    const lacked = importsBeyondLibrary([provided]).find((name) => packages.has(name));
    if (lacked) return `the course's ${provided.name} imports ${lacked}, which the page lacks`;
    const code = codeOf(decodeText(provided.bytes), PYTHON_READER.traits.syntax);
    const [, does] = NEEDS_A_MACHINE.find(([pattern]) => pattern.test(code)) ?? [];
    if (does) return `the course's ${provided.name} ${does}`;
  }
  return undefined;
}
