import type { Row } from '../compare/side-by-side';
import type { Failure } from '../explain/mistake';

/** The outcome of a check. `--reporter json` prints exactly this. */
export interface Report {
  passed: number;
  failed: number;
  /** Goldens with `scope: replica`, which another's program is not held to. */
  leftOut: number;
  cases: CaseResult[];
  leftOutCases: string[];
  /** Where a folder was given, the file in it that started each program. */
  ran?: string[];
}

export type CaseResult = PassedCase | FailedCase;

interface CaseFacts {
  name: string;
  /** The golden, as a command line would name it. */
  file: string;
  seconds: number;
  /** Lines were typed when their prompts had arrived, since the program could not be seen to wait. */
  waitsUnseen?: boolean;
}

interface PassedCase extends CaseFacts {
  status: 'passed';
}

export interface FailedCase extends CaseFacts, Failure {
  status: 'failed';
  /** The golden's `hint`, where the case is visible. */
  instructorHint?: string;
  /** The whole dialogue beside the golden's, with `verbose`. */
  difference?: Row[];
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

/** A case's name without that folder. */
export function shortName(name: string): string {
  return name.slice(name.indexOf('/') + 1);
}
