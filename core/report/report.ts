import type { Failure } from '../judge/failure';

/** The outcome of a check. `--reporter json` prints exactly this. */
export interface Report {
  passed: number;
  failed: number;
  /** Goldens with `scope: replica`, which another's program is not held to. */
  leftOut: number;
  cases: CaseResult[];
  leftOutCases: string[];
}

export type CaseResult = PassedCase | FailedCase;

interface CaseFacts {
  name: string;
  /** The golden, as a command line would name it. */
  file: string;
  seconds: number;
}

interface PassedCase extends CaseFacts {
  status: 'passed';
}

export interface FailedCase extends CaseFacts, Failure {
  status: 'failed';
  /** The command that runs this case again. */
  rerun?: string;
}

export function failuresOf({ cases }: Report): FailedCase[] {
  return cases.filter((result) => result.status === 'failed');
}

/** The folder that a case's name starts with: for a bundled golden, its program. */
export function suiteOf(name: string): string {
  return name.split('/')[0] ?? name;
}
