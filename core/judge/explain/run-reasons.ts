// Reasons from the compiler, and from a second run.
import type { Assessment } from '../key/assessment';
import type { CompilerWarning } from '../source';
import type { Evidence, Reason } from './evidence';
import { wrongNumberIn } from './number-reasons';

const UNSET = 'A variable has no starting value unless you give it one.';

/** Warnings that can explain a wrong result, and what each means. */
const TELLING: Record<string, string> = {
  uninitialized: UNSET,
  'sometimes-uninitialized': UNSET,
  'maybe-uninitialized': UNSET,
  format: '',
  'return-type': 'Such a function returns whatever happens to be in memory.',
  'infinite-recursion': 'The function calls itself on every path.',
  'div-by-zero': '',
};

/** The names of the warnings that could explain a mistake. Most say little about a run that broke off. */
export function warningsFor({ verdict, finding }: Assessment): RegExp | undefined {
  if (finding.type !== 'ending') return verdict.endsWith('wrong') ? /./ : undefined;
  if (finding.problem === 'limit') return /recursion/;
  return finding.problem === 'crash' ? /format|recursion|zero/ : undefined;
}

/** The compiler's first warning that could explain a wrong result. It is reported, and not asserted. */
export function warningReason(
  warnings: readonly CompilerWarning[],
  mistake: Assessment,
  { source, run }: Evidence,
): Reason | undefined {
  // A variable that only may be unset is a suspect where the value comes from nowhere.
  const { want = 0, got = 0 } = wrongNumberIn(mistake) ?? {};
  const isWild =
    Math.abs(got) > 1000 * (1 + Math.abs(want)) &&
    !run.inputs.some(({ text }) => text.includes(String(got)));
  const telling = ({ file, name, text }: CompilerWarning): boolean | undefined =>
    source?.files.has(file) &&
    Object.hasOwn(TELLING, name) &&
    warningsFor(mistake)?.test(name) &&
    (!name.includes('-uninitialized') || isWild) &&
    (name !== 'uninitialized' || mistake.finding.type === 'text') &&
    !/type defaults|'char \(\*\)|too many arguments/.test(text);
  const all = warnings.filter(telling);
  const [first] = all;
  if (!first) return undefined;
  // Of several unset variables in one line, any may be the culprit.
  const { file, line, name } = first;
  const alike = all.filter(
    (each) => each.file === file && each.line === line && each.name === name,
  );
  const texts = [...new Set(alike.map(({ text }) => text))].slice(0, 4).join('; ');
  return {
    name,
    says: `The compiler warns of line ${line} of ${file}: ${texts}. ${TELLING[name]}`.trim(),
  };
}

export function lastNewlineReason({ withLastNewline }: Evidence): Reason | undefined {
  if (!withLastNewline) return undefined;
  const does = {
    passes: 'passes every such case',
    'is-right': 'differs only in wording or layout',
    ends: 'comes to an end',
  }[withLastNewline];
  const says = `This input has no newline after its last line. With one added, your program ${does}, so let a line also end where the input does.`;
  return { name: 'last newline', says };
}
