import type { Finding } from '../compare/finding';
import type { Facts } from './facts';
import type { Verdict } from './rules';

export interface Assessment {
  finding: Finding;
  /** `run` is no matter of text. */
  verdict: Verdict | 'run';
  signature: string;
  /** For a wrong answer: what stands in its place, without the wording around it. */
  given?: string | undefined;
  facts?: Facts;
  rule?: string;
  /** Whether the answers of its lines are surely there. */
  keepsAnswer?: boolean;
}

export function isCredited({ verdict }: Pick<Assessment, 'verdict'>): boolean {
  return verdict === 'wording' || verdict === 'probably wording';
}
