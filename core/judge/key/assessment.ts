import type { Finding } from '../compare/finding';
import type { Facts } from './facts';

/** Surely wording, surely a wrong answer, or a doubt with its guess. */
export type Verdict = 'wording' | 'wrong' | 'probably wording' | 'probably wrong';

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
