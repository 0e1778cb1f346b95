// Reasons that the source, or stderr, gives for a mistake.
import { isReadDue } from '../compare/difference';
import { isInText, type Finding } from '../compare/finding';
import { isCredited, type Assessment } from '../key/assessment';
import type { Evidence, Reason } from './evidence';
import { matchesInCode } from './source-line';
import type { Slip, Symptom } from '../traits';

const is =
  (...names: string[]) =>
  ({ finding }: Assessment): boolean =>
    names.includes(isInText(finding) ? finding.change : finding.problem);

/** Whether the printed line has such text and the expected one has none. */
const prints =
  (text: RegExp) =>
  ({ finding }: Assessment): boolean =>
    isInText(finding) && text.test(finding.got.text) && !text.test(finding.want.text);

/** The program went on where it should have waited for input. */
function skipsRead(mistake: Assessment, { run, source }: Evidence): boolean {
  const { finding } = mistake;
  if (is('read-skipped')(mistake)) return true;
  const hasReadEmptyLine = source?.traits.traces.some((each) =>
    each.emptyLineRead?.test(run.stderr),
  );
  if (is('crash')(mistake) && hasReadEmptyLine) return true;
  if (isCredited(mistake) || !('want' in finding) || !finding.want || !finding.got) return false;
  const { want, got } = finding;
  const goesOn = want.end === 'input' && want.text !== '' && got.text.startsWith(want.text);
  return (
    (isReadDue(want) || goesOn) &&
    (got.end !== 'input' || got.text.trimEnd().length > got.column + 2)
  );
}

/** The same, just after such a line was typed. */
const skipsReadAfter =
  (typed: RegExp) =>
  (mistake: Assessment, evidence: Evidence): boolean =>
    skipsRead(mistake, evidence) && typed.test(typedBefore(mistake.finding, evidence).trim());

function typedBefore(finding: Finding, { run }: Evidence): string {
  return (isInText(finding) ? run.inputs[finding.turn.index - 1] : run.inputs.at(-1))?.text ?? '';
}

const SYMPTOMS: Record<Symptom, (mistake: Assessment, evidence: Evidence) => boolean> = {
  'empty-file': is('empty'),
  'slash-n': prints(/\/n/),
  'byte-ff': prints(/\udcff/),
  'wrong-text': ({ verdict }) => verdict !== 'run',
  'skips-read': skipsRead,
  'skips-read-after-words': skipsReadAfter(/ /),
  'skips-read-after-number': skipsReadAfter(/^[-\d.]+$/),
  'reads-early': is('read-early'),
  'reads-too-much': is('read-early', 'wants-more-input'),
  crash: is('crash'),
  'needs-keyboard': is('needs-keyboard'),
  'error-code': (mistake, { rules }) => is('exit-code')(mistake) && !rules.exit,
  'not-random': is('always', 'mostly', 'never', 'repeats'),
};

/** These look the same in every language. */
const COMMON_SLIPS: Slip[] = [
  {
    shows: 'slash-n',
    code: /["'][^"'\n]*\/n/,
    says: 'has /n, which is two ordinary characters. A newline is written with a backslash: \\n.',
  },
  {
    shows: 'error-code',
    code: /\bexit\s*\(\s*(-?[1-9]|["'])/,
    says: 'exits with an error code. End with 0 where the sample ends normally.',
  },
];

export function sourceReason(mistake: Assessment, evidence: Evidence): Reason | undefined {
  return slipReason(mistake, evidence) ?? stderrReason(mistake, evidence);
}

function slipReason(mistake: Assessment, evidence: Evidence): Reason | undefined {
  const { source, run } = evidence;
  if (!source) return undefined;
  for (const { shows, code, stderr, says } of [...COMMON_SLIPS, ...source.traits.slips]) {
    const isShown = SYMPTOMS[shows](mistake, evidence) && (stderr?.test(run.stderr) ?? true);
    const found = isShown ? [...matchesInCode(code, source)] : [];
    const [first] = found;
    if (!first) continue;
    // Of two such lines, either may be the one that ran.
    const inOneFile = found.filter(({ file }) => file === first.file);
    const lines = [...new Set(inOneFile.map(({ line }) => line))];
    return {
      name: `line ${first.line}`,
      says: `Line ${lines.slice(0, 4).join(' or ')} of ${first.file} ${says}`,
      sourceLine: lines.length === 1 ? first : undefined,
    };
  }
  return undefined;
}

function stderrReason({ finding }: Assessment, { run }: Evidence): Reason | undefined {
  if (!isInText(finding)) return undefined;
  const { want, got } = finding;
  const owed = want.text.slice(want.column).trim();
  const isMissing = finding.change === 'missing' || got.column >= got.text.length;
  if (!isMissing || !/\w/.test(owed)) return undefined;
  if (!run.stderr.split('\n').some((line) => line.trim().endsWith(owed))) return undefined;
  const says =
    'Your program prints it on stderr, which is not compared. Print it on standard output.';
  return { name: 'stderr', says };
}
