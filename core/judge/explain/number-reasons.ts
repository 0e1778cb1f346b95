// What holds for all the wrong numbers at one place.
import { decimalsOf, valueOf } from '../compare/tokens';
import type { Assessment } from '../key/assessment';
import type { Source } from '../source';
import { groupBy } from '../../support/group-by';
import type { Reason } from './evidence';
import { pairsOf } from './in-line';
import { findInCode } from './source-line';

export interface WrongNumber {
  want: number;
  got: number;
  decimals: number;
}

export function numberReasons(
  all: readonly Assessment[],
  source: Source | undefined,
): Map<Assessment, Reason | undefined> {
  const reasons = new Map<Assessment, Reason | undefined>();
  for (const same of groupBy(all, ({ signature }) => signature).values()) {
    const samples = same.flatMap((each) => wrongNumberIn(each) ?? []);
    const shared = samples.length === same.length && same.length > 1 && reasonFor(samples, source);
    for (const each of same) {
      const own = wrongNumberIn(each);
      reasons.set(each, shared || (own && reasonFor([own], source)));
    }
  }
  return reasons;
}

/** The one wrong number of a line. */
export function wrongNumberIn({ finding }: Assessment): WrongNumber | undefined {
  if (finding.type !== 'text' || finding.change !== 'number' || finding.parts[1]) return undefined;
  const [[wanted, printed]] = pairsOf(finding);
  const [want, got] = [valueOf(wanted), valueOf(printed)];
  return Number.isFinite(want + got) ? { want, got, decimals: decimalsOf(wanted) } : undefined;
}

function reasonFor(
  samples: readonly WrongNumber[],
  source: Source | undefined,
): Reason | undefined {
  const all = samples.length === 2 ? 'both' : `all ${samples.length}`;
  const yours = samples.length > 1 ? `In ${all} cases where it is wrong, yours` : 'Yours';
  const isVaried = new Set(samples.map(({ want }) => want)).size > 1;
  const says = byCode(samples, source) ?? (isVaried ? byPattern(samples) : undefined);
  return says === undefined ? undefined : { name: 'number', says: `${yours} ${says}` };
}

const lacksFraction = ({ want, got }: WrongNumber): boolean =>
  got === Math.trunc(want) && got !== want;
const isFloat = ({ want, got }: WrongNumber): boolean =>
  Math.abs(want - got) < 2e-7 * Math.abs(want);

function byCode(samples: readonly WrongNumber[], source: Source | undefined): string | undefined {
  if (!source) return undefined;
  const { floorDivision, singlePrecision } = source.traits;
  const floor =
    floorDivision && samples.every(lacksFraction) && findInCode(floorDivision.code, source);
  if (floor)
    return `lacks the fraction. Line ${floor.line} of ${floor.file} divides with ${floorDivision.operator}, which drops it.`;
  const float =
    singlePrecision && samples.every(isFloat) && findInCode(singlePrecision.code, source);
  return float
    ? `is right to seven digits. Line ${float.line} of ${float.file} uses a ${singlePrecision.type}, which keeps no more.`
    : undefined;
}

function byPattern(samples: readonly WrongNumber[]): string | undefined {
  const [first] = samples as [WrongNumber];
  if (samples.every(lacksFraction)) return 'lacks the fraction.';
  if (samples.every(({ got }) => got === first.got))
    return `is ${Math.abs(first.got) < 1e15 ? first.got : 'the same'}.`;
  if (samples.every(({ want, got }) => got === -want)) return 'has the opposite sign.';
  const gapOf = ({ want, got }: WrongNumber): number =>
    Number((got - want).toFixed(first.decimals));
  const gap = gapOf(first);
  if (gap !== 0 && samples.every((each) => gapOf(each) === gap))
    return `is ${Math.abs(gap)} too ${gap > 0 ? 'high' : 'low'}.`;
  const factor = [2, 10, 100].find((each) =>
    samples.every(({ want, got }) => got === want * each || got * each === want),
  );
  return factor ? `is off by a factor of ${factor}.` : undefined;
}
