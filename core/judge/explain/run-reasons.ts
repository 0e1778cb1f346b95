// Reasons from the compiler, and from a second run.
import type { Assessment } from '../key/assessment';
import type { Run } from '../run';
import type { CompilerWarning } from '../source';
import type { Fault } from '../traits';
import type { Evidence, Reason } from './evidence';
import { wrongNumberIn } from './number-reasons';
import { nameLine } from './source-line';

/** Whether the compiler is worth asking about a mistake. */
export function mayWarningExplain({ verdict, finding }: Assessment): boolean {
  if (finding.type !== 'ending') return verdict.endsWith('wrong');
  return finding.problem === 'limit' || finding.problem === 'crash';
}

/** The compiler's first warning that could explain a wrong result. It is reported, and not asserted. */
export function warningReason(
  warnings: readonly CompilerWarning[],
  mistake: Assessment,
  { source, run }: Evidence,
): Reason | undefined {
  const known = source?.traits.warnings;
  if (!known || !mayWarningExplain(mistake)) return undefined;
  const faults = faultsOf(mistake, run);
  const telling = warnings.filter(({ file, name, text }) => {
    const { explains = [], harmless } = known[name] ?? {};
    return (
      source.files.has(file) &&
      explains.some((each) => faults.includes(each)) &&
      !harmless?.test(text)
    );
  });
  const [first] = telling;
  if (!first) return undefined;
  // Of several unset variables in one line, any may be the culprit.
  const { file, line, name } = first;
  const alike = telling.filter(
    (each) => each.file === file && each.line === line && each.name === name,
  );
  const texts = [...new Set(alike.map(({ text }) => text))].slice(0, 4).join('; ');
  const says = `The compiler warns of ${nameLine(first)}: ${texts}. ${known[name]?.means ?? ''}`;
  return { name, says: says.trim() };
}

function faultsOf(mistake: Assessment, { inputs }: Run): Fault[] {
  const { finding } = mistake;
  if (finding.type === 'ending') return [finding.problem === 'limit' ? 'limit' : 'crash'];
  if (finding.type !== 'text') return ['wrong-output'];
  const { want = 0, got = 0 } = wrongNumberIn(mistake) ?? {};
  const isFarOff = Math.abs(got) > 1000 * (1 + Math.abs(want));
  const isWild = isFarOff && !inputs.some(({ text }) => text.includes(String(got)));
  return isWild
    ? ['wrong-output', 'wrong-in-line', 'wild-number']
    : ['wrong-output', 'wrong-in-line'];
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
