// Reasons that take more than one case to see, or the compiler.
import type { CompilerWarning, SourceCode } from '../../solution/built-program';
import { groupBy } from '../../support/group-by';
import { decimalsOf, valueOf } from '../../compare/tokens';
import type { Mistake } from '../../explain/mistake';
import { findInCode } from './source-reasons';

type Sample = readonly [want: number, got: number];

/** Warnings that can explain a wrong result, and what each means. */
const TELLING: Record<string, string> = {
  uninitialized: 'A variable has no starting value unless you give it one.',
  'sometimes-uninitialized': 'A variable has no starting value unless you give it one.',
  'maybe-uninitialized': 'A variable has no starting value unless you give it one.',
  format: 'The format and its argument do not agree.',
  'return-type': 'Such a function returns whatever happens to be in memory.',
  'infinite-recursion': 'The function calls itself on every path.',
  'div-by-zero': '',
};

/** Most of them say little about a run that broke off. */
const EXPLAINS: Partial<Record<Mistake['cause'], RegExp>> = {
  crash: /format|recursion|zero/,
  timeout: /recursion/,
};

/** What holds for every wrong number at each place, by the mistakes' signature. */
export function numberRules(
  mistakes: readonly Mistake[],
  code: SourceCode | undefined,
): Map<string, string> {
  const isNumber = ({ cause, parts, hint }: Mistake): boolean =>
    cause === 'number' && parts !== undefined && !/order|more number/.test(hint);
  return new Map(
    [...groupBy(mistakes, ({ signature }) => signature)].flatMap(([signature, same]) => {
      if (!same.every(isNumber)) return [];
      const samples = same.map(({ parts }): Sample => [
        valueOf(parts?.expected ?? ''),
        valueOf(parts?.got ?? ''),
      ]);
      const rule =
        samples.flat().every(Number.isFinite) &&
        ruleFor(samples, decimalsOf(same[0].parts?.expected ?? ''), code);
      return rule ? [[signature, rule]] : [];
    }),
  );
}

function ruleFor(
  samples: readonly Sample[],
  decimals: number,
  code: SourceCode | undefined,
): string | undefined {
  const always = (test: (want: number, got: number) => boolean): boolean =>
    samples.every(([want, got]) => test(want, got));
  const distinct = new Set(samples.map(([want]) => want)).size;
  const all = samples.length === 2 ? 'both' : `all ${samples.length}`;
  const inEach = samples.length > 1 ? `In ${all} cases where it is wrong, yours` : 'Yours';
  const [[firstWant, firstGot]] = samples as [Sample];

  if (always((want, got) => got === Math.trunc(want) && got !== want)) {
    const place = code?.language === 'Python' && findInCode(/\/\//, code);
    if (place)
      return `${inEach} lacks the fraction. Line ${place.line} of ${place.file} divides with //, which drops it.`;
    if (distinct > 1) return `${inEach} lacks the fraction.`;
  }
  if (always((want, got) => Math.abs(want - got) < 2e-7 * Math.abs(want))) {
    const place =
      code &&
      /^(Java|C)/.test(code.language) &&
      !/^JavaS/.test(code.language) &&
      findInCode(/\bfloat\b/, code);
    if (place)
      return `${inEach} is right to seven digits. Line ${place.line} of ${place.file} uses a float, which keeps no more.`;
  }
  if (distinct < 2) return undefined;
  if (always((_, got) => got === firstGot))
    return `${inEach} is ${Math.abs(firstGot) < 1e15 ? firstGot : 'the same'}.`;
  if (always((want, got) => got === -want)) return `${inEach} has the opposite sign.`;
  const gap = Number((firstGot - firstWant).toFixed(decimals));
  if (gap !== 0 && always((want, got) => Number((got - want).toFixed(decimals)) === gap))
    return `${inEach} is ${Math.abs(gap)} too ${gap > 0 ? 'high' : 'low'}.`;
  const factor = [2, 10, 100].find((each) =>
    always((want, got) => got === want * each || got * each === want),
  );
  return factor ? `${inEach} is off by a factor of ${factor}.` : undefined;
}

export function mayHaveWarning({ kind, cause }: Mistake): boolean {
  return kind === 'answer' || cause === 'crash' || cause === 'timeout';
}

/** The compiler's first warning that could explain a wrong result. It is reported, and not asserted. */
export function warningReason(
  warnings: readonly CompilerWarning[],
  mistake: Mistake,
  code: SourceCode,
): string | undefined {
  // A variable that only may be unset is a suspect where the value comes from nowhere.
  const got = valueOf(mistake.parts?.got ?? '');
  const isWild =
    Math.abs(got) > 1000 * (1 + Math.abs(valueOf(mistake.parts?.expected ?? ''))) &&
    !mistake.typed?.join(' ').includes(String(got));
  const telling = ({ file, name, text }: CompilerWarning): boolean =>
    code.sources.has(file) &&
    Object.hasOwn(TELLING, name) &&
    (EXPLAINS[mistake.cause]?.test(name) ?? true) &&
    (!name.includes('-uninitialized') || isWild) &&
    (name !== 'uninitialized' || mistake.parts !== undefined) &&
    !/type defaults|'char \(\*\)|too many arguments/.test(text);
  const [first, ...others] = warnings.filter(telling);
  if (!first) return undefined;
  // Of several unset variables in one line, any may be the culprit.
  const alike = others.filter(
    ({ file, line, name }) => file === first.file && line === first.line && name === first.name,
  );
  const texts = new Set([first, ...alike].map(({ text }) => text));
  return `The compiler warns of line ${first.line} of ${first.file}: ${[...texts].slice(0, 4).join('; ')}. ${TELLING[first.name]}`.trim();
}
