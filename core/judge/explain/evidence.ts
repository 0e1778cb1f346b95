import type { Expected } from '../expected';
import type { Run } from '../run';
import type { Source } from '../source';
import type { CaseSettings } from '../transcript/settings';
import type { SourceLine } from './mistake';

/** What is known of one case beside its findings. */
export interface Evidence {
  expected: Expected;
  run: Run;
  rules: CaseSettings;
  source: Source | undefined;
  /** The turn that no draw of the reference explains, so that its expected text is only an example. */
  lostAt?: number | undefined;
  /** The expected text holds for one seed. */
  isSeeded: boolean;
  /** Nothing is typed here, though other cases type. */
  isAloneWithoutInput: boolean;
  /** What it does in all such cases once the input has its last newline. */
  withLastNewline?: 'passes' | 'is-right' | 'ends' | undefined;
}

/** A sentence that a hint ends with, where the evidence shows why. */
export interface Reason {
  name: string;
  says: string;
  sourceLine?: SourceLine | undefined;
}
